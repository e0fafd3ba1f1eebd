import { type Backup, BACKUP_KIND, LISTS, LOCAL_FIELDS } from './backup.js';
import { MOST_BALANCES } from './legacy-totals.js';
import type { Entry, ListKey } from './entries.js';
import { type Fields, FORMAT_VERSION, isFields, isNewer, parseJson, readEach } from './format.js';
import { findPlay } from './game-records.js';
import { readOldBackup } from './old-formats/backups.js';
import { type Play, readPlay, skimPlay } from './play.js';
import type { Readable } from './records.js';

/** Room for some 400,000 results. */
export const MOST_BACKUP_BYTES = 100_000_000;

/** A game that is damaged, by its place in the backup, from 1, and its number if that can be read. */
export interface DamagedGame {
  readonly position: number;
  readonly deal: number;
}

/** A backup that has been read, less the games in it that are damaged. */
export interface ReadBackup extends Backup {
  readonly damaged: readonly DamagedGame[];
}

export interface BackupProblem {
  problem:
    'tooLarge' | 'notJson' | 'notABackup' | 'newerBackup' | 'badGame' | 'badStatistics' | 'badSettings';
}

/** Replaying takes the time, and moves that are stored here already need none. */
function readForeignPlay(value: unknown, held: Readable): Play | undefined {
  const play = skimPlay(value);
  const twin = play?.text ? findPlay(held, play.id) : undefined;
  const isKnown = twin && twin.version === play!.version && twin.text === play!.text;
  const checked = isKnown ? twin : play?.text ? readPlay(value) : play;
  return checked?.sent || checked?.writer ? { ...checked, ...LOCAL_FIELDS } : checked;
}

/** Reads the entries of today's format. A kind that is missing has none. */
export function readEntries(fields: Fields, held: Readable): ReadBackup | BackupProblem {
  const read = <Item extends Entry>({ name, readItem }: ListKey<Item>): Item[] | undefined =>
    readEach(fields[name] ?? [], readItem)?.map((entry) => ({ ...entry, sent: 0 }));
  const [settings, practice, resets, balances] = [
    read(LISTS.settings),
    read(LISTS.practice),
    read(LISTS.resets),
    read(LISTS.balances),
  ];
  const list = fields.plays ?? [];
  if (!Array.isArray(list)) return { problem: 'badGame' };
  if (!practice || !resets || !balances || balances.length > MOST_BALANCES)
    return { problem: 'badStatistics' };
  if (!settings) return { problem: 'badSettings' };
  const plays = list.map((value) => readForeignPlay(value, held));
  return {
    plays: plays.filter((play) => !!play),
    settings,
    practice,
    resets,
    balances,
    damaged: damagedIn(list, plays),
  };
}

function damagedIn(list: readonly unknown[], read: readonly unknown[]): DamagedGame[] {
  return list.flatMap((value, index) => {
    const deal = isFields(value) && Number.isSafeInteger(value.deal) ? (value.deal as number) : 0;
    return read[index] ? [] : { position: index + 1, deal };
  });
}

/** Reads a backup of any released format, for a game that has `held` under `storageKey`. */
export function readBackup(text: string, held: Readable, storageKey: string): ReadBackup | BackupProblem {
  if (text.length > MOST_BACKUP_BYTES) return { problem: 'tooLarge' };
  // Trimming takes a byte order mark too.
  const fields = parseJson(text.trim());
  if (fields === undefined) return { problem: 'notJson' };
  if (!isFields(fields) || fields.kind !== BACKUP_KIND) return { problem: 'notABackup' };
  if (isNewer(fields)) return { problem: 'newerBackup' };
  if (fields.version === FORMAT_VERSION) return readEntries(fields, held);
  const old = readOldBackup(fields, storageKey);
  if (typeof old === 'string') return { problem: old };
  return { ...old.backup, damaged: damagedIn(old.listed, old.games) };
}
