import { type Level, LEVELS } from '../engine/cards.js';
import { type Balance, balanceOf, BALANCES, readBalance } from './balances.js';
import { type Dailies, dailiesIn, readDailies } from './dailies.js';
import { type Fields, isFields, isNewerThan, readEach } from './format.js';
import { upgradeBackup } from './format-1.js';
import { resultsOf, withGrade } from './format-2.js';
import {
  gameKey,
  type GameRecord,
  GAMES,
  isUntouched,
  latestFirst,
  readRecord,
  skimRecord,
} from './game-record.js';
import { type Bookmark, PLACES, readBookmark } from './places.js';
import { NO_PRACTICE, PRACTICE, type Practice, readPractice } from './practice.js';
import type { Readable } from './records.js';
import { NO_RESULT, readResult, type Result, RESULTS } from './results.js';
import { type Choices, readSettings, SETTINGS } from './settings.js';
import { forEachLevel, readStatistics } from './totals.js';

const KIND = 'spider-solitaire-backup';
const BACKUP_VERSION = 3;

/** Room for some 100,000 results. */
export const MOST_BACKUP_BYTES = 20_000_000;

/** A player's whole record. */
export interface Backup {
  /** The one on the table first. */
  readonly games: readonly GameRecord[];
  readonly places: readonly (Bookmark & { name: string })[];
  readonly results: readonly Result[];
  readonly balances: readonly Balance[];
  readonly dailies: Readonly<Record<Level, Dailies>>;
  readonly settings: Choices;
  readonly practice: Practice;
}

/** A backup that has been read, less the games in it that are damaged. Each of those is named by its place, from 1. */
export interface ReadBackup extends Backup {
  readonly damaged: readonly { readonly position: number; readonly deal: number }[];
}

export interface BackupProblem {
  problem:
    'tooLarge' | 'notJson' | 'notABackup' | 'newerBackup' | 'badGame' | 'badStatistics' | 'badSettings';
}

export function backupOf(records: Readable, onTable?: GameRecord): Backup {
  const games = [...records.all(GAMES).values()].filter((game) => !isUntouched(game)).sort(latestFirst);
  const isOnTable = ({ id, storageKey }: GameRecord): number =>
    Number(id === onTable?.id && storageKey === onTable.storageKey);
  return {
    games: games.sort((a, b) => isOnTable(b) - isOnTable(a)),
    places: [...records.all(PLACES)].map(([name, bookmark]) => ({ name, ...bookmark })),
    results: [...records.all(RESULTS).values()].flatMap(({ results }) => results),
    balances: records.get(BALANCES)?.balances ?? [],
    dailies: forEachLevel((suits) => dailiesIn(records, suits)),
    settings: records.get(SETTINGS) ?? {},
    practice: records.get(PRACTICE) ?? NO_PRACTICE,
  };
}

/** There may be many results, so each leaves out the fields that have their default. */
const withoutDefaults = (result: Result): Fields =>
  Object.fromEntries(
    Object.entries(result).filter(([name, value]) => value !== NO_RESULT[name as keyof Result]),
  );

export const formatBackup = ({
  games,
  places,
  results,
  balances,
  dailies,
  settings,
  practice,
}: Backup): string =>
  JSON.stringify({
    kind: KIND,
    version: BACKUP_VERSION,
    games,
    places,
    results: results.map(withoutDefaults),
    balances,
    dailies,
    settings,
    practice,
  });

function readPlace(value: unknown): Backup['places'][number] | undefined {
  const bookmark = readBookmark(value);
  const name = bookmark && (value as Fields).name;
  return typeof name === 'string' ? { name, ...bookmark! } : undefined;
}

/** Replaying takes the time, and moves that are stored here already need none. */
function readGames(list: unknown[], held: Readable): Pick<ReadBackup, 'games' | 'damaged'> {
  const games = list.map((value) => {
    const game = skimRecord(value);
    const twin = game && held.get(gameKey(game));
    if (!twin || twin.text !== game.text) return readRecord(value);
    const { suits, deal, score, moveCount, isCleared } = twin;
    return { ...game, suits, deal, score, moveCount, isCleared };
  });
  const dealOf = (value: unknown): number =>
    isFields(value) && Number.isSafeInteger(value.deal) ? (value.deal as number) : 0;
  return {
    games: games.filter((game) => !!game),
    damaged: games.flatMap((game, index) => (game ? [] : { position: index + 1, deal: dealOf(list[index]) })),
  };
}

function check(fields: Fields, held: Readable): ReadBackup | BackupProblem {
  const places = readEach(fields.places ?? [], readPlace);
  if (!Array.isArray(fields.games) || !places) return { problem: 'badGame' };
  const dailies = forEachLevel((suits) =>
    readDailies((fields.dailies as Fields | undefined)?.[suits] ?? {})!,
  );
  const practice = readPractice(fields.practice ?? NO_PRACTICE);
  if (!practice || LEVELS.some((suits) => !dailies[suits])) return { problem: 'badStatistics' };
  const settings = readSettings(fields.settings);
  if (!settings) return { problem: 'badSettings' };
  const common = { ...readGames(fields.games, held), places, dailies, settings, practice };

  if (fields.version === BACKUP_VERSION) {
    const results = readEach(fields.results, readResult);
    const balances = readEach(fields.balances, readBalance);
    return results && balances ? { ...common, results, balances } : { problem: 'badStatistics' };
  }
  const totals = readStatistics(fields.statistics);
  if (!totals) return { problem: 'badStatistics' };
  const { games } = common;
  return {
    ...common,
    results: resultsOf(games),
    balances: [balanceOf(totals, games)],
    settings: withGrade(settings, totals),
  };
}

/** Reads a backup of any released format, for a game that has `held` under `storageKey`. */
export function readBackup(text: string, held: Readable, storageKey: string): ReadBackup | BackupProblem {
  if (text.length > MOST_BACKUP_BYTES) return { problem: 'tooLarge' };
  let fields: unknown;
  try {
    // Trimming takes a byte order mark too.
    fields = JSON.parse(text.trim());
  } catch {
    return { problem: 'notJson' };
  }
  if (!isFields(fields) || fields.kind !== KIND) return { problem: 'notABackup' };
  if (isNewerThan(BACKUP_VERSION, fields)) return { problem: 'newerBackup' };
  if (fields.version === 1) return check(upgradeBackup(fields, storageKey), held);
  return fields.version === 2 || fields.version === BACKUP_VERSION
    ? check(fields, held)
    : { problem: 'notABackup' };
}
