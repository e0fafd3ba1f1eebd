import { dayOn, parseDate } from '../engine/dates.js';
import { LAST_DEAL, parseDealNumber } from '../engine/deals.js';
import { unwrap } from '../engine/typed.js';
import { randomId } from '../storage/format.js';
import type { DealChoice } from '../storage/places.js';
import type { DealContext } from '../storage/open-game.js';

export interface DealProblem {
  problem: 'badDeal' | 'badDate' | 'ambiguousDate';
}

/** A number, a date or "daily", as people type them. */
export function parseDeal(text: string): NonNullable<DealChoice['deal']> | DealProblem {
  const deal = unwrap(text) === 'daily' ? 'daily' : (parseDealNumber(text) ?? parseDate(text));
  if (deal === 'ambiguous') return { problem: 'ambiguousDate' };
  return deal ?? { problem: /\d[-/]\d|(?<!\d)(19|20)\d\d(?!\d)/.test(text) ? 'badDate' : 'badDeal' };
}

/** The player's calendar date at some time, in days since 1970-01-01. */
export function dayAt(time: number): number {
  const then = new Date(time);
  return dayOn(then.getFullYear(), then.getMonth() + 1, then.getDate());
}

export const today = (): number => dayAt(Date.now());

export const msToMidnight = (): number => new Date().setHours(24, 0, 0, 0) - Date.now();

export const currentDealContext = (): DealContext => ({
  time: Date.now(),
  day: today(),
  id: randomId(),
  randomDeal: (crypto.getRandomValues(new Uint32Array(1))[0]! % LAST_DEAL) + 1,
});
