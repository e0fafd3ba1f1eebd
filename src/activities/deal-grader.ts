import { searchGrade } from '../coach/grading.js';
import type { Context } from '../controller/activity.js';
import { after, Cancellation } from '../controller/cancelling.js';
import type { Grade } from '../engine/grades.js';
import { gameIdOf, gradeOf, type Play } from '../storage/play.js';

/** Grading takes up to a second of searching, which the first frames and the first move should not share. */
const GRADING_DELAY_MS = 800;

/** Finds out, in the background, a daily's grade, and notes it in its play. */
export class DealGrader {
  /** The id of the game on the table, once its grade has been asked for. */
  #asked: string | undefined;
  #search = new Cancellation();
  /** The games in a list are graded one after another. */
  #lastListed = Promise.resolve<Grade | undefined>(undefined);

  constructor(private readonly context: Context) {}

  /** Is told which game is on the table, if any. */
  follow(play: Play | undefined): void {
    const id = play?.day && !gradeOf(play) ? gameIdOf(play) : undefined;
    if (id === this.#asked) return;
    this.#asked = id;
    this.#search.cancel();
    const { signal } = this.#search;
    if (id) after(GRADING_DELAY_MS, signal, () => void this.#grade(play!, signal));
  }

  async gradeListed(play: Play, signal: AbortSignal): Promise<Grade | undefined> {
    if (gradeOf(play) ?? !play.day) return gradeOf(play);
    return (this.#lastListed = this.#lastListed.then(() => this.#grade(play, signal)));
  }

  #grade(play: Play, signal: AbortSignal): Promise<Grade | undefined> {
    const { game, slicer } = this.context;
    return slicer.run(searchGrade(play.suits, play.deal), signal, (grade) =>
      game.updatePlay({ grade }, play),
    );
  }
}
