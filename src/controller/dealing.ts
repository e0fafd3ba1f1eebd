import type { Level } from '../engine/cards.js';
import { dailyDeal, LAST_DEAL, parseDealNumber } from '../engine/deals.js';
import { startGame } from '../engine/game.js';
import { type GameRecord, newRecord } from '../storage/game-record.js';

/** Without `deal`, the number is drawn at random. */
export interface DealChoice {
  suits: Level;
  deal?: number | 'daily' | undefined;
}

export const parseDeal = (text: string): DealChoice['deal'] =>
  text.trim().toLowerCase() === 'daily' ? 'daily' : parseDealNumber(text);

const DAY_MS = 86_400_000;

/** The player's calendar date, in days since 1970-01-01. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

const randomDeal = (): number => (crypto.getRandomValues(new Uint32Array(1))[0]! % LAST_DEAL) + 1;

/** Today's number is the daily deal however it was reached, by a friend's link too. */
export function dealRecord({ suits, deal = randomDeal() }: DealChoice, day = today()): GameRecord {
  const daily = dailyDeal(suits, day);
  const number = deal === 'daily' ? daily : deal;
  return newRecord(startGame(suits, number), { day: number === daily ? day : 0 });
}
