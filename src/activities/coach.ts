import type { Fault } from '../coach/faults.js';
import { activityOf } from '../controller/activity.js';
import { after, Cancellation, either } from '../controller/cancelling.js';
import type { Commands } from '../controller/commands.js';
import type { Controller, Extension } from '../controller/controller.js';
import type { Change } from '../controller/news.js';
import type { Grade } from '../engine/grades.js';
import type { Game } from '../engine/game.js';
import { isWon } from '../engine/table.js';
import { canStillCount, type Play } from '../storage/play.js';
import { DealGrader } from './deal-grader.js';
import { studyGames } from './habits.js';
import { Lesson } from './lesson.js';
import type { LessonName } from './lesson-tables.js';
import { PuzzleActivity, PuzzleSet } from './practice.js';
import { ReviewActivity } from './review.js';
import { SolverHelp } from './solver-help.js';

declare module '../controller/commands.js' {
  interface CommandArguments {
    reviewGame: [play: Play];
    look: [at: number];
    learn: [lesson?: LessonName];
    practice: [fault?: Fault];
  }
}

/** A win is studied only if the player is still there once the fireworks have begun to settle. */
const CELEBRATION_MS = 4000;

/** Adds the review, the lesson, practice and the solver's help to a controller. */
export class Coach implements Extension {
  readonly solver: SolverHelp;
  #grader: DealGrader;
  /** The search for the next puzzle. */
  #finding = new Cancellation();
  /** Work that is done only while nobody plays. */
  #idleWork = new Cancellation();
  #wasIdle = false;
  /** The latest set of puzzles, which goes on where it was left. */
  #set: PuzzleSet | undefined;
  #waiting: AbortSignal | undefined;

  constructor(private readonly controller: Controller) {
    this.solver = new SolverHelp(controller);
    this.#grader = new DealGrader(controller);
    controller.extend(this.solver);
    controller.extend(this);
  }

  /** A puzzle has been asked for, and is not found yet. */
  get isFinding(): boolean {
    return this.#waiting?.aborted === false;
  }

  commands(): Commands {
    const { activities, game, profile } = this.controller;
    const { play } = game.current!;
    return {
      review: !activities.hidesGame && this.canReview(play) && (() => this.#review(play)),
      reviewGame: (play) => this.canReview(play) && this.#review(play),
      backToGame: () => activities.backTo(),
      learn: (name = 'firstLesson') => this.#learn(name),
      practice:
        !profile.isDailyOnly &&
        ((fault) =>
          this.#practise(this.#set?.goesOnWith(fault) ? this.#set : new PuzzleSet(this.controller, fault))),
    };
  }

  /** A review of a game that can still count is advice, so it comes and goes with the hints. */
  canReview(play: Play): boolean {
    const { offers } = this.controller.profile;
    return offers.review && play.moveCount > 0 && (offers.hint || !canStillCount(play));
  }

  onGameChanged(change?: Change): void {
    if (change?.isCatchUp && this.controller.activities.hidesGame) return;
    // A set is of one level and one player, and another game may have changed either.
    if (!change?.outcome) this.#set = undefined;
    this.#finding.cancel();
    this.#idleWork.cancel();
    if (change?.firstWin) after(CELEBRATION_MS, this.#idleWork.signal, () => void this.study());
  }

  afterAction(): void {
    const { activities, game, isAway, isInPage, playing, profile } = this.controller;
    const isIdle = isAway || activities.hidesGame || playing.outlook === 'won';
    if (this.#wasIdle && !isIdle) this.#idleWork.cancel();
    if (!profile.offers.practice) this.#finding.cancel();
    this.#wasIdle = isIdle;
    this.#grader.follow(isInPage ? game.current?.play : undefined);
  }

  /** Brings the player's habits, accuracy and puzzles up to date. It stops when they are back at the table. */
  async study(onEach?: () => void): Promise<void> {
    const { actions, profile } = this.controller;
    this.#idleWork.cancel();
    if (profile.offers.practice)
      await actions.run(() => studyGames(this.controller, this.#idleWork.signal, { onEach }));
  }

  /** The grade of a game in a list. It is worked out only until the player is back at the table. */
  gradeOf(play: Play): Promise<Grade | undefined> {
    return this.controller.actions.run(() => this.#grader.gradeListed(play, this.#idleWork.signal));
  }

  #review(wanted: Play): Promise<void> {
    return this.controller.game.loadForReview(wanted, (game, play) => this.#beginReview(game, play));
  }

  /** While a game can still count and is not over, its review counts as a hint, and does not peek. */
  #beginReview(game: Game, play: Play): void {
    const { actions, activities, game: current, playing, profile } = this.controller;
    const isOver = game === current.current!.game && playing.outlook !== 'playing';
    const isAdvice = canStillCount(play) && !isOver;
    const peeks = profile.offers.solver && !isWon(game.now.table) && (!isAdvice || play.assisted);
    if (isAdvice) current.updatePlay({ hints: play.hints + 1 }, play);
    this.#finding.cancel();
    const review = activities.begin(
      new ReviewActivity(this.controller, game, play, (line) => playing.takeUp(line)),
    );
    void actions.run(() =>
      review.search({ isOver: !isAdvice, verdicts: peeks ? this.solver.verdicts : undefined }),
    );
  }

  #learn(name: LessonName): void {
    this.#finding.cancel();
    this.controller.activities.begin(new Lesson(this.controller, name));
  }

  async #practise(set: PuzzleSet): Promise<void> {
    const { activities, slicer } = this.controller;
    const last = activityOf(activities.list, PuzzleActivity);
    this.#set = set;
    this.#finding.cancel();
    this.#idleWork.cancel();
    const signal = last ? either(last.signal, this.#finding.signal) : this.#finding.signal;
    this.#setWaiting(signal);
    if (!last) await studyGames(this.controller, signal, { count: 1 });
    const found = await slicer.run(set.searchNext(), signal, (puzzle) => {
      this.#setWaiting(undefined);
      activities.begin(new PuzzleActivity(this.controller, puzzle, set, (set) => this.#practise(set)));
    });
    if (found && (await slicer.run(set.searchAhead(1), this.#idleWork.signal))) await this.study();
  }

  #setWaiting(signal: AbortSignal | undefined): void {
    this.#waiting = signal;
    this.controller.actions.tell();
  }
}
