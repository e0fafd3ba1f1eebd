import type { CardMove } from '../engine/moves.js';
import { countEmpty, hashOf, movesFrom, type Piles, pilesAfter } from './piles.js';

/** Any line that fills an empty column with each move until none is left, and meets no barred hash. */
export function anyFilling(piles: Piles, barred: ReadonlySet<number>): CardMove[] | undefined {
  const empty = countEmpty(piles);
  if (!empty) return [];
  for (const move of movesFrom(piles, 'all')) {
    const next = pilesAfter(piles, move);
    if (countEmpty(next) >= empty || barred.has(hashOf(next))) continue;
    const rest = anyFilling(next, barred);
    if (rest) return [move, ...rest];
  }
  return undefined;
}
