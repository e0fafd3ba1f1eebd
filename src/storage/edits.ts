import type { Backup } from './backup.js';
import { isFields } from './format.js';
import { type GameRecord, readRecord } from './game-record.js';
import { saveGame } from './games.js';
import { merge } from './merge.js';
import { keepPlaying, type Occasion, open, seat, type Seating } from './open-game.js';
import type { Place } from './places.js';
import { addPractice, type Practice } from './practice.js';
import type { Records } from './records.js';
import { choose, type Settings } from './settings.js';
import { resetStatistics } from './statistics.js';
import type { TabGame } from './tab-memory.js';

/** A game has changed. `place` is where a move was made, if it was a move. */
export interface Save {
  readonly type: 'save';
  readonly record: GameRecord;
  readonly place?: Place | undefined;
}

/**
 * Every change to saved data, as a value. An edit is applied to memory at once, and then to what a
 * transaction finds, which another tab may have changed. Applying one twice does no harm.
 */
export type Edit =
  | Save
  | {
      readonly type: 'open';
      readonly place: Place;
      readonly occasion: Occasion;
      readonly inTab: TabGame | undefined;
    }
  | ({ readonly type: 'seat' } & Seating)
  | { readonly type: 'settings'; readonly changes: Partial<Settings>; readonly time: number }
  | { readonly type: 'reset-statistics'; readonly time: number }
  | { readonly type: 'practice'; readonly added: Partial<Practice> }
  | { readonly type: 'merge'; readonly backup: Backup; readonly here?: Place | undefined };

export function apply(records: Records, edit: Edit): void {
  switch (edit.type) {
    case 'save':
      // The game that this one replaced was lost before this one could be won.
      if (edit.place) keepPlaying(records, edit.place, edit.record);
      return saveGame(records, edit.record);
    case 'open':
      return open(records, edit.place, edit.occasion, edit.inTab);
    case 'seat':
      return seat(records, edit);
    case 'settings':
      return choose(records, edit.changes, edit.time);
    case 'reset-statistics':
      return resetStatistics(records, edit.time);
    case 'practice':
      return void addPractice(records, edit.added);
    case 'merge':
      return void merge(records, edit.backup, edit.here);
  }
}

/** Two saves of one game as one, so that moves which wait for storage take no more room than the game. */
export function joined(earlier: Edit | undefined, later: Edit): Save | undefined {
  if (earlier?.type !== 'save' || later.type !== 'save') return undefined;
  const [first, second] = [earlier.record, later.record];
  const isSameGame = first.id === second.id && first.storageKey === second.storageKey;
  // A result is taken at the moment of the win, before any undo that follows.
  return isSameGame && !(first.win && first.isCleared)
    ? { ...later, place: later.place ?? earlier.place }
    : undefined;
}

/** A save as another visit noted it down. */
export function readSave(value: unknown): Save | undefined {
  if (!isFields(value)) return undefined;
  const record = readRecord(value.record);
  return (
    record && {
      type: 'save',
      record,
      place: isFields(value.place) ? (value.place as unknown as Place) : undefined,
    }
  );
}
