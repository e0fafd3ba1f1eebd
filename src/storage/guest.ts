import { type Backup, backupOf, LOCAL_FIELDS } from './backup.js';
import type { Entry } from './entries.js';
import type { Readable } from './records.js';
import { resetsIn } from './resets.js';

/**
 * The guest's games and practice, to be added to a player's record as another browser's. The guest's settings
 * stay behind. So do its resets, which would erase the player's results too.
 */
export function guestsGames(guest: Readable): Backup {
  const { plays, practice, balances } = backupOf(guest);
  const { counts } = resetsIn(guest);
  const copied = <Item extends Entry>(entry: Item): Item => ({ ...entry, sent: 0 });
  return {
    settings: [],
    resets: [],
    plays: plays.map((play) => ({ ...play, ...LOCAL_FIELDS, countedAt: counts(play) ? play.countedAt : 0 })),
    practice: practice.map(copied),
    balances: balances.filter(counts).map(copied),
  };
}
