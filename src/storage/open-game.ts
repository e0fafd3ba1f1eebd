import { dayOf } from '../engine/dates.js';
import { dailyDeal } from '../engine/deals.js';
import { formatDeal } from '../engine/game-text.js';
import { gradedDeal } from '../engine/grades.js';
import {
  gameKey,
  type GameRecord,
  idOfDeal,
  isAtStake,
  isUnderWay,
  isUntouched,
  newRecord,
} from './game-record.js';
import { editedBy } from './game-copies.js';
import { saveGame } from './games.js';
import {
  type DealChoice,
  gameAt,
  nameOf,
  newBookmark,
  type Place,
  type Bookmark,
  bookmarkKey,
} from './places.js';
import type { Readable, Records } from './records.js';
import { DEFAULT_SETTINGS, SETTINGS } from './settings.js';
import type { TabGame } from './tab-memory.js';

/** A game that was played this lately keeps a daily's table past midnight. */
const LATELY_MS = 6 * 3_600_000;

/** The clock and the dice, read once, so that an edit does the same whenever it is applied. */
export interface Occasion {
  /** Milliseconds since 1970. */
  readonly time: number;
  /** The player's calendar date, in days since 1970. */
  readonly day: number;
  readonly id: string;
  readonly randomDeal: number;
}

/** The date whose daily a choice names, or else 0. */
export function dayNamed({ deal }: DealChoice, today: number): number {
  if (typeof deal !== 'string') return 0;
  return deal === 'daily' ? today : dayOf(deal);
}

function numberFor(
  records: Readable,
  place: Place,
  { day, randomDeal }: Occasion,
  lastDeal?: number,
): number {
  const { suits, deal, grade = records.get(SETTINGS)?.grade ?? DEFAULT_SETTINGS.grade } = place;
  if (typeof deal === 'number') return deal;
  if (deal) return dailyDeal(suits, dayNamed(place, day));
  if (grade === 'any') return randomDeal;
  const drawn = gradedDeal(suits, grade, randomDeal);
  return drawn === lastDeal ? gradedDeal(suits, grade, randomDeal + 1) : drawn;
}

/** An unplayed game. Today's number is the daily deal however it was reached, by a friend's link too. */
export function dealRecord(
  records: Readable,
  place: Place,
  occasion: Occasion,
  lastDeal?: number,
): GameRecord {
  const { storageKey, suits, deal, isLink } = place;
  const number = numberFor(records, place, occasion, lastDeal);
  const day = dayNamed(place, occasion.day) || (number === dailyDeal(suits, occasion.day) ? occasion.day : 0);
  return newRecord({
    id: day || (isLink && deal) ? idOfDeal(suits, number) : occasion.id,
    storageKey,
    text: formatDeal(suits, number),
    suits,
    deal: number,
    day,
    playedAt: occasion.time,
  });
}

export function point(
  records: Records,
  placeName: string,
  changes: Partial<Bookmark> & { game: string },
): void {
  const key = bookmarkKey(placeName);
  const before = records.get(key);
  const last = gameAt(records, placeName);
  if (last && last.id !== changes.game && isUntouched(last)) records.set(gameKey(last), undefined);
  const bookmark = newBookmark({ ...before, ...changes });
  records.set(key, bookmark.replaced === bookmark.game ? { ...bookmark, replaced: '' } : bookmark);
}

export interface Seating {
  readonly place: Place;
  /** If a game with its id is stored, that is the one that goes on the table. */
  readonly record: GameRecord;
  /** The id of a game that the player is giving up for it. */
  readonly replaces?: string | undefined;
  readonly occasion: Occasion;
}

/** Puts a game on a place's table. */
export function seat(
  records: Records,
  { place, record, replaces, occasion }: Seating,
  isChosen = true,
): void {
  const found = records.get(gameKey(record));
  // Dailies that are many years apart can share a number.
  const stored = found?.day && record.day && found.day !== record.day ? undefined : found;
  if (!stored) records.set(gameKey(record), record);
  else if (record.day && !stored.day) saveGame(records, { ...stored, day: record.day });
  point(records, nameOf(place), {
    game: record.id,
    day: occasion.day,
    dealtBy: stored ? '' : occasion.id,
    isChosen,
    ...(replaces && { replaced: replaces }),
  });
}

function resumes(
  place: Place,
  bookmark: Pick<Bookmark, 'day'>,
  last: GameRecord,
  { day, time }: Occasion,
): boolean {
  if (place.isLink && place.deal && place.deal !== 'daily') return false;
  if (place.deal === 'daily' && bookmark.day !== day)
    return isUnderWay(last) && Math.abs(time - last.playedAt) < LATELY_MS;
  return !last.isCleared || last.day === day;
}

/** Gives a place a game to open with: the one that this tab had there, the one that it has, or else what its attributes say. */
export function open(records: Records, place: Place, occasion: Occasion, inTab?: TabGame): void {
  const bookmark = records.get(bookmarkKey(nameOf(place)));
  const last = gameAt(records, place);
  const own = bookmark && inTab && (records.get(gameKey({ ...place, id: inTab.id })) ?? inTab.untouched);
  if (own && own.id !== last?.id && !own.lost && resumes(place, inTab, own, occasion)) {
    records.set(gameKey(own), own);
    return point(records, nameOf(place), { game: own.id, day: inTab.day, dealtBy: '' });
  }
  if (bookmark && last && resumes(place, bookmark, last, occasion)) return;
  // After a win, a place with no fixed deal stays at the player's level.
  const suits = last && !place.deal ? last.suits : place.suits;
  seat(
    records,
    { place, record: dealRecord(records, { ...place, suits }, occasion, last?.deal), occasion },
    false,
  );
}

/** A move settles which game is on a table, and that the one which it replaced is lost. */
export function keepPlaying(records: Records, place: Place, { id, playedAt }: GameRecord): void {
  const bookmark = records.get(bookmarkKey(nameOf(place)));
  if (bookmark?.game === id && !bookmark.replaced) return;
  const replaced = gameAt(records, place, 'replaced');
  if (replaced && replaced.id !== id && isAtStake(replaced))
    saveGame(records, editedBy('loss', { ...replaced, lost: true }), playedAt);
  point(records, nameOf(place), { game: id, replaced: '' });
}
