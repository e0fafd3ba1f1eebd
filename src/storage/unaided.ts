import { type GameRecord, isUnaided } from './game-record.js';

const RECENT_RESULTS = 100;

/** The statistics of play with no undo, hint or solver. */
export const NO_UNAIDED_GAMES = {
  unaidedWon: 0,
  unaidedLost: 0,
  unaidedStreak: 0,
  bestUnaidedStreak: 0,
  /** Oldest first: W for a win, L for a loss, and A for a game with aid, which is neither but ends a streak. */
  unaidedRecent: '',
};

type Unaided = Readonly<typeof NO_UNAIDED_GAMES>;

function markOf(record: GameRecord): 'W' | 'L' | 'A' {
  if (record.stuckUnaided) return 'L';
  if (!isUnaided(record)) return 'A';
  return record.lost ? 'L' : 'W';
}

export function unaidedAfter(before: Unaided, finished: GameRecord): Unaided {
  const mark = markOf(finished);
  const unaidedStreak = mark === 'W' ? before.unaidedStreak + 1 : 0;
  return {
    unaidedWon: before.unaidedWon + Number(mark === 'W'),
    unaidedLost: before.unaidedLost + Number(mark === 'L'),
    unaidedStreak,
    bestUnaidedStreak: Math.max(before.bestUnaidedStreak, unaidedStreak),
    unaidedRecent: (before.unaidedRecent + mark).slice(-RECENT_RESULTS),
  };
}

/** Takes back the latest game that was not won. */
export function unaidedWithoutLoss(before: Unaided): Partial<Unaided> {
  const [, earlier = '', mark, wins = ''] = /^(.*)([LA])(W*)$/.exec(before.unaidedRecent) ?? [];
  if (!mark) return {};
  const unaidedRecent = earlier + wins;
  const unaidedStreak = unaidedRecent.split(/[LA]/).at(-1)!.length;
  return {
    unaidedLost: Math.max(0, before.unaidedLost - Number(mark === 'L')),
    unaidedStreak,
    bestUnaidedStreak: Math.max(before.bestUnaidedStreak, unaidedStreak),
    unaidedRecent,
  };
}
