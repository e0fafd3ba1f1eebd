import type { CardMove } from '../engine/moves.js';
import { runToEnd, type Search } from '../engine/search.js';
import { RUNS_TO_WIN, type Sight } from '../engine/table.js';
import {
  finishesRun,
  hashOf,
  hasTurned,
  lineTo,
  movesFrom,
  pilesAfter,
  pilesOf,
  type Reached,
} from './piles.js';

/** Keeps the check to about a millisecond, since it runs after every move. */
const MOST_POSITIONS = 3000;
const POSITIONS_PER_PAUSE = 1000;

/** The shortest line that turns a card or finishes a run, over all legal moves; empty if the cap is reached. */
export function* wayOut(sight: Sight, mostPositions: number): Search<CardMove[] | undefined> {
  const steps: Reached[] = [{ piles: pilesOf(sight) }];
  const seen = new Set<number>();
  let tried = 0;
  for (const before of steps) {
    for (const move of movesFrom(before.piles, true)) {
      const piles = pilesAfter(before.piles, move);
      const step = { piles, before, move };
      if (finishesRun(before.piles, move) || hasTurned(piles)) return lineTo(step);
      if (++tried > mostPositions) return [];
      if (tried % POSITIONS_PER_PAUSE === 0) yield;
      const hash = hashOf(piles);
      if (!seen.has(hash)) steps.push(step);
      seen.add(hash);
    }
  }
  return undefined;
}

/** The stock is gone, and no sequence of legal moves turns a card or finishes a run. */
export const isStuck = (sight: Sight): boolean =>
  !sight.dealsLeft && sight.runs.length < RUNS_TO_WIN && !runToEnd(wayOut(sight, MOST_POSITIONS));
