import type { Backup } from './backup.js';
import { type Browser, changeBrowser } from './browser.js';
import { isFields } from './format.js';
import { merge } from './merge.js';
import { confirmGame, type DealContext, open, seat, type Seating } from './open-game.js';
import { nameOf, type Place } from './places.js';
import { type Play, readPlay } from './play.js';
import { addPractice, type Practice } from './practice.js';
import { changeRating, type RatingChange } from './rating.js';
import type { Records } from './records.js';
import { bringBack, reset, type RestoredSpan } from './resets.js';
import { savePlay } from './saving.js';
import { choose, type Settings } from './settings.js';
import { History } from './statistics.js';
import type { TabGame } from './tab-memory.js';

/** A play has changed. `since` is its `edits` before, so the two differ if its moves have changed. */
export interface Save {
  readonly type: 'save';
  readonly play: Play;
  readonly since: number;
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
      readonly dealContext: DealContext;
      readonly inTab: TabGame | undefined;
    }
  | ({ readonly type: 'seat' } & Seating)
  | { readonly type: 'settings'; readonly changes: Partial<Settings>; readonly time: number }
  | { readonly type: 'reset'; readonly time: number }
  | { readonly type: 'bring-back'; readonly span: Omit<RestoredSpan, 'at'>; readonly time: number }
  | { readonly type: 'practice'; readonly added: Partial<Practice>; readonly time: number }
  | ({ readonly type: 'rating' } & RatingChange)
  | { readonly type: 'merge'; readonly backup: Backup; readonly here?: Place | undefined }
  | { readonly type: 'browser'; readonly changes: Partial<Browser> };

export function apply(records: Records, edit: Edit): void {
  switch (edit.type) {
    case 'save':
      // The game that this one replaced was lost before this one could be won.
      if (placeChosenBy(edit)) confirmGame(records, edit.play.place, edit.play);
      return savePlay(records, edit.play, { since: edit.since, version: edit.play.version });
    case 'open':
      return open(records, edit.place, edit.dealContext, edit.inTab);
    case 'seat':
      return seat(records, edit);
    case 'settings':
      return choose(records, edit.changes, edit.time);
    case 'reset':
      return reset(records, edit.time, History.in(records).latest);
    case 'bring-back':
      return bringBack(records, edit.span, edit.time);
    case 'practice':
      return addPractice(records, edit.added, edit.time);
    case 'rating':
      return changeRating(records, edit);
    case 'merge':
      return merge(records, edit.backup, edit.here);
    case 'browser':
      return changeBrowser(records, edit.changes);
  }
}

/** The name of the place whose game an edit settles, by opening one or by a move in it. */
export function placeChosenBy(edit: Edit): string | undefined {
  if (edit.type === 'save') return edit.play.edits > edit.since ? edit.play.place : undefined;
  return 'place' in edit ? nameOf(edit.place) : undefined;
}

/** Two saves of one play as one, so that moves which wait for storage take no more room than the play. */
export function joined(earlier: Edit | undefined, later: Edit): Save | undefined {
  if (earlier?.type !== 'save' || later.type !== 'save') return undefined;
  const { id, win, isCleared } = earlier.play;
  // A win's figures are taken at the moment of the win, before any undo that follows.
  return id === later.play.id && !(win && isCleared) ? { ...later, since: earlier.since } : undefined;
}

/** Whether an edit is one that a player makes and then leaves at once, which must be noted down. */
export const isNoted = ({ type }: Edit): boolean =>
  type === 'save' || type === 'settings' || type === 'reset';

/** An edit as another visit noted it down. */
export function readNoted(value: unknown): Edit | undefined {
  if (!isFields(value)) return undefined;
  const { type, changes } = value;
  const [play, since, time] = [readPlay(value.play), value.since as number, value.time as number];
  if (type === 'save') return play && Number.isInteger(since) ? { type, play, since } : undefined;
  if (!Number.isInteger(time)) return undefined;
  if (type === 'settings') return isFields(changes) ? { type, changes, time } : undefined;
  return type === 'reset' ? { type, time } : undefined;
}
