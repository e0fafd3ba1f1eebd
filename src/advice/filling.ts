import type { CardMove } from '../engine/moves.js';
import { countEmpty, hashOf, movesFrom, type Piles, pilesAfter } from './piles.js';

export type Filling = { outcome: 'found'; moves: CardMove[] } | { outcome: 'none' };

/** Any line that fills an empty column with each move until none is left, and meets no barred hash. */
export function anyFilling(piles: Piles, barred: ReadonlySet<number>): Filling {
  const empty = countEmpty(piles);
  if (!empty) return { outcome: 'found', moves: [] };
  for (const move of movesFrom(piles, 'all')) {
    const next = pilesAfter(piles, move);
    if (countEmpty(next) >= empty || barred.has(hashOf(next))) continue;
    const rest = anyFilling(next, barred);
    if (rest.outcome === 'found') return { outcome: 'found', moves: [move, ...rest.moves] };
  }
  return { outcome: 'none' };
}
