import type { Fault } from '../coach/faults.js';
import { searchPuzzle } from '../coach/puzzle-finder.js';
import { type Gain, targetFor } from '../coach/puzzles.js';
import type { Context } from '../controller/activity.js';
import type { Commands } from '../controller/commands.js';
import { gameFrom } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { Phrase } from '../messages/phrase.js';
import { canStillCount, gameIdOf, type Play } from '../storage/play.js';
import { type SavedPuzzle, type Progress, progressAt } from '../storage/practice.js';
import { Exercise } from './exercise.js';
import type { Goal } from './goals/goal.js';
import { targetGoal } from './goals/target.js';
import { goalOf, isDue } from './saved-puzzles.js';

const GAIN_FOR: Partial<Record<Fault, Gain>> = {
  'missed-run': 'finishes-run',
  'dealt-early': 'turns-card',
  'spent-space': 'empties-column',
};

/** A puzzle is one of the player's own, or else the next of those that are found on the device. */
type Source = SavedPuzzle | Progress;

/** A puzzle from one of the `games` that can still count would be advice on it, and waits until that has ended. */
export function* searchNextPuzzle(
  { game, profile }: Context,
  games: readonly Play[],
  fault?: Fault,
): Search<[Goal, Source]> {
  const { practice } = profile.past!;
  const open = games.filter(canStillCount).map(gameIdOf);
  const own = practice.chances.find(
    (chance) =>
      isDue(chance) &&
      (fault ?? chance.fault) === chance.fault &&
      !open.includes(chance.game) &&
      goalOf(chance),
  );
  if (own) return [goalOf(own)!, own];
  const { suits } = game.current!.play;
  const progress = progressAt(practice, suits);
  const { goal, line, table } = yield* searchPuzzle({ ...progress, suits, goal: fault && GAIN_FOR[fault] });
  return [targetGoal(gameFrom(table).now, targetFor(goal, table), line), progress];
}

/** A puzzle on the table, which keeps count of how it goes. */
export class PuzzleActivity extends Exercise {
  override readonly feature = 'practice';
  #isRetried = false;
  #isHelped = false;
  #isSolved = false;

  constructor(
    context: Context,
    goal: Goal,
    readonly source: Source,
    private readonly next: () => unknown,
  ) {
    super(context, goal);
  }

  override get words(): Phrase[] {
    return this.verdict === 'unfinished' && 'text' in this.source
      ? [['fromYourGame'], ...super.words]
      : super.words;
  }

  override get commands(): Commands {
    return { ...super.commands, next: () => this.#goOn() };
  }

  protected override try(moves: readonly Move[]): void {
    if (moves.length < this.moves.length) this.onProgress('missed');
    super.try(moves);
  }

  protected override onProgress(event: Exercise['verdict'] | 'helped'): void {
    if (this.#isSolved || event === 'unfinished' || event === 'judging') return;
    this.#isRetried ||= event === 'missed';
    this.#isHelped ||= event === 'helped';
    this.#isSolved = event === 'reached';
    this.#saveProgress();
  }

  /** A puzzle that is passed over has been tried. */
  #goOn(): unknown {
    if (!this.#isSolved) this.#saveProgress();
    return this.next();
  }

  #saveProgress(): void {
    const { source } = this;
    const isOwnWork = this.#isSolved && !this.#isHelped;
    this.context.profile.addPractice(
      'text' in source
        ? { chances: [{ ...source, triedAt: Date.now(), isLearnt: isOwnWork && !this.#isRetried }] }
        : { progress: [{ ...source, seen: source.seen + 1, solved: source.solved + Number(isOwnWork) }] },
    );
  }
}
