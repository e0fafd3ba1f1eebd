import { PREFIX, readLike } from './format.js';
import type { Key, Records } from './records.js';

export const NO_LEDGER = {
  /** Tells this database from one that has been made in its place. */
  id: '',
  /** When the latest game here ended, and when the statistics were last reset. */
  endedAt: 0,
  resetAt: 0,
  /** The revision of format 2's statistics when their games were last given results. */
  counted: '',
};

/** What a browser knows of its own results. It is in no backup. */
export const LEDGER: Key<typeof NO_LEDGER> = {
  name: `${PREFIX}ledger`,
  read: (fields) => readLike(NO_LEDGER, fields),
};

export const changeLedger = (records: Records, changes: Partial<typeof NO_LEDGER>): void =>
  records.set(LEDGER, { ...NO_LEDGER, ...records.get(LEDGER), ...changes });

/** A clock that has gone back by more than this has been set right. */
const DRIFT_MS = 60_000;

/** The time at which a game ends. It comes after the last, even within one millisecond. */
export function nextEnding(records: Records, time: number): number {
  const last = records.get(LEDGER)?.endedAt ?? 0;
  const endedAt = time <= last && time > last - DRIFT_MS ? last + 1 : time;
  changeLedger(records, { endedAt });
  return endedAt;
}
