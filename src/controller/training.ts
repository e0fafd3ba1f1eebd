import type { Fault } from '../coach/faults.js';
import { searchPuzzle } from '../coach/puzzle-finder.js';
import { type Gain, targetFor } from '../coach/puzzles.js';
import { gameFrom } from '../engine/game.js';
import type { Search } from '../engine/search.js';
import { canStillCount, gameIdOf, type Play } from '../storage/play.js';
import { type Chance, type Progress, progressAt } from '../storage/practice.js';
import { Cancellation } from './cancelling.js';
import { chancesOf, exerciseOf, isDue } from './chances.js';
import type { Coaching } from './coaching.js';
import type { CurrentGame } from './current-game.js';
import { exerciseFor } from './exercise.js';
import type { Habits } from './habits.js';
import { lessonAt, LESSONS } from './lessons.js';
import { type Modes, within } from './mode.js';
import type { Profile } from './profile.js';
import type { Slicer } from './slicer.js';

/** A puzzle is a chance of the player's own, or else the next of those that are found on the device. */
export interface Practising {
  readonly type: 'practising';
  readonly source: Chance | Progress;
  /** The habit that the player has asked to work on. */
  readonly fault: Fault | undefined;
}

const GOAL_FOR: Partial<Record<Fault, Gain>> = {
  'missed-run': 'finishes-run',
  'dealt-early': 'turns-card',
  'spent-space': 'empties-column',
};

interface TrainingParts {
  coaching: Coaching;
  game: CurrentGame;
  habits: Habits;
  modes: Modes;
  profile: Profile;
  slicer: Slicer;
}

/** Sets lessons and puzzles, and keeps count of how the puzzles go. */
export class Training {
  #finding = new Cancellation();
  /** How the puzzle on the table has gone so far. */
  #go = { moveCount: 0, isRetried: false, isHelped: false, isNoted: false };
  #reviewKept: unknown;

  constructor(private readonly parts: TrainingParts) {}

  learn(index: number): void {
    const { coaching, modes, profile } = this.parts;
    this.stop();
    profile.changeSettings({ introduced: true });
    if (LESSONS[index]) coaching.begin({ type: 'learning', index }, lessonAt(index));
    else modes.leave('learning');
  }

  async practise(fault?: Fault): Promise<void> {
    const { game, habits, modes, profile, slicer } = this.parts;
    const { storageKey } = game.asked;
    this.stop();
    const { signal } = this.#finding;
    if (!within(modes.current, 'practising')) await habits.study(storageKey, 1);
    const open = (await profile.games(storageKey)).map(({ main }) => main).filter(canStillCount);
    await slicer.run(this.#searchNext(open, fault), signal);
    if (!signal.aborted) await habits.study(storageKey);
  }

  /** A puzzle that is passed over has been tried. */
  next(): Promise<void> | void {
    const { current } = this.parts.modes;
    const puzzle = within(current, 'practising');
    if (!puzzle) return this.learn(within(current, 'learning')!.index + 1);
    if (!this.#go.isNoted) this.#note(puzzle, { isSolved: false });
    return this.practise(puzzle.fault);
  }

  /** Gives up looking for a puzzle. */
  stop(): void {
    this.#finding.cancel();
  }

  /** Takes in where an action has left a puzzle, or a review whose mistakes are worth keeping. */
  follow(): void {
    const { coaching, modes, profile } = this.parts;
    const { current } = modes;
    const review = within(current, 'reviewing');
    if (
      review &&
      review.progress !== 'judging' &&
      review.steps !== this.#reviewKept &&
      !review.record.imported
    ) {
      this.#reviewKept = review.steps;
      profile.addPractice({ chances: chancesOf(review.game, review.record, review.findings.mistakes) });
    }
    const [puzzle, attempt, go] = [within(current, 'practising'), within(current, 'exercise'), this.#go];
    if (!puzzle || !attempt || go.isNoted) return;
    const wasFirstTry = !go.isRetried && !go.isHelped;
    go.isRetried ||= attempt.moves.length < go.moveCount || attempt.verdict === 'missed';
    go.isHelped ||= !!coaching.advice;
    go.moveCount = attempt.moves.length;
    go.isNoted = attempt.verdict === 'reached';
    if (go.isNoted || (wasFirstTry && (go.isRetried || go.isHelped)))
      this.#note(puzzle, { isSolved: go.isNoted });
  }

  #note({ source }: Practising, { isSolved }: { isSolved: boolean }): void {
    const { isHelped, isRetried } = this.#go;
    const isOwnWork = isSolved && !isHelped;
    this.parts.profile.addPractice(
      'text' in source
        ? { chances: [{ ...source, triedAt: Date.now(), isLearnt: isOwnWork && !isRetried }] }
        : { progress: [{ ...source, seen: source.seen + 1, solved: source.solved + Number(isOwnWork) }] },
    );
  }

  /** A chance from one of the `open` games would be advice on it, and waits until that has ended. */
  *#searchNext(open: Play[], fault: Fault | undefined): Search<void> {
    const { coaching, game, profile } = this.parts;
    const { practice } = profile.past!;
    const chance = practice.chances.find(
      (chance) =>
        isDue(chance) &&
        (fault ?? chance.fault) === chance.fault &&
        !open.some((play) => gameIdOf(play) === chance.game) &&
        exerciseOf(chance),
    );
    const { suits } = game.current!.record;
    const progress = progressAt(practice, suits);
    let exercise = chance && exerciseOf(chance);
    if (!exercise) {
      const { goal, line, table } = yield* searchPuzzle({
        ...progress,
        suits,
        goal: fault && GOAL_FOR[fault],
      });
      exercise = exerciseFor(gameFrom(table).now, targetFor(goal, table), line);
    }
    this.#go = { moveCount: 0, isRetried: false, isHelped: false, isNoted: false };
    coaching.begin({ type: 'practising', source: chance ?? progress, fault }, exercise);
  }
}
