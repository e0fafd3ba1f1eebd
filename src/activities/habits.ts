import { type Fault, FAULTS } from '../coach/faults.js';
import { type Findings, mistakesIn, searchReview } from '../coach/review.js';
import type { Context } from '../controller/activity.js';
import type { Game } from '../engine/game.js';
import type { Search } from '../engine/search.js';
import { dateOf, gameIdOf, gameOf, type Play, isFinished } from '../storage/play.js';
import { MOST, type Practice, type Study } from '../storage/practice.js';
import { searchOwnPuzzles } from './saved-puzzles.js';

const RECENT_GAMES = 20;

/** The fault that a player makes most. */
export interface Habit {
  readonly fault: Fault;
  readonly times: number;
  readonly games: number;
}

export function habitIn(all: readonly Study[]): Habit | undefined {
  const studies = all.slice(0, RECENT_GAMES);
  const timesOf = (fault: Fault): number => studies.reduce((sum, study) => sum + study[fault], 0);
  const fault = [...FAULTS].sort((a, b) => timesOf(b) - timesOf(a))[0]!;
  return timesOf(fault) ? { fault, times: timesOf(fault), games: studies.length } : undefined;
}

/** What is kept of a review: the count of each fault, the accuracy, and the mistakes that make puzzles. */
export function* searchStudy(game: Game, play: Play, reviewed?: Findings): Search<Partial<Practice>> {
  const findings = reviewed ?? (yield* searchReview(game.opening, game.moves.slice(0, game.now.moveCount)));
  const mistakes = mistakesIn(findings).map(({ mistake }) => mistake);
  const counts = FAULTS.map(
    (fault) => [fault, mistakes.filter((mistake) => mistake.fault === fault).length] as const,
  );
  const study = { game: gameIdOf(play), playedAt: dateOf(play), ...Object.fromEntries(counts) };
  return {
    chances: yield* searchOwnPuzzles(game, play, mistakes),
    studies: [{ ...study, accuracy: findings.accuracy } as Study],
  };
}

/** Reviews those of the latest games that are over and have not been reviewed. `onEach` hears of each. */
export async function studyGames(
  { profile, slicer }: Context,
  signal: AbortSignal,
  { count = RECENT_GAMES, onEach }: { count?: number; onEach?: () => void },
): Promise<void> {
  const [games] = await Promise.all([profile.games(), profile.refresh()]);
  // A daily is never given up, so one that came to a dead end is as near to over as it gets.
  const isOver = (play: Play): boolean => isFinished(play) || (play.stuckUnaided && profile.offers.hint);
  const over = games.map(({ main }) => main).filter((play) => isOver(play) && !play.imported);
  for (const play of over.slice(0, count)) {
    const studies = profile.past?.practice.studies ?? [];
    const study = studies.find(({ game }) => game === gameIdOf(play));
    const isDone = study
      ? study.accuracy && study.playedAt >= dateOf(play)
      : dateOf(play) <= (studies[MOST.studies - 1]?.playedAt ?? -1);
    const game = !isDone && !signal.aborted && gameOf(play);
    if (game && (await slicer.run(searchStudy(game, play), signal, (found) => profile.addPractice(found))))
      onEach?.();
  }
}
