import type { CardMove } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { Sight } from '../engine/table.js';
import { costFunction } from './cost.js';
import {
  countEmpty,
  hashOf,
  hasTurned,
  movesFrom,
  outlineOf,
  pilesAfter,
  pilesOf,
  type Piles,
} from './piles.js';
import type { Weights } from './weights.js';

export const EFFORT = {
  /** How many lines are kept at each length. */
  width: 120,
  /** The same when filling empty columns for a deal, where every split is tried. */
  fillWidth: 8,
  /** The search ends after this many moves with no better line… */
  patience: 15,
  /** …or at the first length by which it has tried this many positions. */
  positions: 35000,
  /** The most moves that a player is asked to follow. */
  longest: 30,
};

/** About half a millisecond of work. */
const POSITIONS_PER_PAUSE = 1000;
/** Larger than any difference in cost, so a line that turns a card beats every line that does not. */
const TURN_BONUS = 1e5;

interface Line {
  readonly piles: Piles;
  readonly before?: Line;
  readonly move?: CardMove;
  readonly first: CardMove | undefined;
  readonly turned: boolean;
  /** The cost of the position reached. */
  readonly cost: number;
  /** How much worse the line is than doing nothing; below 0 it is a gain. */
  readonly loss: number;
  /** The loss with the beam's handicaps. */
  readonly rating: number;
}

const movesOf = ({ before, move }: Line): CardMove[] => (before ? [...movesOf(before), move!] : []);

interface Options {
  weights: Weights;
  /** The hashes of positions that no line may meet. */
  barred: ReadonlySet<number>;
  /** Whether the aim is to fill the empty columns, for which every split is allowed. */
  filling: boolean;
}

/**
 * A beam search. Gives, best first, the best line for each first move that leads to a gain. A line may go on
 * past a turned card, which shows what else would still be possible.
 */
export function* lookAhead(sight: Sight, { weights, barred, filling }: Options): Search<CardMove[][]> {
  const costOf = costFunction(sight, weights);
  const start = pilesOf(sight);
  const seen = new Set(barred);
  const bestByFirstMove = new Map<CardMove, { line: Line; loss: number }>();
  // One line for each outline, or the beam would fill up with ways of shuttling the same runs.
  const next = new Map<number, Line>();
  let tried = 0;
  let lowest = 0;
  let length = 0;
  let lastLength = EFFORT.patience;

  function extend(before: Line): void {
    for (const move of movesFrom(before.piles, filling)) {
      tried++;
      const piles = pilesAfter(before.piles, move);
      if (seen.has(hashOf(piles))) continue;
      const cost = costOf(piles);
      const empty = countEmpty(piles);
      const turned = before.turned || hasTurned(piles);
      let loss = before.loss + weights.move;
      if (before.turned) loss += Math.round(((cost - before.cost) * weights.afterTurn) / 100);
      else loss += cost - before.cost + (turned && empty ? weights.emptyAtTurn : 0);
      const rating = loss + empty * weights.beamEmpty + (turned ? weights.beamTurned : 0);
      const outline = outlineOf(piles);
      const rival = next.get(outline);
      if (rival && rival.rating <= rating) continue;

      const first = before.first ?? move;
      const line = { piles, before, move, first, turned, cost, loss, rating };
      next.set(outline, line);
      if (turned && !filling) loss -= TURN_BONUS;
      if (loss < (bestByFirstMove.get(first)?.loss ?? 0)) bestByFirstMove.set(first, { line, loss });
      if (loss < lowest) [lowest, lastLength] = [loss, length + EFFORT.patience];
    }
  }

  let beam: Line[] = [
    { piles: start, first: undefined, turned: false, cost: costOf(start), loss: 0, rating: 0 },
  ];
  let nextPause = POSITIONS_PER_PAUSE;
  while (beam.length && length++ < lastLength && tried < EFFORT.positions) {
    for (const { piles } of beam) seen.add(hashOf(piles));
    for (const line of beam) {
      if (line.turned || length <= EFFORT.longest) extend(line);
      if (tried < nextPause) continue;
      nextPause += POSITIONS_PER_PAUSE;
      yield;
    }
    beam = [...next.values()]
      .sort((a, b) => a.rating - b.rating)
      .slice(0, filling ? EFFORT.fillWidth : EFFORT.width);
    next.clear();
  }
  return [...bestByFirstMove.values()].sort((a, b) => a.loss - b.loss).map(({ line }) => movesOf(line));
}
