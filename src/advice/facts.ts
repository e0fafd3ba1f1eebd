import { KING } from '../engine/cards.js';
import type { Sight } from '../engine/table.js';
import { countEmpty, type Piles, pilesOf } from './piles.js';

/** What a player can count on a table. More of each is better. */
export interface Facts {
  readonly runs: number;
  /** Less the hidden cards that are still covered, so it rises by one for each card that turns. */
  readonly turned: number;
  readonly empty: number;
  /** The cards that lie on the next of their own suit, in finished runs too. */
  readonly joins: number;
}

export const FACT_NAMES = ['runs', 'turned', 'empty', 'joins'] as const;

export function factsOfPiles(piles: Piles, runs: number): Facts {
  let turned = 0;
  let joins = runs * (KING - 1);
  for (const top of piles) {
    turned -= top.under ? top.hidden : Math.max(top.hidden - 1, 0);
    for (let pile = top; pile.under; pile = pile.under) joins += pile.high - pile.low;
  }
  return { runs, turned, empty: countEmpty(piles), joins };
}

export const factsOf = (sight: Sight): Facts => factsOfPiles(pilesOf(sight), sight.runs.length);

/** The least that some of the facts must come to. */
export type Target = Partial<Facts>;

export const meets = (facts: Facts, target: Target): boolean =>
  FACT_NAMES.every((name) => facts[name] >= (target[name] ?? -Infinity));

/** A fact in which one table is ahead of another, and by how much. */
export type Lead = readonly [name: keyof Facts, count: number];

/** The weightiest first. A finished run is twelve joins, which would only say the same again. */
export const leadsOf = (ours: Facts, theirs: Facts): Lead[] =>
  FACT_NAMES.filter(
    (name) => ours[name] > theirs[name] && (name !== 'joins' || ours.runs === theirs.runs),
  ).map((name) => [name, ours[name] - theirs[name]]);
