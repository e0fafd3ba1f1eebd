import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { Table } from '../engine/table.js';
import { type Column, scramble } from './column.js';
import { columnCost, positionCost, type Weights } from './evaluation.js';
import { allMoves, promisingMoves } from './moves.js';
import {
  afterDeal,
  afterMove,
  canDeal,
  columnsOf,
  isCleared,
  PACKED_DEAL,
  stockOf,
  unpackMove,
} from './position.js';

interface Step {
  columns: Column[];
  before?: Step;
  move: number;
  moves: number;
  cost: number;
}

export function* searchBeam(table: Table, width: number, weights: Weights): Search<Move[] | undefined> {
  const stock = stockOf(table);
  const step = (columns: Column[], before: Step | undefined, move: number): Step => ({
    columns,
    before,
    move,
    moves: before ? before.moves + 1 : 0,
    cost: positionCost(columns, weights),
  });
  let layer = [
    step(columnsOf(table, { size: 0, costOf: (column) => columnCost(column, weights) }), undefined, 0),
  ];
  let work = 0;
  for (let stage = 0; stage <= stock.length; stage++) {
    const dealsLeft = stock.length - stage;
    const seen = new Set<number>();
    const dealt: Step[] = [];
    let best = Infinity;
    for (let stale = 0; layer.length && stale < (dealsLeft ? 12 : 24); stale++) {
      const signatures = new Set<number>();
      const next: Step[] = [];
      layer.sort((a, b) => a.cost - b.cost + (a.moves - b.moves) * weights.move);
      for (let kept of layer) {
        let hash = 0;
        let signature = 0;
        kept.columns.forEach((column, index) => {
          hash ^= scramble(column.hash + index);
          signature ^= scramble(column.signature + index);
        });
        if (seen.has(hash) || signatures.has(signature)) continue;
        seen.add(hash);
        signatures.add(signature);
        if (++work % 32 === 0) yield;
        if (kept.cost < best) [best, stale] = [kept.cost, 0];
        if (!dealsLeft && isCleared(kept.columns)) {
          const line = [];
          for (; kept.before; kept = kept.before) line.unshift(unpackMove(kept.move));
          return line;
        }
        for (const move of promisingMoves(kept.columns, dealsLeft))
          next.push(step(afterMove(kept.columns, move), kept, move));
        if (dealsLeft) {
          while (kept && !canDeal(kept.columns)) {
            const from: Step = kept;
            const to = from.columns.findIndex((column) => !column.height);
            kept = allMoves(from.columns)
              .filter((move) => ((move >> 4) & 15) === to && move >> 8 < from.columns[move & 15]!.height)
              .map((move) => step(afterMove(from.columns, move), from, move))
              .sort((a, b) => a.cost - b.cost)[0]!;
          }
          if (kept) dealt.push(step(afterDeal(kept.columns, stock[stage]!), kept, PACKED_DEAL));
        }
        if (signatures.size >= width) break;
      }
      layer = next;
    }
    layer = dealt;
  }
  return undefined;
}
