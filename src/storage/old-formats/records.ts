import { LEVELS } from '../../engine/cards.js';
import type { Backup } from '../backup.js';
import { changeBrowser } from '../browser.js';
import type { Scope } from '../database.js';
import { type Fields, hashText, isFields, readEach, readLike } from '../format.js';
import { findPlay, putPlay } from '../game-records.js';
import { mainPlay } from '../games.js';
import { groupBy } from '../lists.js';
import { merge } from '../merge.js';
import { bookmarkKey, newBookmark } from '../places.js';
import { dateOf, gameIdOf, isFinished, isUntouched, MOVES_DEFAULTS } from '../play.js';
import { NO_PRACTICE, readPractice } from '../practice.js';
import type { Records } from '../records.js';
import { followedBy, forEachLevel, NO_TOTALS, readStatistics } from '../totals.js';
import { format1Dailies, readSlots } from './format-1.js';
import {
  type OldGame,
  type OldRecord,
  readOldBalance,
  readOldDailies,
  readOldGame,
  readOldResult,
  readOldSettings,
} from './old-record.js';
import { keyOfGame, type OldPlace, withPlaces } from './places.js';
import { upgrade } from './upgrade.js';

/*
 * Takes in what earlier releases stored in this browser, and changes none of it. Format 1's keys sort between
 * "game:" and "v2:". Formats 2 and 3 share the keys that start with "v2:".
 */

const V2 = 'v2:';

/**
 * Changes whenever an old script has stored anything, and is empty if none has. It reads only the small
 * records and the games on the tables, since it is taken at every start.
 */
export async function fingerprintOld(database: Scope): Promise<string> {
  const count = await database.count(V2);
  const ranges = count
    ? [database.getAll('v2:ledger', 'v2:results:'), database.getAll('v2:s')]
    : [database.getAll('game:', V2)];
  const small = new Map((await Promise.all(ranges)).flatMap((records) => [...records]));
  const onTables = placesIn(small).map(({ name, game }) => database.get(`v2:game:${keyOfGame(game, name)}`));
  const records = [...small.values(), ...(await Promise.all(onTables))];
  const revisions = records.map((record) => isFields(record) && (record.revision ?? record));
  return count || small.size ? hashText(JSON.stringify([count, revisions])) : '';
}

const startingWith = (records: ReadonlyMap<string, unknown>, prefix: string): [string, Fields][] =>
  [...records].flatMap(([key, value]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), isFields(value) ? value : {}]] : [],
  );

const placesIn = (records: ReadonlyMap<string, unknown>): OldPlace[] =>
  startingWith(records, 'v2:place:').flatMap(
    ([name, place]) => readLike({ name, game: '', day: 0, replaced: '', isChosen: false }, place) ?? [],
  );

export interface OldRecords {
  readonly fingerprint: string;
  readonly backup: Backup;
  readonly places: readonly OldPlace[];
  readonly isDamaged: boolean;
}

