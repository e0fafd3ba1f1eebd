import { type Backup, restore } from './backup.js';
import { isFields, readLike } from './format.js';
import { readRecord } from './game-record.js';
import { mergeGame, type Version } from './games.js';
import type { Place } from './places.js';
import type { Records } from './records.js';
import { keepPlaying, type Occasion, open, seat, type Seating } from './open-game.js';
import { SETTINGS, type Settings } from './settings.js';
import { NO_STATISTICS, STATISTICS } from './statistics.js';

/** A game has changed. `place` is where a move was made, if it was a move. */
export interface Save extends Version {
  readonly type: 'save';
  readonly place?: Place | undefined;
}

/**
 * Every change to saved data, as a value. An edit is applied to memory at once, and then to what a
 * transaction finds, which another tab may have changed. Applying one twice does no harm.
 */
export type Edit =
  | Save
  | { readonly type: 'open'; readonly place: Place; readonly occasion: Occasion }
  | ({ readonly type: 'seat' } & Seating)
  | { readonly type: 'settings'; readonly changes: Partial<Settings> }
  | { readonly type: 'reset-statistics' }
  | { readonly type: 'restore'; readonly backup: Backup; readonly place: Place; readonly occasion: Occasion };

export function apply(records: Records, edit: Edit): void {
  switch (edit.type) {
    case 'save':
      mergeGame(records, edit);
      if (edit.place) keepPlaying(records, edit.place, edit.record);
      return;
    case 'open':
      return open(records, edit.place, edit.occasion);
    case 'seat':
      return seat(records, edit);
    case 'settings':
      return records.set(SETTINGS, { ...records.get(SETTINGS), ...edit.changes });
    case 'reset-statistics':
      return records.set(STATISTICS, NO_STATISTICS);
    case 'restore':
      return restore(records, edit.backup, edit);
  }
}

/** Two saves of one game as one, so that moves which wait for storage take no more room than the game. */
export function joined(earlier: Edit, later: Edit): Save | undefined {
  if (earlier.type !== 'save' || later.type !== 'save') return undefined;
  const first = earlier.record;
  const second = later.record;
  if (first.id !== second.id || first.storageKey !== second.storageKey) return undefined;
  return { ...later, basedOn: earlier.basedOn, place: later.place ?? earlier.place };
}

/** A save as another visit noted it down. */
export function readSave(value: unknown): Save | undefined {
  if (!isFields(value)) return undefined;
  const record = readRecord(value.record);
  const basedOn = readLike<Version['basedOn']>({ text: '', standing: 'unplayed' }, value.basedOn);
  const place = isFields(value.place) ? (value.place as unknown as Place) : undefined;
  return record && basedOn && { type: 'save', record, basedOn, place, writer: String(value.writer) };
}
