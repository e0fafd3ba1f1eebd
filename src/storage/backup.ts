import { FORMAT_VERSION, isFields, isNewer } from './format.js';
import { type GameRecord, readRecord, writeRecord } from './game-record.js';
import { readSettings, type Settings } from './settings.js';
import { readStatistics, type Statistics } from './statistics.js';

const KIND = 'spider-solitaire-backup';

export const MOST_BACKUP_BYTES = 5_000_000;

export interface Backup {
  record: GameRecord;
  statistics: Statistics;
  settings: Settings;
}

export interface BackupProblem {
  problem:
    'tooLarge' | 'notJson' | 'notABackup' | 'newerBackup' | 'badGame' | 'badStatistics' | 'badSettings';
}

export const formatBackup = ({ record, statistics, settings }: Backup): string =>
  JSON.stringify(
    { kind: KIND, version: FORMAT_VERSION, game: writeRecord(record), statistics, settings },
    null,
    2,
  );

export async function readBackup(file: Blob): Promise<Backup | BackupProblem> {
  if (file.size > MOST_BACKUP_BYTES) return { problem: 'tooLarge' };
  let fields: unknown;
  try {
    fields = JSON.parse(await file.text());
  } catch {
    return { problem: 'notJson' };
  }
  if (!isFields(fields) || fields.kind !== KIND) return { problem: 'notABackup' };
  if (fields.version !== FORMAT_VERSION) return { problem: isNewer(fields) ? 'newerBackup' : 'notABackup' };
  const record = readRecord(fields.game);
  if (!record) return { problem: 'badGame' };
  const statistics = readStatistics(fields.statistics);
  if (!statistics) return { problem: 'badStatistics' };
  const settings = readSettings(fields.settings);
  return settings ? { record, statistics, settings } : { problem: 'badSettings' };
}
