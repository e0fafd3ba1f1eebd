import { type Level, LEVELS } from '../engine/cards.js';
import { isFields, readLike } from './format.js';
import type { Ending, Status } from './play.js';
import { isUnaidedEnding, type Result } from './results.js';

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

/** The lower of two bests, either of which may be none. */
const lowest = (one: number, other: number): number => (one && other ? Math.min(one, other) : one || other);

export type Bests = Pick<Totals, 'bestScore' | 'fewestMoves' | 'bestTime'>;

export const bestOf = (a: Bests, b: Bests): Bests => ({
  bestScore: Math.max(a.bestScore, b.bestScore),
  fewestMoves: lowest(a.fewestMoves, b.fewestMoves),
  bestTime: lowest(a.bestTime, b.bestTime),
});

/** Only an unassisted win sets a best. */
export function bestsIn(wins: readonly Ending[]): Bests {
  let bests = { bestScore: 0, fewestMoves: 0, bestTime: 0 };
  for (const { assisted, score, moveCount, time } of wins)
    if (!assisted) bests = bestOf(bests, { bestScore: score, fewestMoves: moveCount, bestTime: time || 1 });
  return bests;
}

/** Only an unassisted win makes a streak longer. A dead end before any aid is an unaided loss, whatever followed. */
export function totalsOf({ status, ending, wins }: Result): Totals {
  if (status === 'under-way') return { ...NO_TOTALS, played: 1 };
  const { assisted, stuckUnaided } = ending;
  const { bestScore, fewestMoves, bestTime } = bestsIn(wins);
  const won = Number(status === 'won');
  const streak = assisted ? 0 : won;
  const isUnaided = isUnaidedEnding(ending);
  const unaidedWon = isUnaided && !stuckUnaided ? won : 0;
  return {
    played: 1,
    won,
    lost: 1 - won,
    wonWithoutUndo: Number(wins.some(({ usedUndo }) => !usedUndo)),
    streak,
    bestStreak: streak,
    bestScore,
    fewestMoves,
    bestTime,
    recent: won ? (assisted ? 'A' : 'W') : 'L',
    unaidedWon,
    unaidedLost: Number(stuckUnaided || (isUnaided && !won)),
    unaidedStreak: unaidedWon,
    bestUnaidedStreak: unaidedWon,
  };
}

/** Takes one game out of old totals, because it is counted elsewhere. Only its number and its last mark are known. */
export function withoutGame(totals: Totals, status: Status): Totals {
  const { played, won, lost, recent } = totals;
  if (status === 'won')
    return { ...totals, played: played - 1, won: won - 1, recent: recent.replace(/[WA](L*)$/, '$1') };
  if (status === 'lost')
    return { ...totals, played: played - 1, lost: lost - 1, recent: recent.replace(/L([WA]*)$/, '$1') };
  return { ...totals, played: played - 1 };
}

/** The figures of some games, and then some more. */
export function followedBy(first: Totals, then: Totals): Totals {
  const { bestScore, fewestMoves, bestTime } = bestOf(first, then);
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
    bestScore,
    fewestMoves,
    bestTime,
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
