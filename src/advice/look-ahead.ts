import type { CardMove } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { hashOf, lineTo, movesFrom, type Position, positionAfter, type Step } from './position.js';

interface CostedStep extends Step {
  readonly cost: number;
  readonly first?: CardMove;
}

const WIDTH = 20;
const PATIENCE = 6;

/** For each first move, the best line that lowers the cost; best first. */
export function* lookAhead(
  start: Position,
  costOf: (position: Position) => number,
  moveCost: number,
  allSplits: boolean,
): Search<CardMove[][]> {
  const startCost = costOf(start);
  const seen = new Set([hashOf(start)]);
  const bestByFirstMove = new Map<CardMove, CostedStep>();
  let layer: CostedStep[] = [{ position: start, cost: startCost }];
  let lowest = startCost;
  for (let depth = 1, lastDepth = PATIENCE; layer.length && depth <= lastDepth; depth++) {
    const next: CostedStep[] = [];
    for (const before of layer) {
      for (const move of movesFrom(before.position, allSplits)) {
        const position = positionAfter(before.position, move);
        const hash = hashOf(position);
        if (seen.has(hash)) continue;
        seen.add(hash);
        const first = before.first ?? move;
        const cost = costOf(position) + depth * moveCost;
        const step = { position, before, move, cost, first };
        next.push(step);
        if (cost < (bestByFirstMove.get(first)?.cost ?? startCost)) bestByFirstMove.set(first, step);
        if (cost < lowest) [lowest, lastDepth] = [cost, depth + PATIENCE];
      }
    }
    layer = next.sort((a, b) => a.cost - b.cost).slice(0, WIDTH);
    yield;
  }
  return [...bestByFirstMove.values()].sort((a, b) => a.cost - b.cost).map(lineTo);
}
