import type { Level } from '../engine/cards.js';
import type { DateText } from '../engine/dates.js';
import type { Grade } from '../engine/grades.js';
import { PREFIX, readLike } from './format.js';
import { gameKey, type GameRecord } from './game-record.js';
import type { Key, Records } from './records.js';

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

const NO_POINTER = {
  /** The id of the game on the table. */
  game: '',
  /** The day on which that game was put there. */
  day: 0,
  /** The id of the game that New replaced. It is lost at the first move of the next. */
  replaced: '',
  /** Names the opening that dealt the game, so that it can tell a fresh deal from a saved one. */
  dealtBy: '',
};

export type Pointer = Readonly<typeof NO_POINTER>;

export const PLACES = `${PREFIX}place:`;

export const nameOf = ({ isLink, suits, deal, grade, storageKey }: Place): string =>
  `${isLink ? 'link' : 'game'}:${suits}:${deal ?? grade ?? ''}:${storageKey}`;

export const newPointer = (fields: Partial<Pointer>): Pointer => ({ ...NO_POINTER, ...fields });

export const readPointer = (value: unknown): Pointer | undefined => readLike(NO_POINTER, value);

export const pointerKey = (placeName: string): Key<Pointer> => ({
  name: PLACES + placeName,
  read: readPointer,
});

/** The game that a place has on its table, or the one that it has just replaced. */
export function gameAt(
  records: Pick<Records, 'get'>,
  place: Place,
  which: 'game' | 'replaced' = 'game',
): GameRecord | undefined {
  const id = records.get(pointerKey(nameOf(place)))?.[which];
  return id ? records.get(gameKey({ id, storageKey: place.storageKey })) : undefined;
}
