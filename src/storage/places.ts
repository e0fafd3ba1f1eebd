import type { Level } from '../engine/cards.js';
import type { DateText } from '../engine/dates.js';
import type { Grade } from '../engine/grades.js';
import { readLike } from './format.js';
import { currentPlay } from './game-records.js';
import type { Play } from './play.js';
import type { Key, Readable } from './records.js';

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
  /** Whose record it is in. Without one it is the guest's. */
  readonly player?: string;
}

const BOOKMARK_DEFAULTS = {
  /** The id of the play on the table. */
  play: '',
  /** The day on which that game was put there. */
  day: 0,
  /** The id of the play that New replaced. It is lost at the first move of the next. */
  replaced: '',
  /** Names the opening that dealt the game, so that it can tell a fresh deal from a saved one. */
  dealtBy: '',
  /** The player asked for that game, and was not just dealt it on arriving. */
  isChosen: false,
};

export type Bookmark = Readonly<typeof BOOKMARK_DEFAULTS>;

export const nameOf = ({ isLink, suits, deal, grade, storageKey }: Place): string =>
  `${isLink ? 'link' : 'game'}:${suits}:${deal ?? grade ?? ''}:${storageKey}`;

export const newBookmark = (fields: Partial<Bookmark>): Bookmark => ({ ...BOOKMARK_DEFAULTS, ...fields });

export const bookmarkKey = (placeName: string): Key<Bookmark> => ({
  name: `place:${placeName}`,
  read: (fields) => readLike(BOOKMARK_DEFAULTS, fields),
});

export const storageKeyOf = (placeName: string): string => placeName.split(':').slice(3).join(':');

/** The play that a place has on its table, or the one that it has just replaced. */
export function playAt(
  records: Readable,
  place: Place | string,
  which: 'play' | 'replaced' = 'play',
): Play | undefined {
  const id = records.get(bookmarkKey(typeof place === 'string' ? place : nameOf(place)))?.[which];
  return id ? currentPlay(records, id) : undefined;
}
