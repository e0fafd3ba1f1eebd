import { type Level, LEVELS } from '../engine/cards.js';
import { isFields, readLike } from './format.js';
import type { GameRecord } from './game-record.js';

const RECENT_RESULTS = 100;

/** A best of 0 means that there is none yet. */
const NO_GAMES = {
  played: 0,
  won: 0,
  lost: 0,
  wonWithoutUndo: 0,
  streak: 0,
  bestStreak: 0,
  bestScore: 0,
  fewestMoves: 0,
  bestTime: 0,
  /** The last date whose daily deal was won, and the run of dates that ends there. */
  dailyDay: 0,
  dailyStreak: 0,
  /** Oldest first: W for a win, A for an assisted win, L for a loss. */
  recent: '',
};

export type LevelStatistics = Readonly<typeof NO_GAMES>;
export type Statistics = Readonly<Record<Level, LevelStatistics>>;

export const NO_STATISTICS: Statistics = { 1: NO_GAMES, 2: NO_GAMES, 4: NO_GAMES };

/** Something to count about one game. It holds no history, so it is cheap to keep until it is saved. */
export type Tally = Omit<GameRecord, 'game'> & {
  result: 'played' | 'won' | 'lost';
  suits: Level;
  score: number;
  moveCount: number;
};

export const tallyOf = (result: Tally['result'], { game, ...facts }: GameRecord): Tally => ({
  ...facts,
  result,
  suits: game.suits,
  score: game.now.score,
  moveCount: game.now.moveCount,
});

const lowest = (best: number, value: number): number => Math.min(best || Infinity, Math.max(value, 1));

/** What only an unassisted win earns: streaks and bests. */
function honours(before: LevelStatistics, { score, moveCount, time, day }: Tally): Partial<LevelStatistics> {
  return {
    streak: before.streak + 1,
    bestStreak: Math.max(before.bestStreak, before.streak + 1),
    bestScore: Math.max(before.bestScore, score),
    fewestMoves: lowest(before.fewestMoves, moveCount),
    bestTime: lowest(before.bestTime, time),
    ...(day > before.dailyDay && { dailyDay: day, dailyStreak: dailyStreakOn(day, before) + 1 }),
  };
}

function changesOf(before: LevelStatistics, tally: Tally): Partial<LevelStatistics> {
  if (tally.result === 'played') return { played: before.played + 1 };
  const mark = tally.result === 'lost' ? 'L' : tally.assisted ? 'A' : 'W';
  const ended = {
    // A game that was begun before a reset is counted again when it ends.
    played: Math.max(before.played, before.won + before.lost + 1),
    recent: (before.recent + mark).slice(-RECENT_RESULTS),
  };
  if (tally.result === 'lost') return { ...ended, lost: before.lost + 1, streak: 0 };
  return {
    ...ended,
    won: before.won + 1,
    wonWithoutUndo: before.wonWithoutUndo + Number(!tally.usedUndo),
    ...(!tally.assisted && honours(before, tally)),
  };
}

export function count(statistics: Statistics, tally: Tally): Statistics {
  const before = statistics[tally.suits];
  return { ...statistics, [tally.suits]: { ...before, ...changesOf(before, tally) } };
}

/** A daily streak stands until a whole day goes by unwon. */
export const dailyStreakOn = (day: number, { dailyDay, dailyStreak }: LevelStatistics): number =>
  dailyDay >= day - 1 ? dailyStreak : 0;

/** The share of finished games that had been won, after each recent result. */
export function winRateHistory({ won, lost, recent }: LevelStatistics): number[] {
  let ended = won + lost - recent.length;
  let wins = won - recent.replaceAll('L', '').length;
  return [...recent].map((mark) => (wins += Number(mark !== 'L')) / ++ended);
}

function addsUp({ played, won, lost, recent }: LevelStatistics): boolean {
  if (recent.length > RECENT_RESULTS || /[^WAL]/.test(recent)) return false;
  const recentWins = recent.replaceAll('L', '').length;
  return won + lost <= played && recentWins <= won && recent.length - recentWins <= lost;
}

export function readStatistics(value: unknown): Statistics | undefined {
  if (!isFields(value)) return undefined;
  const statistics = { ...NO_STATISTICS };
  for (const suits of LEVELS) {
    const level = readLike(NO_GAMES, value[suits]);
    if (!level || !addsUp(level)) return undefined;
    statistics[suits] = level;
  }
  return statistics;
}
