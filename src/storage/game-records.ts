import { entriesIn, listKey, mergeLists } from './entries.js';
import { hashText } from './format.js';
import { latestFirst, latestFrom, mainPlay, statusOfGame } from './games.js';
import { cached, groupBy } from './lists.js';
import { gameIdOf, isByNumber, MOVES_DEFAULTS, type Play, readPlay, skimPlay, statusOf } from './play.js';
import type { Family, Key, Readable, Records } from './records.js';

/*
 * Where the plays of a game are stored. A game that goes on has a record of its own, so that a move is quick
 * to save. Finished games share a few pages, so that years of them are quick to read.
 */

const PAGE_COUNT = 64;
/** How many finished games keep their moves, under each storage key. A daily or a link's game always does. */
export const MOST_FINISHED = 200;

export type Plays = readonly Play[];

export const OPEN_GAMES: Family<Plays> = { ...listKey('open:', skimPlay), skims: true };
export const PAGES: Family<Plays> = listKey('finished:', skimPlay);

const PAGE_KEYS = Array.from({ length: PAGE_COUNT }, (_, page) => ({ ...PAGES, name: PAGES.name + page }));

const openKey = (gameId: string): Key<Plays> => listKey(OPEN_GAMES.name + gameId, readPlay);

export const pageOf = (gameId: string): number => parseInt(hashText(gameId).slice(0, 5), 36) % PAGE_COUNT;

const pageKey = (gameId: string): Key<Plays> => PAGE_KEYS[pageOf(gameId)]!;

/** The plays in a record, by the id of their game. */
export const gamesIn = cached((plays: Plays): ReadonlyMap<string, Plays> => groupBy(plays, gameIdOf));

export function playsOf(records: Readable, gameId: string): Plays {
  const key = openKey(gameId);
  const open = records.get(key);
  // A page is large, so it is read only once the game is known to have no record of its own.
  if (open ?? records.isLoading?.(key)) return open ?? [];
  return gamesIn(entriesIn(records, pageKey(gameId))).get(gameId) ?? [];
}

export const findPlay = (records: Readable, id: string): Play | undefined =>
  playsOf(records, gameIdOf({ id })).find((play) => play.id === id);

/** The play with this id, or whichever has taken over from it, if it has its moves. */
export function currentPlay(records: Readable, id: string): Play | undefined {
  const play = findPlay(records, id);
  return play?.text ? latestFrom(play, playsOf(records, gameIdOf(play))) : undefined;
}

export const isGivenUp = (records: Readable, play: Play): boolean =>
  statusOfGame(playsOf(records, gameIdOf(play))).status === 'lost';

/** Every record of plays: the pages, and then the games that go on. */
export function allLists(records: Readable): { pages: Plays[]; open: Plays[] } {
  const pages = [...records.all(PAGES).values()];
  // Memory may still hold the record of a game that another tab has finished.
  const isOpen = (gameId: string): boolean => !gamesIn(entriesIn(records, pageKey(gameId))).has(gameId);
  return { pages, open: [...records.all(OPEN_GAMES)].flatMap(([id, plays]) => (isOpen(id) ? [plays] : [])) };
}

export function allGames(records: Readable): Plays[] {
  const { pages, open } = allLists(records);
  return [...pages.flatMap((page) => [...gamesIn(page).values()]), ...open];
}

/** Changes the plays of some games, and puts each game in the record where it now belongs. One with none is removed. */
function changeGames(
  records: Records,
  ids: Iterable<string>,
  change: (plays: Plays, id: string) => Plays,
): void {
  const pages = new Map<Key<Plays>, Map<string, Plays>>();
  for (const id of ids) {
    const [key, page] = [openKey(id), pageKey(id)];
    const open = records.get(key);
    if (records.isLoading?.(key)) continue;
    const finished = () => gamesIn(entriesIn(records, page));
    const held = open ?? finished().get(id) ?? [];
    const plays = change(held, id);
    if (plays === held) continue;
    const isFinished = ['won', 'lost'].includes(statusOfGame(plays).status);
    if (open ?? !isFinished) records.set(key, isFinished || !plays[0] ? undefined : plays);
    if (!isFinished && (open ?? !held[0])) continue;
    if (!pages.has(page)) pages.set(page, new Map(finished()));
    pages.get(page)!.set(id, isFinished ? plays : []);
  }
  for (const [page, games] of pages) records.set(page, [...games.values()].flat());
}

export const putPlay = (records: Records, play: Play): void =>
  changeGames(records, [gameIdOf(play)], (plays) => [...plays.filter(({ id }) => id !== play.id), play]);

export const removePlay = (records: Records, play: Play): void =>
  changeGames(records, [gameIdOf(play)], (plays) => plays.filter(({ id }) => id !== play.id));

/**
 * The version decides. A win comes before it only to be safe when a whole browser has been cloned, and at one
 * version the copy whose moves have been dropped stands, or an old backup would bring them back.
 */
const rankOf = (play: Play) => [statusOf(play) === 'won', play.version, !play.text, play.countedAt];

/** Merges plays from elsewhere. Gives the main play of each game in which that is new, or has new moves. */
export function mergePlays(records: Records, added: Plays): Play[] {
  // Many games are quicker to fetch all at once than one by one.
  if (added.length > PAGE_COUNT) allLists(records);
  const games = gamesIn(added);
  const news: Play[] = [];
  changeGames(records, games.keys(), (held, id) => {
    const merged = mergeLists(held, games.get(id)!, rankOf);
    const [before, now] = [mainPlay(held), mainPlay(merged)];
    if (now && (now.text !== before?.text || statusOf(now) !== statusOf(before))) news.push(now);
    return merged;
  });
  return news;
}

/** The finished games of a page that count towards the limit, each as its main play. */
const limitedIn = cached((page: Plays) =>
  [...gamesIn(page).values()].flatMap((plays) => mainPlay(plays) ?? []).filter((play) => !isByNumber(play)),
);

export function dropOldestMoves(records: Records): void {
  const limited = [...records.all(PAGES).values()].flatMap(limitedIn);
  const oldest = [...groupBy(limited, ({ storageKey }) => storageKey).values()].flatMap((games) =>
    games.sort(latestFirst).slice(MOST_FINISHED),
  );
  const plays = oldest.flatMap((main) => playsOf(records, gameIdOf(main)));
  mergePlays(
    records,
    plays.map((play) => ({ ...play, ...MOVES_DEFAULTS })),
  );
}
