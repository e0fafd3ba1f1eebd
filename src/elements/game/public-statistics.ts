import { today } from '../../controller/dealing.js';
import type { Past } from '../../controller/profile.js';
import { streakOn } from '../../storage/dailies.js';
import { forEachLevel } from '../../storage/totals.js';

/** By the number of suits. `bestTime` is in milliseconds. */
export type GameStatistics = Record<
  1 | 2 | 4,
  Record<
    | 'played'
    | 'won'
    | 'lost'
    | 'streak'
    | 'bestStreak'
    | 'dailyStreak'
    | 'bestScore'
    | 'fewestMoves'
    | 'bestTime',
    number
  >
>;

export const publicStatistics = ({ history }: Past): GameStatistics =>
  forEachLevel((suits) => {
    const { played, won, lost, streak, bestStreak, bestScore, fewestMoves, bestTime } = history.totals(suits);
    const dailyStreak = streakOn(today(), history.dailies[suits]);
    return { played, won, lost, streak, bestStreak, dailyStreak, bestScore, fewestMoves, bestTime };
  });
