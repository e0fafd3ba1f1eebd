import { dayOf } from '../engine/dates.js';
import { dailyDeal } from '../engine/deals.js';
import { OPENING_SCORE } from '../engine/game.js';
import { formatDeal } from '../engine/game-text.js';
import { gradedDeal } from '../engine/grades.js';
import { currentPlay, findPlay, isGivenUp, playsOf, putPlay, removePlay } from './game-records.js';
import { isSameSeries, mainPlay } from './games.js';
import {
  type Bookmark,
  bookmarkKey,
  type DealChoice,
  nameOf,
  newBookmark,
  type Place,
  playAt,
} from './places.js';
import {
  endingOf,
  gameIdOf,
  gameOf,
  idOfDeal,
  isAtStake,
  isFinished,
  isUnderWay,
  isUntouched,
  newPlay,
  type Play,
} from './play.js';
import type { Readable, Records } from './records.js';
import { ownPlay, savePlay } from './saving.js';
import { chosenIn, DEFAULT_SETTINGS } from './settings.js';
import type { TabGame } from './tab-memory.js';

/** A game that was played this lately keeps a daily's table past midnight. */
const LATELY_MS = 6 * 3_600_000;

/** The clock and the dice, read once, so that an edit does the same whenever it is applied. */
export interface DealContext {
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

/** The same, and today's number is the daily deal however it was reached, by a friend's link too. */
export const dayOfDeal = (choice: DealChoice, today: number): number =>
  choice.deal === dailyDeal(choice.suits, today) ? today : dayNamed(choice, today);

function numberFor(
  records: Readable,
  place: Place,
  { day, randomDeal }: DealContext,
  lastDeal?: number,
): number {
  const { suits, deal, grade = chosenIn(records).grade ?? DEFAULT_SETTINGS.grade } = place;
  if (typeof deal === 'number') return deal;
  if (deal) return dailyDeal(suits, dayNamed(place, day));
  if (grade === 'any') return randomDeal;
  const drawn = gradedDeal(suits, grade, randomDeal);
  return drawn === lastDeal ? gradedDeal(suits, grade, randomDeal + 1) : drawn;
}

/** An unplayed game. */
export function dealPlay(records: Readable, place: Place, dealContext: DealContext, lastDeal?: number): Play {
  const { storageKey, suits, deal, isLink } = place;
  const number = numberFor(records, place, dealContext, lastDeal);
  const day = dayNamed(place, dealContext.day) || dayOfDeal({ suits, deal: number }, dealContext.day);
  return newPlay({
    id: day || (isLink && deal) ? `${idOfDeal(suits, number)}/${dealContext.id}` : `${dealContext.id}/`,
    writer: dealContext.id,
    storageKey,
    text: formatDeal(suits, number),
    suits,
    deal: number,
    score: OPENING_SCORE,
    day,
    playedAt: dealContext.time,
  });
}

/** Points a place at a play. The play that it had is removed if there is nothing in it to keep. */
export function point(
  records: Records,
  placeName: string,
  changes: Partial<Bookmark> & { play: string },
): void {
  const key = bookmarkKey(placeName);
  const before = records.get(key);
  const last = before && findPlay(records, before.play);
  if (last && last.id !== changes.play && isUntouched(last)) removePlay(records, last);
  const bookmark = newBookmark({ ...before, ...changes });
  const isBack = gameIdOf({ id: bookmark.replaced }) === gameIdOf({ id: bookmark.play });
  records.set(key, isBack ? { ...bookmark, replaced: '' } : bookmark);
}

/** A finished game is stored unchecked, so its moves are replayed before it goes on a table. */
const ifSound = (play: Play | undefined): Play | undefined =>
  play && (!isFinished(play) || gameOf(play)) ? play : undefined;

/** The stored play that goes on the table for this one. A daily that has only been dealt gives way to any play of it. */
export function storedFor(records: Readable, play: Play): Play | undefined {
  const plays = playsOf(records, gameIdOf(play)).filter((other) => isSameSeries(other, play));
  return ifSound(currentPlay(records, play.id) ?? mainPlay(plays));
}

export interface Seating {
  readonly place: Place;
  readonly play: Play;
  /** The id of a play that the player is giving up for it. */
  readonly replaces?: string | undefined;
  readonly dealContext: DealContext;
}

/** Puts a game on a place's table. */
export function seat(
  records: Records,
  { place, play, replaces, dealContext }: Seating,
  isChosen = true,
): void {
  const stored = storedFor(records, play);
  if (!stored) putPlay(records, play);
  else if (play.day && !stored.day)
    savePlay(records, { ...ownPlay(records, stored, dealContext.id), day: play.day });
  point(records, nameOf(place), {
    play: (stored ?? play).id,
    day: dealContext.day,
    dealtBy: stored ? '' : dealContext.id,
    isChosen,
    ...(replaces && { replaced: replaces }),
  });
}

function resumes(
  place: Place,
  bookmark: Pick<Bookmark, 'day'>,
  last: Play,
  { day, time }: DealContext,
): boolean {
  if (place.isLink && place.deal && place.deal !== 'daily') return false;
  if (place.deal === 'daily' && bookmark.day !== day)
    return isUnderWay(last) && Math.abs(time - last.playedAt) < LATELY_MS;
  return !last.isCleared || last.day === day;
}

/** Gives a place a game to open with: the one that this tab had there, the one that it has, or else what its attributes say. */
export function open(records: Records, place: Place, dealContext: DealContext, inTab?: TabGame): void {
  const bookmark = records.get(bookmarkKey(nameOf(place)));
  const last = ifSound(playAt(records, place));
  const own = bookmark && inTab && (ifSound(currentPlay(records, inTab.id)) ?? inTab.untouched);
  if (own && own.id !== last?.id && !isGivenUp(records, own) && resumes(place, inTab, own, dealContext)) {
    if (own === inTab.untouched) putPlay(records, own);
    return point(records, nameOf(place), { play: own.id, day: inTab.day, dealtBy: '' });
  }
  if (bookmark && last && resumes(place, bookmark, last, dealContext)) return;
  // After a win, a place with no fixed deal stays at the player's level.
  const suits = last && !place.deal ? last.suits : place.suits;
  seat(
    records,
    { place, play: dealPlay(records, { ...place, suits }, dealContext, last?.deal), dealContext },
    false,
  );
}

/** A move settles which game is on a table, and that the one which it replaced is lost. */
export function confirmGame(records: Records, placeName: string, play: Play): void {
  const bookmark = records.get(bookmarkKey(placeName));
  if (bookmark?.play === play.id && !bookmark.replaced) return;
  const replaced = playAt(records, placeName, 'replaced');
  if (replaced && gameIdOf(replaced) !== gameIdOf(play) && isAtStake(replaced)) {
    const lost = { ...ownPlay(records, replaced, play.writer), loss: endingOf(replaced) };
    savePlay(records, lost, { time: play.playedAt });
  }
  point(records, placeName, { play: play.id, replaced: '' });
}
