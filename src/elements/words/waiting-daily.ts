import { type Level, LEVELS } from '../../engine/cards.js';
import { streakOn } from '../../storage/dailies.js';
import { today } from '../../controller/dealing.js';
import type { Snapshot } from '../../controller/snapshot.js';

export interface WaitingDaily {
  readonly suits: Level;
  /** The streak that winning it would extend. */
  readonly streak: number;
}

/** Today's deal, if it is still to be won and is not on the table: at the level of the longest streak, or else this one. */
export function waitingDaily({ place, home, offers, past, play }: Snapshot): WaitingDaily | undefined {
  const day = today();
  const dailies = past?.history.dailies;
  if (!dailies || play.day === day || !(offers.daily || place.deal === 'daily' || home.deal === 'daily'))
    return undefined;
  const [best] = [play.suits, ...(place.deal ? [] : LEVELS)]
    .map((suits) => ({ suits, streak: streakOn(day, dailies[suits]) }))
    .sort((a, b) => b.streak - a.streak);
  return dailies[best!.suits].has(day) ? undefined : best;
}
