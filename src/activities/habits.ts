import { type Fault, FAULTS } from '../coach/faults.js';
import { searchMissedChances, searchSlips } from '../coach/slips.js';
import { searchPassages } from '../coach/turns.js';
import type { Context } from '../controller/activity.js';
import type { Search } from '../engine/search.js';
import { dateOf, gameIdOf, gameOf, type Play, isFinished } from '../storage/play.js';
import { MOST, type Practice, type Study } from '../storage/practice.js';
import { puzzlesOf } from './saved-puzzles.js';

const CHANCES_KEPT_OF_A_GAME = 3;
/** Fewer games cannot show a trend, and a smaller change is none. */
const TREND = { fewestGames: 6, leastChange: 0.25 };

/** The fault that a player makes most. */
export interface Habit {
  readonly fault: Fault;
  readonly times: number;
  readonly games: number;
  /** The later half of the games, against the earlier. */
  readonly trend: 'rarer' | 'commoner' | 'steady' | undefined;
}

export function habitIn(studies: readonly Study[]): Habit | undefined {
  const timesIn = (some: readonly Study[], fault: Fault): number =>
    some.reduce((sum, study) => sum + study[fault], 0);
  const fault = [...FAULTS].sort((a, b) => timesIn(studies, b) - timesIn(studies, a))[0]!;
  const [times, games] = [timesIn(studies, fault), studies.length];
  if (!times) return undefined;
  if (games < TREND.fewestGames) return { fault, times, games, trend: undefined };
  const half = Math.floor(games / 2);
  const [later, earlier] = [timesIn(studies.slice(0, half), fault), timesIn(studies.slice(-half), fault)];
  const isSteady = Math.abs(later - earlier) <= Math.max(1, TREND.leastChange * earlier);
  return { fault, times, games, trend: isSteady ? 'steady' : later < earlier ? 'rarer' : 'commoner' };
}

function* searchStudy(play: Play): Search<Partial<Practice>> {
  const game = gameOf(play);
  if (!game) return {};
  const passages = yield* searchPassages(game.opening, game.moves.slice(0, game.now.moveCount));
  const missed = yield* searchMissedChances(passages, yield* searchSlips(passages));
  const counts = FAULTS.map((fault) => [fault, missed.filter((slip) => slip.fault === fault).length]);
  return {
    chances: puzzlesOf(game, play, missed.slice(0, CHANCES_KEPT_OF_A_GAME)),
    studies: [{ game: gameIdOf(play), playedAt: dateOf(play), ...Object.fromEntries(counts) } as Study],
  };
}

/** Looks through those of the latest finished games that have not been, for the chances that they missed. */
export async function studyGames(
  { profile, slicer }: Context,
  signal: AbortSignal,
  count = MOST.studies,
): Promise<void> {
  const [games] = await Promise.all([profile.games(), profile.refresh()]);
  const finished = games.map(({ main }) => main).filter((play) => isFinished(play) && !play.imported);
  for (const play of finished.slice(0, count)) {
    const studies = profile.past?.practice.studies ?? [];
    const isTooOld = dateOf(play) <= (studies[MOST.studies - 1]?.playedAt ?? -1);
    if (!isTooOld && !studies.some(({ game }) => game === gameIdOf(play)))
      await slicer.run(searchStudy(play), signal, (found) => profile.addPractice(found));
  }
}
