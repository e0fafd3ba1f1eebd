import { type Level, LEVELS } from '../engine/cards.js';
import { isFields, PREFIX, readLike } from './format.js';
import { type GameRecord, type Standing, standingOf, type Win } from './game-record.js';
import type { Key } from './records.js';
import { NO_UNAIDED_GAMES, unaidedAfter, unaidedWithoutLoss } from './unaided.js';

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
  /** Oldest first: W for a win, A for an assisted win, L for a loss. */
  recent: '',
  ...NO_UNAIDED_GAMES,
};

export type LevelStatistics = Readonly<typeof NO_GAMES>;
export type Statistics = Readonly<Record<Level, LevelStatistics>>;

export const NO_STATISTICS: Statistics = { 1: NO_GAMES, 2: NO_GAMES, 4: NO_GAMES };

/** The lower of two bests, either of which may be none. */
const lowest = (one: number, other: number): number => (one && other ? Math.min(one, other) : one || other);

/** What only an unassisted win earns: streaks and bests. */
const honours = (before: LevelStatistics, { score, moveCount, time }: Win): Partial<LevelStatistics> => ({
  streak: before.streak + 1,
  bestStreak: Math.max(before.bestStreak, before.streak + 1),
  bestScore: Math.max(before.bestScore, score),
  fewestMoves: lowest(before.fewestMoves, moveCount),
  bestTime: lowest(before.bestTime, Math.max(time, 1)),
});

const ended = (before: LevelStatistics, mark: 'W' | 'A' | 'L'): LevelStatistics => ({
  ...before,
  // A game that was begun before a reset is counted again when it ends.
  played: Math.max(before.played, before.won + before.lost + 1),
  recent: (before.recent + mark).slice(-RECENT_RESULTS),
});

const withLoss = (before: LevelStatistics): LevelStatistics => ({
  ...ended(before, 'L'),
  lost: before.lost + 1,
  streak: 0,
});

const withWin = (before: LevelStatistics, win: Win, assisted: boolean): LevelStatistics => ({
  ...ended(before, assisted ? 'A' : 'W'),
  won: before.won + 1,
  wonWithoutUndo: before.wonWithoutUndo + Number(!win.usedUndo),
  ...(!assisted && honours(before, win)),
});

/** Takes back the latest loss, for a game that turns out to be in play in another tab. */
function withoutLoss(before: LevelStatistics): LevelStatistics {
  const latest = before.recent.lastIndexOf('L');
  if (latest < 0) return before;
  const recent = before.recent.slice(0, latest) + before.recent.slice(latest + 1);
  const streak = recent.split('L').at(-1)!.replaceAll('A', '').length;
  return {
    ...before,
    ...unaidedWithoutLoss(before),
    lost: before.lost - 1,
    recent,
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
  };
}

/** Counts what has become of a game. Only a change of standing counts, so nothing can count twice. */
export function count(statistics: Statistics, before: Standing, record: GameRecord): Statistics {
  const now = standingOf(record);
  if (now === before || record.imported) return statistics;
  let level = statistics[record.suits];
  if (before === 'unplayed') level = { ...level, played: level.played + 1 };
  if (before === 'lost') level = withoutLoss(level);
  if (now === 'lost') level = withLoss(level);
  if (now === 'won') level = withWin(level, record.win!, record.assisted);
  if (now === 'lost' || now === 'won') level = { ...level, ...unaidedAfter(level, record) };
  return { ...statistics, [record.suits]: level };
}

export const forEachLevel = <Value>(make: (suits: Level) => Value): Record<Level, Value> => ({
  1: make(1),
  2: make(2),
  4: make(4),
});

/** Format 1's statistics, which have no unaided figures, and today's as one. */
export const combined = (earlier: Statistics, later: Statistics): Statistics =>
  forEachLevel((suits) => {
    const first = earlier[suits];
    const second = later[suits];
    const streak = second.streak + (second.lost ? 0 : first.streak);
    return {
      ...second,
      played: first.played + second.played,
      won: first.won + second.won,
      lost: first.lost + second.lost,
      wonWithoutUndo: first.wonWithoutUndo + second.wonWithoutUndo,
      streak,
      bestStreak: Math.max(first.bestStreak, second.bestStreak, streak),
      bestScore: Math.max(first.bestScore, second.bestScore),
      fewestMoves: lowest(first.fewestMoves, second.fewestMoves),
      bestTime: lowest(first.bestTime, second.bestTime),
      recent: (first.recent + second.recent).slice(-RECENT_RESULTS),
    };
  });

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

export const STATISTICS: Key<Statistics> = { name: `${PREFIX}statistics`, read: readStatistics };
