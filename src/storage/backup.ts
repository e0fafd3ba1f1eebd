import { type Level, LEVELS } from '../engine/cards.js';
import { addDailies, type Dailies, readDailies } from './dailies.js';
import { type Fields, FORMAT_VERSION, isFields, isNewer, readEach } from './format.js';
import { upgradeBackup } from './format-1.js';
import { gameKey, type GameRecord, readRecord, standingOf } from './game-record.js';
import { putGame } from './games.js';
import { nameOf, type Place, type Bookmark, bookmarkKey, readBookmark } from './places.js';
import type { Records } from './records.js';
import { type Occasion, seat } from './open-game.js';
import { readSettings, SETTINGS, type Settings } from './settings.js';
import { forEachLevel, readStatistics, STATISTICS, type Statistics } from './statistics.js';

const KIND = 'spider-solitaire-backup';

/** Room for some 15,000 games. */
export const MOST_BACKUP_BYTES = 20_000_000;

export interface Backup {
  /** Every game, the one on the table first. */
  readonly games: readonly [GameRecord, ...GameRecord[]];
  readonly places: readonly (Bookmark & { name: string })[];
  readonly statistics: Statistics;
  readonly dailies: Readonly<Record<Level, Dailies>>;
  readonly settings: Partial<Settings>;
}

export interface BackupProblem {
  problem:
    'tooLarge' | 'notJson' | 'notABackup' | 'newerBackup' | 'badGame' | 'badStatistics' | 'badSettings';
}

export const formatBackup = (backup: Backup): string =>
  JSON.stringify({ kind: KIND, version: FORMAT_VERSION, ...backup }, null, 1);

function readPlace(value: unknown): Backup['places'][number] | undefined {
  const bookmark = readBookmark(value);
  const name = bookmark && (value as Fields).name;
  return typeof name === 'string' ? { ...bookmark!, name } : undefined;
}

function check(fields: Fields): Backup | BackupProblem {
  const [onTable, ...others] = readEach(fields.games, readRecord) ?? [];
  const places = readEach(fields.places ?? [], readPlace);
  if (!onTable || !places) return { problem: 'badGame' };
  const statistics = readStatistics(fields.statistics);
  const dailies = forEachLevel((suits) => readDailies((fields.dailies as Fields | undefined)?.[suits] ?? {}));
  if (!statistics || LEVELS.some((suits) => !dailies[suits])) return { problem: 'badStatistics' };
  const settings = readSettings(fields.settings);
  if (!settings) return { problem: 'badSettings' };
  return { games: [onTable, ...others], places, statistics, dailies: dailies as Backup['dailies'], settings };
}

export async function readBackup(file: Blob): Promise<Backup | BackupProblem> {
  if (file.size > MOST_BACKUP_BYTES) return { problem: 'tooLarge' };
  let fields: unknown;
  try {
    fields = JSON.parse(await file.text());
  } catch {
    return { problem: 'notJson' };
  }
  if (!isFields(fields) || fields.kind !== KIND) return { problem: 'notABackup' };
  if (isNewer(fields)) return { problem: 'newerBackup' };
  if (fields.version === 1) return check(upgradeBackup(fields));
  return fields.version === FORMAT_VERSION ? check(fields) : { problem: 'notABackup' };
}

/** The game that was on the table comes to this one. If it is kept under another key too, it comes as a copy that never counts. */
function movedTo(
  { storageKey }: Place,
  records: Records,
  { games: [game, ...others] }: Backup,
  copyId: string,
): GameRecord {
  if (game.storageKey === storageKey) return game;
  const isTaken =
    records.get(gameKey(game)) ??
    others.find((other) => other.id === game.id && other.storageKey === storageKey);
  return isTaken ? { ...game, storageKey, id: copyId, day: 0, imported: true } : { ...game, storageKey };
}

/** The statistics, the settings and the backup's games become what they were. Other games and dailies stay. */
export function restore(
  records: Records,
  backup: Backup,
  { place, occasion }: { place: Place; occasion: Occasion },
): void {
  const onTable = movedTo(place, records, backup, occasion.id);
  const others = backup.games.slice(1).sort((a, b) => a.playedAt - b.playedAt);
  for (const suits of LEVELS) addDailies(records, suits, backup.dailies[suits]);
  for (const record of [...others, onTable]) putGame(records, record, standingOf(record));
  seat(records, { place, record: onTable, occasion });
  for (const { name, ...bookmark } of backup.places) {
    if (name !== nameOf(place) || bookmark.game === onTable.id) records.set(bookmarkKey(name), bookmark);
  }
  records.set(STATISTICS, backup.statistics);
  records.set(SETTINGS, backup.settings);
}
