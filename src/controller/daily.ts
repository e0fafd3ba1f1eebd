import { type Level, LEVELS } from '../engine/cards.js';
import { streakOn } from '../storage/dailies.js';
import type { DealChoice } from '../storage/places.js';
import { today } from './dealing.js';
import type { Feature } from './features.js';
import type { Snapshot } from './snapshot.js';

/** A page that names the daily and leaves New out has no other kind of game. */
export const isDailyPlace = (deal: DealChoice['deal'], leftOut: readonly Feature[]): boolean =>
  deal === 'daily' && leftOut.includes('new');

export interface WaitingDaily {
  readonly suits: Level;
  /** The streak that winning it would extend. */
  readonly streak: number;
}

/** Today's deal, if it is still to be won and is not on the table: at the level of the longest streak, or else this one. */
export function waitingDaily({ asked, home, offers, past, record }: Snapshot): WaitingDaily | undefined {
  const day = today();
  const dailies = past?.history.dailies;
  if (!dailies || record.day === day || !(offers.daily || asked.deal === 'daily' || home.deal === 'daily'))
    return undefined;
  const [best] = [record.suits, ...(asked.deal ? [] : LEVELS)]
    .map((suits) => ({ suits, streak: streakOn(day, dailies[suits]) }))
    .sort((a, b) => b.streak - a.streak);
  return dailies[best!.suits].has(day) ? undefined : best;
}