export async function readOldRecords(database: Scope, fingerprint: string): Promise<OldRecords> {
  const found = await database.getAll('game:', 'v2;');
  let isDamaged = false;
  /** Reads a record if it is there. One that cannot be read stays where it is. */
  const read = <Value>(record: unknown, reader: (fields: Fields) => Value | undefined): Value | undefined => {
    const value = isFields(record) ? reader(record) : undefined;
    isDamaged ||= record !== undefined && !value;
    return value;
  };
  const readAll = <Value>(prefix: string, reader: (fields: Fields) => Value[] | Value | undefined): Value[] =>
    startingWith(found, V2 + prefix).flatMap(([, record]) => read(record, reader) ?? []);

  // Format 1 saved under "v1:" beside a record that it took for a newer release's. Those keys come last.
  const format1 = new Map<string, Fields>();
  for (const [key, value] of found.has('v2:migration') ? [] : found)
    if (isFields(value) && value.version === 1) format1.set(key.replace(/^v1:/, ''), value);
  const slots = readSlots(format1);
  isDamaged = slots.games.includes(undefined);

  const stored = readAll('game:', readOldGame);
  // A page that was leaving may have noted down its last save, and had no time to apply it.
  const noted = readAll('note:', ({ saves }) =>
    readEach(saves, (save) => readOldGame((save as Fields | null)?.record)),
  );
  const latest = new Map(stored.map((game) => [`${game.id}:${game.storageKey}`, game]));
  const unsaved = noted.filter((game) => {
    const held = latest.get(`${game.id}:${game.storageKey}`);
    return !held || (game.playedAt > held.playedAt && !(held.win && !game.win));
  });
  for (const game of unsaved) latest.set(`${game.id}:${game.storageKey}`, game);
  const places = [...placesIn(found), ...slots.places];
  const games = withPlaces([...latest.values(), ...slots.games.filter((game) => !!game)], places);

  const ledger = read(found.get('v2:ledger'), (fields) => readLike({ resetAt: 0, counted: '' }, fields));
  const totals = [format1.get('statistics'), found.get('v2:statistics')].map((record) =>
    read(record, readStatistics),
  );
  const old: OldRecord = {
    games,
    results: ledger && readAll('results:', ({ results }) => readEach(results, readOldResult)),
    balances: ledger
      ? readAll('balances', ({ balances }) => readEach(balances, readOldBalance))
      : [
          {
            totals: forEachLevel((suits) =>
              totals.map((part) => part?.[suits] ?? NO_TOTALS).reduce(followedBy),
            ),
          },
        ],
    dailies: [
      ...LEVELS.flatMap((suits) => readAll(`dailies:${suits}`, ({ days }) => readOldDailies(suits, days))),
      ...format1Dailies(format1.get('statistics')),
    ],
    choices: {
      ...read(format1.get('settings'), readOldSettings),
      ...read(found.get('v2:settings'), readOldSettings),
    },
    practice: read(found.get('v2:practice'), readPractice) ?? NO_PRACTICE,
    resetAt: ledger?.resetAt ?? 0,
  };
  // Format 2's script made no results, and may have played since format 3's last looked.
  const { revision = '' } = (found.get('v2:statistics') ?? {}) as Fields;
  const uncounted = revision === ledger?.counted ? unsaved : games;
  return { fingerprint, backup: upgrade(withResultsFor(uncounted, old)), places, isDamaged };
}

/** Gives these games the result that format 3 would have, unless they have ended already. */
function withResultsFor(games: readonly OldGame[], old: OldRecord): OldRecord {
  if (!old.results) return old;
  const results = new Map(old.results.map((result) => [result.id, result]));
  for (const game of games) {
    const held = results.get(game.id);
    if (
      !game.begun ||
      game.imported ||
      dateOf(game) < old.resetAt ||
      (held && (isFinished(held) || !isFinished(game)))
    )
      continue;
    results.set(game.id, { ...game, ...MOVES_DEFAULTS, countedAt: dateOf(game) || 1 });
  }
  return { ...old, results: [...results.values()] };
}

/** The old games come as another browser's plays. A place that today's format has used keeps its game. */
export function takeIn(records: Records, { fingerprint, backup, places }: OldRecords): void {
  const games = groupBy(backup.plays, (play) => `${gameIdOf(play)}:${play.storageKey}`);
  for (const { name, game, replaced = '', day, isChosen = false } of places) {
    const [play, last] = [game, replaced].map((id) => mainPlay(games.get(keyOfGame(id, name)) ?? []));
    if (!play || records.get(bookmarkKey(name))) continue;
    records.set(bookmarkKey(name), newBookmark({ play: play.id, replaced: last?.id ?? '', day, isChosen }));
    // A game that is only dealt is in no backup, so it can be this browser's own.
    if (isUntouched(play) && !findPlay(records, play.id))
      putPlay(records, { ...play, parent: '', writer: 'old' });
  }
  merge(records, { ...backup, plays: backup.plays.filter((play) => !isUntouched(play)) });
  changeBrowser(records, { oldRecords: fingerprint });
}
