import type { Backup } from './backup.js';
import { LEGACY_TOTALS } from './legacy-totals.js';
import { mergeEntries } from './entries.js';
import { dropOldestMoves, isGivenUp, mergePlays } from './game-records.js';
import { latestFirst } from './games.js';
import { point } from './open-game.js';
import { bookmarkKey, nameOf, type Place, playAt } from './places.js';
import { isFinished, isUntouched, type Play } from './play.js';
import { mergePractice } from './practice.js';
import type { Records } from './records.js';
import { RESETS } from './resets.js';
import { SETTINGS } from './settings.js';

/** A daily's or a link's place finds its game by number, and needs no telling until that game is given up. */
const isOpenToAnyGame = (placeName: string): boolean => /^game:\d:(\d*|gentle|fair|tough):/.test(placeName);

/** A table with nothing on it to go on with takes the game that is under way on it elsewhere. */
function seatGamesUnderWay(records: Records, news: readonly Play[], here: Place | undefined): void {
  const seats = new Map<string, Play>();
  for (const play of news) if (!seats.has(play.place)) seats.set(play.place, play);
  // A file is restored to the table at hand, wherever it was made. An account keeps storage keys apart.
  const latest = here && news.find(({ sent, storageKey }) => !sent || storageKey === here.storageKey);
  if (latest && !here.deal && !seats.has(nameOf(here))) seats.set(nameOf(here), latest);

  for (const [name, play] of seats) {
    const there = playAt(records, name);
    const isLost = !!there && isGivenUp(records, there);
    if (!isLost && !isOpenToAnyGame(name)) continue;
    const { isChosen, replaced } = records.get(bookmarkKey(name)) ?? {};
    const isFree =
      !there ||
      (isUntouched(there) && !isChosen) ||
      (there.playedAt < play.playedAt && (isUntouched(there) || isFinished(there) || isLost));
    if (isFree && !(replaced && playAt(records, name, 'replaced') === play))
      point(records, name, { play: play.id, dealtBy: '' });
  }
}

/** Keeps the higher version of each entry. `here` is the place of a table that is free to take a game. */
export function merge(records: Records, backup: Backup, here?: Place): void {
  const news = mergePlays(records, backup.plays);
  if (news.some(isFinished)) dropOldestMoves(records);
  mergeEntries(records, SETTINGS, backup.settings);
  mergeEntries(records, RESETS, backup.resets);
  mergeEntries(records, LEGACY_TOTALS, backup.balances);
  mergePractice(records, backup.practice);
  seatGamesUnderWay(
    records,
    news.filter((play) => !isFinished(play) && (play.begun || play.imported)).sort(latestFirst),
    here,
  );
}
