import type { CardMove } from '../engine/moves.js';
import { RUNS_TO_WIN, type Sight } from '../engine/table.js';
import {
  finishesRun,
  hashOf,
  lineTo,
  movesFrom,
  positionAfter,
  positionOf,
  type Step,
  turnsCard,
} from './position.js';

/** Keeps the check to about a millisecond, since it runs after every move. */
const MOST_MOVES_TRIED = 4000;

/** The shortest line that turns a card or finishes a run, over all legal moves. */
export function wayOut(sight: Sight): CardMove[] | 'none' | 'unknown' {
  const steps: Step[] = [{ position: positionOf(sight) }];
  const seen = new Set<number>();
  let tried = 0;
  for (const before of steps) {
    for (const move of movesFrom(before.position, true)) {
      if (finishesRun(before.position, move) || turnsCard(before.position, move))
        return [...lineTo(before), move];
      if (++tried > MOST_MOVES_TRIED) return 'unknown';
      const position = positionAfter(before.position, move);
      const hash = hashOf(position);
      if (!seen.has(hash)) steps.push({ position, before, move });
      seen.add(hash);
    }
  }
  return 'none';
}

/** The stock is gone, and no sequence of legal moves turns a card or finishes a run. */
export const isStuck = (sight: Sight): boolean =>
  !sight.dealsLeft && sight.runs.length < RUNS_TO_WIN && wayOut(sight) === 'none';
