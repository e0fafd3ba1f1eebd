import { type Level, LEVELS } from '../engine/cards.js';
import { isFields, readLike } from './format.js';
import type { Result } from './results.js';

const RECENT_RESULTS = 100;

/** A best of 0 means that there is none yet. */
export const NO_TOTALS = {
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
  // Of play with no undo, hint or solver. A game with aid is neither won nor lost here, but ends the streak.
  unaidedWon: 0,
  unaidedLost: 0,
  unaidedStreak: 0,
  bestUnaidedStreak: 0,
};

/** The figures of some games at one level, in the order of their ending. */
export type Totals = Readonly<typeof NO_TOTALS>;
export type Statistics = Readonly<Record<Level, Totals>>;

export const forEachLevel = <Value>(make: (suits: Level) => Value): Record<Level, Value> => ({
  1: make(1),
  2: make(2),
  4: make(4),
});

/** Only an unassisted win earns streaks and bests. A dead end before any aid is an unaided loss, whatever followed. */
export function totalsOf(result: Result): Totals {
  const { assisted, outcome, stuckUnaided, usedHint, usedUndo } = result;
  if (outcome === 'under-way') return { ...NO_TOTALS, played: 1 };
  const won = Number(outcome === 'won');
  const honoured = assisted ? 0 : won;
  const isUnaided = !usedUndo && !usedHint && !assisted;
  const unaidedWon = isUnaided && !stuckUnaided ? won : 0;
  return {
    played: 1,
    won,
    lost: 1 - won,
    wonWithoutUndo: usedUndo ? 0 : won,
    streak: honoured,
    bestStreak: honoured,
    bestScore: honoured && result.score,
    fewestMoves: honoured && result.moveCount,
    bestTime: honoured && Math.max(result.time, 1),
    recent: won ? (assisted ? 'A' : 'W') : 'L',
    unaidedWon,
    unaidedLost: Number(stuckUnaided || (isUnaided && !won)),
    unaidedStreak: unaidedWon,
    bestUnaidedStreak: unaidedWon,
  };
}

/** The lower of two bests, either of which may be none. */
const lowest = (one: number, other: number): number => (one && other ? Math.min(one, other) : one || other);

/** The figures of some games, and then some more. */
export function followedBy(first: Totals, then: Totals): Totals {
  const streak = then.streak + (then.lost ? 0 : first.streak);
  const unaidedStreak =
    then.unaidedStreak + (then.unaidedWon < then.won + then.lost ? 0 : first.unaidedStreak);
  return {
    played: first.played + then.played,
    won: first.won + then.won,
    lost: first.lost + then.lost,
    wonWithoutUndo: first.wonWithoutUndo + then.wonWithoutUndo,
    streak,
    bestStreak: Math.max(first.bestStreak, then.bestStreak, streak),
    bestScore: Math.max(first.bestScore, then.bestScore),
    fewestMoves: lowest(first.fewestMoves, then.fewestMoves),
    bestTime: lowest(first.bestTime, then.bestTime),
    recent: (first.recent + then.recent).slice(-RECENT_RESULTS),
    unaidedWon: first.unaidedWon + then.unaidedWon,
    unaidedLost: first.unaidedLost + then.unaidedLost,
    unaidedStreak,
    bestUnaidedStreak: Math.max(first.bestUnaidedStreak, then.bestUnaidedStreak, unaidedStreak),
  };
}

/** The share of finished games that had been won, after each recent result. */
export function winRateHistory({ won, lost, recent }: Totals): number[] {
  let ended = won + lost - recent.length;
  let wins = won - recent.replaceAll('L', '').length;
  return [...recent].map((mark) => (wins += Number(mark !== 'L')) / ++ended);
}

export function readStatistics(value: unknown): Statistics | undefined {
  const levels = forEachLevel((suits) => readLike(NO_TOTALS, isFields(value) ? value[suits] : undefined));
  const isSound = (totals?: Totals): boolean =>
    !!totals &&
    /^[WAL]{0,100}$/.test(totals.recent) &&
    winRateHistory(totals).every((rate) => rate >= 0 && rate <= 1);
  return LEVELS.every((suits) => isSound(levels[suits])) ? (levels as Statistics) : undefined;
}
