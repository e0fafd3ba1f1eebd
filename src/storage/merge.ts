import { LEVELS } from '../engine/cards.js';
import type { Backup } from './backup.js';
import { addBalances } from './balances.js';
import { addDailies } from './dailies.js';
import { isSame } from './format.js';
import { type GameRecord, GAMES, isFinished, isUntouched } from './game-record.js';
import { addCopy, dropOldestGames } from './games.js';
import { point } from './open-game.js';
import { bookmarkKey, gameAt, nameOf, type Place, storageKeyOf } from './places.js';
import { addPractice } from './practice.js';
import type { Records } from './records.js';
import { addResults, RESULTS } from './results.js';
import { addChoices } from './settings.js';

/** What a merge has added, or brought up to date. */
export interface Gains {
  readonly games: number;
  readonly dailies: number;
  readonly settings: number;
  readonly practice: number;
}

const keyOf = ({ id, storageKey }: Pick<GameRecord, 'id' | 'storageKey'>): string => `${id}:${storageKey}`;

/** A daily's or a link's place finds its game by number, and needs no telling. */
const isOpenToAnyGame = (placeName: string): boolean => /^game:\d:(\d*|gentle|fair|tough):/.test(placeName);

/** A table on which nothing has been played takes the game that is under way on it elsewhere, if that is news. */
function seatNews(
  records: Records,
  { games: [first], places }: Backup,
  news: Map<string, GameRecord>,
  here?: Place,
): void {
  const seats = places.map(({ name, game, day }) => ({
    name,
    day,
    game: news.get(keyOf({ id: game, storageKey: storageKeyOf(name) })),
  }));
  const isUnseated = here && !here.deal && !places.some(({ name }) => name === nameOf(here));
  if (isUnseated && first) seats.push({ name: nameOf(here), day: 0, game: news.get(keyOf(first)) });

  for (const { name, day, game } of seats) {
    if (!game || isFinished(game) || !isOpenToAnyGame(name)) continue;
    const there = gameAt(records, name);
    const { isChosen, replaced } = records.get(bookmarkKey(name)) ?? {};
    const isKept = there && (!isUntouched(there) || (isChosen && there.playedAt >= game.playedAt));
    if (isKept || replaced === game.id) continue;
    addCopy(records, { ...game, storageKey: storageKeyOf(name) });
    point(records, name, { game: game.id, day, dealtBy: '' });
  }
}

/** A union: the same in either order, and harmless twice. `here` is the place at which it is made. */
export function merge(records: Records, backup: Backup, here?: Place): Gains {
  const before = records.all(GAMES);
  for (const game of backup.games) {
    if (!isUntouched(game) && !isSame(before.get(keyOf(game)), game))
      addCopy(records, game, { keepsTakenBack: true });
  }
  dropOldestGames(records);
  const news = new Map([...records.all(GAMES)].filter(([key, game]) => game.text !== before.get(key)?.text));
  seatNews(records, backup, news, here);

  records.all(RESULTS);
  addResults(records, backup.results);
  addBalances(records, backup.balances);
  return {
    games: news.size,
    dailies: LEVELS.reduce((sum, suits) => sum + addDailies(records, suits, backup.dailies[suits]), 0),
    settings: addChoices(records, backup.settings),
    practice: Number(addPractice(records, backup.practice)),
  };
}
