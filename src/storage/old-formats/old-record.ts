import { isLevel, type Level } from '../../engine/cards.js';
import { LAST_DAY } from '../../engine/dates.js';
import { isGrade } from '../../engine/grades.js';
import { RUNS_TO_WIN } from '../../engine/table.js';
import { type Fields, isFields, readEach, readLike } from '../format.js';
import {
  endingOf,
  gameOf,
  moveFieldsOf,
  ENDING_DEFAULTS,
  MOVES_DEFAULTS,
  PLAY_DEFAULTS,
  type Play,
  type Status,
} from '../play.js';
import type { Practice } from '../practice.js';
import { type Choices, isChoice, SETTING_NAMES } from '../settings.js';
import { readStatistics, type Statistics } from '../totals.js';

/* What formats 2 and 3 stored, in their databases and their backups. Format 1 is first put in these terms. */

/** A game or a result, as a play whose `id` is still the game's alone. */
export type OldGame = Play;

const LISTED_GAME = { id: '', standing: 'unplayed' as Status, playedAt: 0, time: 0 };

export interface OldBalance {
  readonly totals: Statistics;
  /** The games that were stored beside the totals. Format 3 listed them; before that they are the record's own. */
  readonly games?: readonly (typeof LISTED_GAME)[];
}

export interface OldRecord {
  readonly games: readonly OldGame[];
  /** Format 3's. Without them, the games' own endings are the results. */
  readonly results: readonly OldGame[] | undefined;
  readonly balances: readonly OldBalance[];
  /** The dailies that were won, which outlasted their games. */
  readonly dailies: readonly OldGame[];
  readonly choices: Choices['choices'];
  readonly practice: Practice;
  readonly resetAt: number;
}

const GAME = {
  ...MOVES_DEFAULTS,
  id: '',
  playedAt: 0,
  day: 0,
  grade: '',
  begun: false,
  lost: false,
  imported: false,
};

const isSound = ({
  id,
  suits,
  day,
  grade,
}: {
  id: string;
  suits: number;
  day: number;
  grade: string;
}): boolean => !!id && isLevel(suits) && day <= LAST_DAY && (!grade || isGrade(grade));

export function readOldGame(value: unknown): OldGame | undefined {
  const read = readLike(GAME, value);
  if (!read) return undefined;
  const { lost, ...fields } = read;
  const game = gameOf(fields as unknown as Play);
  if (!game || !isSound({ ...fields, suits: game.suits })) return undefined;
  const play = { ...PLAY_DEFAULTS, ...fields, ...moveFieldsOf(game) } as Play;
  const ending = { ...endingOf({ ...play, isCleared: true }), runs: game.now.table.runs.length };
  const { win } = value as Fields;
  const won = win === undefined ? undefined : readLike({ ...ending, runs: RUNS_TO_WIN }, win);
  return win === undefined || won ? { ...play, win: won, loss: lost ? ending : undefined } : undefined;
}

const RESULT = { id: '', suits: 1, grade: '', day: 0, outcome: 'won', endedAt: 0 };

export function readOldResult(value: unknown): OldGame | undefined {
  const [result, ending] = [
    readLike(RESULT, value),
    readLike({ ...ENDING_DEFAULTS, runs: RUNS_TO_WIN }, value),
  ];
  if (!result || !ending || !isSound(result) || ending.runs > RUNS_TO_WIN) return undefined;
  const { outcome, endedAt, ...facts } = result;
  if (!['won', 'lost', 'under-way'].includes(outcome)) return undefined;
  const play = {
    ...PLAY_DEFAULTS,
    ...facts,
    begun: true,
    playedAt: endedAt,
    countedAt: endedAt || 1,
  } as Play;
  return {
    ...play,
    win: outcome === 'won' ? ending : undefined,
    loss: outcome === 'lost' ? ending : undefined,
  };
}

export function readOldBalance(value: unknown): OldBalance | undefined {
  const { totals, games } = isFields(value) ? value : ({} as Fields);
  const named = readEach(games, (game) => readLike(LISTED_GAME, game));
  const read = readStatistics(totals);
  return read && named && { totals: read, games: named };
}

/** One level's dailies, by their day. Their figures are 0 where format 1 had kept only the date. */
export function readOldDailies(suits: Level, value: unknown): OldGame[] | undefined {
  if (!isFields(value)) return undefined;
  return readEach(Object.keys(value), (date) => {
    const [day, win] = [
      Number(date),
      readLike({ ...ENDING_DEFAULTS, runs: RUNS_TO_WIN }, value[date as string]),
    ];
    return /^\d+$/.test(date as string) && day <= LAST_DAY && win
      ? { ...PLAY_DEFAULTS, suits, day, begun: true, win }
      : undefined;
  });
}

export function readOldSettings(value: unknown): Choices['choices'] | undefined {
  if (!isFields(value)) return undefined;
  const names = SETTING_NAMES.filter((name) => value[name] != null);
  const times = isFields(value.chosenAt) ? value.chosenAt : {};
  if (!names.every((name) => isChoice(name, value[name]))) return undefined;
  return Object.fromEntries(
    names.map((name) => [name, [value[name], Number.isInteger(times[name]) ? (times[name] as number) : 0]]),
  );
}
