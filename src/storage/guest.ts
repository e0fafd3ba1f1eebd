import { type Backup, backupOf, LOCAL_FIELDS } from './backup.js';
import { BROWSER } from './browser.js';
import type { Entry } from './entries.js';
import { largest } from './lists.js';
import type { Readable } from './records.js';
import { resetsIn } from './resets.js';

interface GuestOffer {
  readonly backup: Backup;
  /** When the last of its games was played. */
  readonly playedTo: number;
}

/**
 * The guest's games that a player has not been asked about, if any, to be added as another browser's. Practice
 * and old totals come only the first time. The guest's settings stay behind, and so do its resets, which would
 * erase the player's results too.
 */
export function guestOfferFor(player: Readable, guest: Readable): GuestOffer | undefined {
  const answeredTo = player.get(BROWSER)?.guestAnsweredTo;
  const all = backupOf(guest);
  const { counts } = resetsIn(guest);
  const copied = <Item extends Entry>(entries: readonly Item[]): Item[] =>
    answeredTo ? [] : entries.map((entry) => ({ ...entry, sent: 0 }));
  const plays = all.plays
    .filter(({ playedAt }) => !answeredTo || playedAt > answeredTo)
    .map((play) => ({ ...play, ...LOCAL_FIELDS, countedAt: counts(play) ? play.countedAt : 0 }));
  const balances = copied(all.balances.filter(counts));
  if (!balances[0] && !plays.some(({ begun }) => begun)) return undefined;
  return {
    backup: { plays, balances, practice: copied(all.practice), settings: [], resets: [] },
    playedTo: largest(plays, ({ playedAt }) => playedAt) || 1,
  };
}
