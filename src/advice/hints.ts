import { sameMove } from '../engine/moves.js';
import { runToEnd, type Search } from '../engine/search.js';
import { type Sight, sightOf, type Table } from '../engine/table.js';
import { searchAdvice } from './advice.js';
import { FULL } from './effort.js';
import { searchFinish, searchQuickGain } from './plain-gains.js';
import { questionOf } from './question.js';
import type { Hint } from './reasons.js';

export type { Hint, HintReason } from './reasons.js';

const MOST_HINTS = 4;

/**
 * The hints for what the player sees, best first. `trail` holds the positions that hints have led the player
 * through since a card last turned, a run left or a deal was made. No line meets one of them again.
 */
export function* searchHints(sight: Sight, trail: readonly Sight[] = []): Search<Hint[]> {
  const question = questionOf(sight, trail, FULL);
  const [best, ...others] = (yield* searchAdvice(question, MOST_HINTS)).map(({ hint }) => hint);
  if (!best) return [];
  const offers = [best];
  for (const search of [searchFinish, searchQuickGain]) {
    const plain = yield* search(question, offers);
    if (plain) offers.push(plain);
  }
  const isNew = ({ moves }: Hint): boolean => !offers.some((offer) => sameMove(offer.moves[0]!, moves[0]!));
  return [...offers, ...others.filter(isNew)].slice(0, MOST_HINTS);
}

/** Short lines of play and what each gains, best first. Blind to hidden cards and to the stock. */
export const hints = (table: Table): Hint[] => runToEnd(searchHints(sightOf(table)));
