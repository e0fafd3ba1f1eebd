import type { CardMove, Move } from '../engine/moves.js';
import { countEmpty, finishesRun, hasTurned, outlineOf, type Pile, type Piles, pilesAfter } from './piles.js';

export type HintReason =
  'finishes-run' | 'turns-card' | 'empties-column' | 'builds-run' | 'tidies' | 'fills-column' | 'deal';

/** A short line of play, and what the whole line gains. */
export interface Hint {
  moves: Move[];
  reason: HintReason;
}

/** A hint that makes no deal. */
export interface Idea extends Hint {
  moves: CardMove[];
}

/** Whether a line turns a card or finishes a run, after which no earlier position can come round again. */
export const isBreakthrough = (reason: HintReason | 'shuttles'): reason is 'turns-card' | 'finishes-run' =>
  reason === 'turns-card' || reason === 'finishes-run';

export const runsIn = (pile: Pile): number => (pile.under ? 1 + runsIn(pile.under) : 0);
const countRuns = (piles: Piles): number => piles.reduce((sum, pile) => sum + runsIn(pile), 0);

/**
 * Cuts a line at the first card turned or run finished, and names its gain. A line that only shuttles runs
 * between equal ranks has none that a player could see.
 */
export function explain(start: Piles, line: CardMove[]): Idea | { moves: CardMove[]; reason: 'shuttles' } {
  let piles = start;
  const moves: CardMove[] = [];
  for (const move of line) {
    moves.push(move);
    if (finishesRun(piles, move)) return { moves, reason: 'finishes-run' };
    piles = pilesAfter(piles, move);
    if (hasTurned(piles)) return { moves, reason: 'turns-card' };
  }
  if (countEmpty(piles) > countEmpty(start)) return { moves, reason: 'empties-column' };
  if (countRuns(piles) < countRuns(start)) return { moves, reason: 'builds-run' };
  return { moves, reason: outlineOf(piles) === outlineOf(start) ? 'shuttles' : 'tidies' };
}
