import { movesBeyond } from '../engine/game-text.js';
import { addDailies } from './dailies.js';
import { PREFIX, readEach } from './format.js';
import { canStillCount, gameKey, type GameRecord, type Standing, standingOf } from './game-record.js';
import type { Key, Records } from './records.js';
import { count, NO_STATISTICS, STATISTICS } from './statistics.js';

/** How many games are kept that can no longer count. */
export const MOST_SHELVED = 200;
/** Play that another tab has overtaken is dropped, unless there is this much of it. */
const MOVES_WORTH_A_COPY = 10;

/** The ids of the games that can no longer count, oldest first. */
const shelfKey = (storageKey: string): Key<{ ids: string[] }> => ({
  name: `${PREFIX}shelf:${storageKey}`,
  read(fields) {
    const ids = readEach(fields.ids, (id) => (typeof id === 'string' ? id : undefined));
    return ids && { ids };
  },
});

/** Makes a game that can no longer count the latest on its shelf, and lets the oldest go. */
export function shelve(records: Records, record: GameRecord): void {
  if (canStillCount(record)) return;
  const { storageKey } = record;
  const key = shelfKey(storageKey);
  const ids = [...(records.get(key)?.ids ?? []).filter((id) => id !== record.id), record.id];
  for (const id of ids.splice(0, ids.length - MOST_SHELVED)) {
    const oldest = records.get(gameKey({ id, storageKey }));
    if (oldest && !canStillCount(oldest)) records.set(gameKey(oldest), undefined);
  }
  records.set(key, { ids });
}

/**
 * Stores a game together with all that follows from it, so a result is counted exactly when the game that
 * earned it is saved. `counted` is the standing that the statistics already have for it.
 */
export function putGame(records: Records, record: GameRecord, counted: Standing): void {
  const stored = records.get(gameKey(record));
  records.set(gameKey(record), record);
  const statistics = records.get(STATISTICS) ?? NO_STATISTICS;
  const recounted = count(statistics, counted, record);
  if (recounted !== statistics) records.set(STATISTICS, recounted);

  const { win, day, assisted } = record;
  if (win && day && !(stored?.win && stored.day))
    addDailies(records, record.suits, { [day]: { ...win, assisted } });
  if (!stored || standingOf(stored) !== standingOf(record)) shelve(records, record);
}

/** A tab's own copy of a game, and what that tab had before it made the change. */
export interface Version {
  readonly record: GameRecord;
  readonly basedOn: { readonly text: string; readonly standing: Standing };
  /** Who made it. */
  readonly writer: string;
}

/**
 * Joins a tab's copy of a game to the stored one. Facts only ever add up. The tab's moves stand unless
 * another has played on meanwhile, and a first win stands even then.
 */
export function mergeGame(records: Records, { record, basedOn, writer }: Version): void {
  const stored = records.get(gameKey(record));
  if (!stored) return putGame(records, record, basedOn.standing);
  const hasMoved = record.text !== basedOn.text;
  const stands = stored.text === basedOn.text || (!!record.win && !stored.win);
  const merged: GameRecord = {
    ...(stands ? record : stored),
    time: Math.max(stored.time, record.time),
    day: stored.day || record.day,
    begun: stored.begun || record.begun,
    usedUndo: stored.usedUndo || record.usedUndo,
    undos: Math.max(stored.undos, record.undos),
    hints: Math.max(stored.hints, record.hints),
    stuckUnaided: stored.stuckUnaided || record.stuckUnaided,
    givenLine: stored.givenLine || record.givenLine,
    assisted: stored.assisted || (record.assisted && !stored.win),
    win: stored.win ?? record.win,
    // A game that is played on by a tab which knew of no loss was not given up after all.
    lost: stored.lost && (record.lost || !(hasMoved && stands)),
  };
  putGame(records, merged, standingOf(stored));

  if (hasMoved && movesBeyond(record.text, merged.text) >= MOVES_WORTH_A_COPY) {
    putGame(records, { ...record, id: `${record.id}-${writer}`, day: 0, imported: true }, 'unplayed');
  }
}
