import { type LegacyTotals, LEGACY_TOTALS } from './legacy-totals.js';
import { compactJson, type Entry, entriesIn, type ListKey } from './entries.js';
import { FORMAT_VERSION } from './format.js';
import { allGames } from './game-records.js';
import { isUntouched, type Play } from './play.js';
import { PRACTICE, type PracticeEntry } from './practice.js';
import type { Readable } from './records.js';
import { type Reset, RESETS } from './resets.js';
import { type Choices, SETTINGS } from './settings.js';

export const BACKUP_KIND = 'spider-solitaire-backup';

/** The entries of a player's record, or some of them, by kind. */
export interface Backup {
  readonly plays: readonly Play[];
  readonly settings: readonly Choices[];
  readonly practice: readonly PracticeEntry[];
  readonly resets: readonly Reset[];
  readonly balances: readonly LegacyTotals[];
}

/** Where each kind but the plays is stored. */
export const LISTS: { [Kind in Exclude<keyof Backup, 'plays'>]: ListKey<Backup[Kind][number]> } = {
  settings: SETTINGS,
  practice: PRACTICE,
  resets: RESETS,
  balances: LEGACY_TOTALS,
};

const KINDS = ['plays', ...Object.keys(LISTS)] as (keyof Backup)[];

/** Makes a backup, kind by kind. */
export const backupWith = (entriesOf: (kind: keyof Backup) => readonly Entry[]): Backup =>
  Object.fromEntries(KINDS.map((kind) => [kind, entriesOf(kind)])) as unknown as Backup;

export const backupOf = (records: Readable): Backup =>
  backupWith((kind) =>
    kind === 'plays'
      ? allGames(records).flatMap((plays) => plays.filter((play) => !isUntouched(play)))
      : entriesIn<Entry>(records, LISTS[kind]),
  );

/** The fields that mean something only in the browser that stores them. */
export const LOCAL_FIELDS = { sent: 0, writer: '' };

/** Entries as they leave this browser. */
export const exportJson = (entries: Entry | object): string =>
  compactJson(entries, Object.keys(LOCAL_FIELDS));

export const formatBackup = (backup: Backup): string =>
  exportJson({ kind: BACKUP_KIND, version: FORMAT_VERSION, ...backupWith((kind) => backup[kind]) });
