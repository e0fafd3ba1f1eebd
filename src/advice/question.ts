import type { CardMove } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { mustFillToDeal, type Sight } from '../engine/table.js';
import type { Effort } from './effort.js';
import { anyFilling } from './filling.js';
import { countEmpty, hashOf, type Piles, pilesAfter, pilesOf } from './piles.js';
import { type Idea, isBreakthrough } from './reasons.js';
import { glanceForWayOut } from './way-out.js';

/** The position that hints are asked for, and those that they must keep away from. */
export interface Question {
  readonly sight: Sight;
  readonly trail: readonly Sight[];
  readonly effort: Effort;
  readonly start: Piles;
  /** The hashes of the trail and the start. */
  readonly barred: ReadonlySet<number>;
}

export function questionOf(sight: Sight, trail: readonly Sight[], effort: Effort): Question {
  const start = pilesOf(sight);
  return { sight, trail, effort, start, barred: new Set([start, ...trail.map(pilesOf)].map(hashOf)) };
}

function canDealAfter({ sight, start, barred }: Question, moves: CardMove[]): boolean {
  // An empty column that does not prevent the deal means too few cards, which no line changes.
  if (countEmpty(start) && !mustFillToDeal(sight)) return true;
  const passed = new Set(barred);
  let piles = start;
  for (const move of moves) {
    piles = pilesAfter(piles, move);
    passed.add(hashOf(piles));
  }
  return !!anyFilling(piles, passed);
}

/**
 * Whether a line is no dead end: it turns or finishes, or there is sure to be a hint at its end when it has
 * itself joined the trail. This makes the very search that will then be the last resort.
 */
export function* leadsOn(question: Question, { moves, reason }: Idea): Search<boolean> {
  const { sight, trail } = question;
  if (isBreakthrough(reason)) return true;
  if (sight.dealsLeft) return canDealAfter(question, moves);
  return (yield* glanceForWayOut({ sight, trail, after: moves })).outcome === 'found';
}
