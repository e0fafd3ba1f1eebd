import { LAST_DEAL, parseDealNumber } from '../engine/deals.js';
import { unwrap } from '../engine/typed.js';
import { randomId } from '../storage/format.js';
import type { DealChoice } from '../storage/places.js';
import type { Occasion } from '../storage/seating.js';

export const DAY_MS = 86_400_000;

export const parseDeal = (text: string): DealChoice['deal'] =>
  unwrap(text) === 'daily' ? 'daily' : parseDealNumber(text);

/** The player's calendar date, in days since 1970-01-01. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

export const thisOccasion = (): Occasion => ({
  time: Date.now(),
  day: today(),
  id: randomId(),
  randomDeal: (crypto.getRandomValues(new Uint32Array(1))[0]! % LAST_DEAL) + 1,
});
