import { searchGrade } from '../coach/grading.js';
import type { Game } from '../engine/game.js';
import { type Grade } from '../engine/grades.js';
import type { Search } from '../engine/search.js';
import { type Play, gradeOf } from '../storage/play.js';
import type { Actions } from './actions.js';
import { after, Cancellation } from './cancelling.js';
import type { Slicer } from './slicer.js';

/** What is known of a game's cards, however they were played. */
export interface Rating {
  readonly grade?: Grade | undefined;
}

/** Grading takes up to a second of searching, which the first frames and the first move should not share. */
const GRADING_DELAY_MS = 800;

/** Finds out, in the background, a daily's grade. */
export class DealRating {
  rating: Rating = {};
  #game: Game | undefined;
  #isAsked = false;
  #searches = new Cancellation();
  /** For the games in a list, which are graded one after another. */
  #listed = new Cancellation();
  #lastListed = Promise.resolve<Grade | undefined>(undefined);

  constructor(
    private readonly actions: Actions,
    private readonly slicer: Slicer,
    private readonly onGraded: (record: Play, grade: Grade) => void,
  ) {}

  /** Starts to look for what is wanted. */
  follow(game: Game, record: Play): void {
    const { opening } = game;
    if (opening !== this.#game?.opening) {
      this.stop();
      this.#game = game;
      this.rating = { grade: gradeOf(record) };
    }
    if (!record.day || this.rating.grade || this.#isAsked) return;
    this.#isAsked = true;
    const { signal } = this.#searches;
    after(GRADING_DELAY_MS, signal, () => void this.slicer.run(this.#learnGrade(record), signal));
  }

  async gradeOf(record: Play): Promise<Grade | undefined> {
    const { signal } = this.#listed;
    if (gradeOf(record) ?? !record.day) return gradeOf(record);
    return (this.#lastListed = this.#lastListed.then(() =>
      this.slicer.run(this.#searchGrade(record), signal),
    ));
  }

  stopListed(): void {
    this.#listed.cancel();
  }

  stop(): void {
    this.stopListed();
    this.#searches.cancel();
    this.#isAsked = false;
  }

  *#searchGrade(record: Play): Search<Grade> {
    const grade = yield* searchGrade(record.suits, record.deal);
    this.onGraded(record, grade);
    return grade;
  }

  *#learnGrade(record: Play): Search<void> {
    this.rating = { grade: yield* this.#searchGrade(record) };
    this.actions.tell();
  }
}
