import { isLevel, type Level } from '../engine/cards.js';
import { DAY_MS, LAST_DAY } from '../engine/dates.js';
import type { Game, Span } from '../engine/game.js';
import { formatGame, parseGame } from '../engine/game-text.js';
import { type Grade, isGrade, listedGrade } from '../engine/grades.js';
import { isWon, RUNS_TO_WIN } from '../engine/table.js';
import { ENTRY_DEFAULTS, readEntry } from './entries.js';
import { randomId, readLike } from './format.js';

export const ENDING_DEFAULTS = {
  score: 0,
  moveCount: 0,
  time: 0,
  runs: 0,
  usedUndo: false,
  usedHint: false,
  assisted: false,
  stuckUnaided: false,
  /** The streaks that a win made, as "5 2 3 1": see `STREAKS` in statistics.ts. */
  streaks: '',
};

/** A play's figures at the moment that it was won or given up. Nothing that follows changes them. */
export type Ending = Readonly<typeof ENDING_DEFAULTS>;

/** What is dropped from a play once its game is too old to list. */
export const MOVES_DEFAULTS = {
  storageKey: '',
  /** The name of the place where it was last played. */
  place: '',
  /** The game itself, as a game text. */
  text: '',
  /** The stack moves among its moves, each as the move counts before and after it: "12-15 40-47". */
  shuffles: '',

  // What the text comes to, so that a list of games needs no replay.
  deal: 0,
  score: 0,
  moveCount: 0,
  /** The table shows the win, which it does not after an undo. */
  isCleared: false,

  /** Milliseconds on the clock. */
  time: 0,
  usedUndo: false,
  /** How often moves were taken back, and hints shown. */
  undos: 0,
  hints: 0,
  assisted: false,
  /** The first moves of a win that a script was given at the opening. Playing them is help. */
  givenLine: '',
  /** It came to a dead end before any undo, hint or solver, so it is an unaided loss whatever followed. */
  stuckUnaided: false,
};

export const PLAY_DEFAULTS = {
  ...ENTRY_DEFAULTS,
  ...MOVES_DEFAULTS,
  suits: 1 as Level,
  /** When it was dealt or last played, in milliseconds since 1970; 0 if that is not known. */
  playedAt: 0,
  /** Its place in the order of results: when it began or ended, but later than all that the browser knew of. 0 never counts. */
  countedAt: 0,
  /** The date, in days since 1970, whose daily deal this is; otherwise 0. */
  day: 0,
  grade: '' as Grade | '',
  /** A move has been made. */
  begun: false,
  /** It came from a text, so it never counts. */
  imported: false,
  /** How often its moves have changed, by a move, an undo or a restart. */
  edits: 0,
  /** The id of the play that this one was copied from, and that play's `edits` at the time. */
  parent: '',
  parentEdits: 0,
  /** The id of the old totals that have counted it already. */
  balance: '',
  /** The tab that last changed its moves. It never leaves this browser, so it is empty in another browser's play. */
  writer: '',
};

/**
 * One browser's history of one game: the moves, and the facts that they do not tell. Its id is the game's,
 * a slash, and a name of its own.
 */
export type Play = Readonly<typeof PLAY_DEFAULTS & { win?: Ending | undefined; loss?: Ending | undefined }>;

export const gameIdOf = ({ id }: Pick<Play, 'id'>): string => id.slice(0, id.lastIndexOf('/'));

/** A daily and a link's game are found by their level and number, so every route leads to the one game. */
export const idOfDeal = (suits: Level, deal: number): string => `deal-${suits}-${deal}`;

export const isByNumber = (play: Play): boolean => /^deal-\d-\d+$/.test(gameIdOf(play));

export type Status = 'unplayed' | 'under-way' | 'won' | 'lost';

/** A play that was given up stays lost, even if it is played on and won. */
export function statusOf({ begun, loss, win }: Play): Status {
  if (loss) return 'lost';
  if (win) return 'won';
  return begun ? 'under-way' : 'unplayed';
}

export const isUnderWay = (play: Play): boolean => statusOf(play) === 'under-way';

export const isFinished = ({ loss, win }: Play): boolean => !!(loss ?? win);

/** Whether replacing it would be a loss. A daily waits instead. */
export const isAtStake = (play: Play): boolean => isUnderWay(play) && !play.imported && !play.day;

/** Whether its result is still to be counted. */
export const canStillCount = (play: Play): boolean => !play.imported && !isFinished(play);

export const isUnaided = ({ usedUndo, hints, assisted }: Play): boolean => !usedUndo && !hints && !assisted;

/** Dealt, and nothing more: there is nothing in it to keep. Help is worth keeping in a game that can be found again. */
export const isUntouched = (play: Play): boolean =>
  !play.begun && !play.imported && (!isByNumber(play) || (isUnaided(play) && !play.givenLine));

export const gradeOf = ({ grade, suits, deal }: Play): Grade | undefined => grade || listedGrade(suits, deal);

/** When it was last played. Format 1 knew only a daily's date. */
export const dateOf = ({ playedAt, day }: Play): number => playedAt || day * DAY_MS;

export const endingOf = (play: Play): Ending => ({
  ...readLike(ENDING_DEFAULTS, play)!,
  runs: play.isCleared ? RUNS_TO_WIN : (gameOf(play)?.now.table.runs.length ?? 0),
  usedHint: play.hints > 0,
});

export const moveFieldsOf = (
  game: Game,
): Pick<Play, 'text' | 'shuffles' | 'suits' | 'deal' | 'score' | 'moveCount' | 'isCleared'> => ({
  text: formatGame(game),
  shuffles: game.stackMoves.map((span) => span.join('-')).join(' '),
  suits: game.suits,
  deal: game.deal,
  score: game.now.score,
  moveCount: game.now.moveCount,
  isCleared: isWon(game.now.table),
});

export function newPlay(facts: Partial<Play>): Play {
  const writer = randomId();
  return { ...PLAY_DEFAULTS, id: `${writer}/`, version: 1, writer, ...facts };
}

/** Checks a play's fields but not its moves, which is enough for a list. */
export function skimPlay(value: unknown): Play | undefined {
  const play: { -readonly [Name in keyof Play]: Play[Name] } | undefined = readEntry(PLAY_DEFAULTS, value);
  if (!play?.id.includes('/') || !isLevel(play.suits) || play.day > LAST_DAY) return undefined;
  if (play.grade && !isGrade(play.grade)) return undefined;
  for (const name of ['win', 'loss'] as const) {
    if (play[name] === undefined) continue;
    const ending = readLike(ENDING_DEFAULTS, play[name]);
    if (!ending || ending.runs > RUNS_TO_WIN) return undefined;
    play[name] = ending;
  }
  return play;
}

/** Replays a play's moves. Gives nothing if they are damaged, or have been dropped. */
export function gameOf({ text, shuffles }: Play): Game | undefined {
  const game = parseGame(text);
  const spans = shuffles.split(' ').map((span) => span.split('-', 2).map(Number) as unknown as Span);
  return 'problem' in game ? undefined : { ...game, stackMoves: spans.filter(([start, end]) => start < end) };
}

/** Replays the moves too, so a play that comes back holds a legal game, or none. */
export function readPlay(value: unknown): Play | undefined {
  const play = skimPlay(value);
  if (!play?.text) return play;
  const game = gameOf(play);
  return game && { ...play, ...moveFieldsOf(game) };
}
