import { runToEnd, type Search } from '../engine/search.js';
import { RUNS_TO_WIN, type Sight } from '../engine/table.js';
import { glanceForWayOut, searchWayOut } from './way-out.js';

/** 'open' means that stock is left, the game is won, or a way out was found. 'stuck' is a proof. */
export type Prospect = 'stuck' | 'open' | 'undecided';

const PROSPECTS = { none: 'stuck', found: 'open', undecided: 'undecided' } as const;

const needsWayOut = ({ dealsLeft, runs }: Sight): boolean => !dealsLeft && runs.length < RUNS_TO_WIN;

/**
 * True only if the stock is gone and no sequence of legal moves turns a card or finishes a run. It is quick
 * enough to run after every move, and so misses a few such positions.
 */
export const isStuck = (sight: Sight): boolean =>
  needsWayOut(sight) && runToEnd(glanceForWayOut({ sight })).outcome === 'none';

/** The thorough check, to be run in slices. It says 'stuck' wherever `isStuck` does. */
export function* searchStuck(sight: Sight): Search<Prospect> {
  if (!needsWayOut(sight)) return 'open';
  const { outcome } = yield* searchWayOut({ sight });
  return PROSPECTS[outcome];
}
