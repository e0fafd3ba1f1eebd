import { isLevel, type Level } from '../engine/cards.js';
import { DAY_MS, LAST_DAY } from '../engine/dates.js';
import type { Game, Span } from '../engine/game.js';
import { formatGame, parseGame } from '../engine/game-text.js';
import { type Grade, isGrade, listedGrade } from '../engine/grades.js';
import { isWon } from '../engine/table.js';
import { isFields, PREFIX, randomId, readLike } from './format.js';
import type { Family, Key } from './records.js';

/** The figures of a game at the moment that it was first won. */
export const NO_WIN = { score: 0, moveCount: 0, time: 0, usedUndo: false };
export type Win = Readonly<typeof NO_WIN>;

export const UNPLAYED = {
  id: '',
  storageKey: '',
  /** The game itself, as a game text. */
  text: '',
  /** The stack moves among its moves, each as the move counts before and after it: "12-15 40-47". */
  shuffles: '',

  // What the text comes to, so that a list of games needs no replay.
  suits: 1 as Level,
  deal: 0,
  score: 500,
  moveCount: 0,
  /** The table shows the win, which it does not after an undo. */
  isCleared: false,

  /** Milliseconds on the clock. */
  time: 0,
  /** When it was dealt or last played, in milliseconds since 1970; 0 if that is not known. */
  playedAt: 0,
  /** The date, in days since 1970, whose daily deal this is; otherwise 0. */
  day: 0,
  /** A daily's grade, once it has been worked out. */
  grade: '' as Grade | '',
  /** A move has been made. */
  begun: false,
  /** It was replaced unwon, and the next game was begun. */
  lost: false,
  usedUndo: false,
  /** How often moves were taken back, and hints shown. Format 1 counted neither. */
  undos: 0,
  hints: 0,
  assisted: false,
  /** The first moves of a win that a script was given at the opening. Playing them is help. */
  givenLine: '',
  /** It came to a dead end before any undo, hint or solver, so it is an unaided loss whatever followed. */
  stuckUnaided: false,
  /** It came from a text, so it never counts. */
  imported: false,
  /** How often each visit has changed its moves. This tells a copy that came later from one that has parted. */
  edits: {} as Readonly<Record<string, number>>,
};

/** One game, with the facts about it that its moves do not tell. Undo does not take `win` back. */
export type GameRecord = Readonly<typeof UNPLAYED & { win?: Win | undefined }>;

/** What a game counts as. A lost game stays lost, even if it is played on and won. */
export type Standing = 'unplayed' | 'under-way' | 'won' | 'lost';

export function standingOf({ begun, lost, win }: GameRecord): Standing {
  if (lost) return 'lost';
  if (win) return 'won';
  return begun ? 'under-way' : 'unplayed';
}

export const isUnderWay = (record: GameRecord): boolean => standingOf(record) === 'under-way';

export const isFinished = ({ lost, win }: GameRecord): boolean => lost || !!win;

/** Whether replacing it would be a loss. A daily waits instead. */
export const isAtStake = (record: GameRecord): boolean =>
  isUnderWay(record) && !record.imported && !record.day;

/** Whether its result is still to be counted. */
export const canStillCount = (record: GameRecord): boolean =>
  !record.imported && (isUnderWay(record) || !record.begun);

export const isUnaided = ({ usedUndo, hints, assisted }: GameRecord): boolean =>
  !usedUndo && !hints && !assisted;

/** Dealt, and nothing more: there is nothing in it to keep. Help is worth keeping in a game that can be found again. */
export const isUntouched = (record: GameRecord): boolean =>
  !record.begun && !record.imported && (!isByNumber(record) || (isUnaided(record) && !record.givenLine));

/** A daily and a link's game are found by their level and number, so every route leads to the one record. */
export const idOfDeal = (suits: Level, deal: number): string => `deal-${suits}-${deal}`;

export const isByNumber = ({ id }: Pick<GameRecord, 'id'>): boolean => /^deal-\d-\d+$/.test(id);

export const gradeOf = ({ grade, suits, deal }: GameRecord): Grade | undefined =>
  grade || listedGrade(suits, deal);

/** When it was last played. Format 1 knew only a daily's date. */
export const dateOf = ({ playedAt, day }: GameRecord): number => playedAt || day * DAY_MS;

export const latestFirst = (a: GameRecord, b: GameRecord): number =>
  dateOf(b) - dateOf(a) || (a.id < b.id ? -1 : 1);

export const movesOf = (
  game: Game,
): Pick<GameRecord, 'text' | 'shuffles' | 'suits' | 'deal' | 'score' | 'moveCount' | 'isCleared'> => ({
  text: formatGame(game),
  shuffles: game.stackMoves.map((span) => span.join('-')).join(' '),
  suits: game.suits,
  deal: game.deal,
  score: game.now.score,
  moveCount: game.now.moveCount,
  isCleared: isWon(game.now.table),
});

export const newRecord = (facts: Partial<GameRecord>): GameRecord => ({
  ...UNPLAYED,
  id: randomId(),
  ...facts,
});

/** Checks a record's fields but not its moves, which is enough for a list. */
export function skimRecord(value: unknown): GameRecord | undefined {
  const fields = readLike(UNPLAYED, value);
  if (!fields?.id || !isLevel(fields.suits) || fields.day > LAST_DAY) return undefined;
  if (fields.grade && !isGrade(fields.grade)) return undefined;
  if (!isFields(fields.edits) || !Object.values(fields.edits).every(Number.isSafeInteger)) return undefined;
  const { win } = value as { win?: unknown };
  if (win === undefined) return { ...fields, win };
  const figures = readLike(NO_WIN, win);
  return figures && { ...fields, win: figures };
}

/** Replays a record's moves. Gives nothing if they are damaged. */
export function gameOf({ text, shuffles }: GameRecord): Game | undefined {
  const game = parseGame(text);
  const spans = shuffles.split(' ').map((span) => span.split('-', 2).map(Number) as unknown as Span);
  return 'problem' in game ? undefined : { ...game, stackMoves: spans.filter(([start, end]) => start < end) };
}

/** Replays the moves too, so a record that comes back holds a legal game. */
export function readRecord(value: unknown): GameRecord | undefined {
  const record = skimRecord(value);
  const game = record && gameOf(record);
  return game && { ...record, ...movesOf(game) };
}

export const GAMES: Family<GameRecord> = { name: `${PREFIX}game:`, read: skimRecord, skims: true };

export const gameKey = ({ id, storageKey }: Pick<GameRecord, 'id' | 'storageKey'>): Key<GameRecord> => ({
  name: `${GAMES.name}${id}:${storageKey}`,
  read: readRecord,
});
