import type { Level } from '../engine/cards.js';
import type { DateText } from '../engine/dates.js';
import type { Grade } from '../engine/grades.js';
import { PREFIX, readLike } from './format.js';
import { gameKey, type GameRecord } from './game-record.js';
import type { Family, Key, Readable } from './records.js';

/** Without `deal`, the number is drawn at random: from the deals of `grade`, or else of the player's own choice. */
export interface DealChoice {
  readonly suits: Level;
  readonly deal?: number | 'daily' | DateText | undefined;
  readonly grade?: Grade | undefined;
}

/** An element's attributes, or a link that was followed from there. It only points at the game on its table. */
export interface Place extends DealChoice {
  readonly storageKey: string;
  readonly isLink?: boolean;
}

const NO_BOOKMARK = {
  /** The id of the game on the table. */
  game: '',
  /** The day on which that game was put there. */
  day: 0,
  /** The id of the game that New replaced. It is lost at the first move of the next. */
  replaced: '',
  /** Names the opening that dealt the game, so that it can tell a fresh deal from a saved one. */
  dealtBy: '',
  /** The player asked for that game, and was not just dealt it on arriving. */
  isChosen: false,
};

export type Bookmark = Readonly<typeof NO_BOOKMARK>;

export const nameOf = ({ isLink, suits, deal, grade, storageKey }: Place): string =>
  `${isLink ? 'link' : 'game'}:${suits}:${deal ?? grade ?? ''}:${storageKey}`;

export const newBookmark = (fields: Partial<Bookmark>): Bookmark => ({ ...NO_BOOKMARK, ...fields });

export const readBookmark = (value: unknown): Bookmark | undefined => readLike(NO_BOOKMARK, value);

export const PLACES: Family<Bookmark> = { name: `${PREFIX}place:`, read: readBookmark };

export const bookmarkKey = (placeName: string): Key<Bookmark> => ({
  name: PLACES.name + placeName,
  read: readBookmark,
});

export const storageKeyOf = (placeName: string): string => placeName.split(':').slice(3).join(':');

/** The game that a place has on its table, or the one that it has just replaced. */
export function gameAt(
  records: Readable,
  place: Place | string,
  which: 'game' | 'replaced' = 'game',
): GameRecord | undefined {
  const name = typeof place === 'string' ? place : nameOf(place);
  const id = records.get(bookmarkKey(name))?.[which];
  return id ? records.get(gameKey({ id, storageKey: storageKeyOf(name) })) : undefined;
}
