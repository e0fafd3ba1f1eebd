import { FULL } from '../advice/effort.js';
import { searchGrade } from '../coach/grading.js';
import { type Ending, searchPlayout } from '../coach/playout.js';
import type { Game } from '../engine/game.js';
import { type Grade } from '../engine/grades.js';
import { type Search, shared } from '../engine/search.js';
import type { Table } from '../engine/table.js';
import { type GameRecord, gradeOf } from '../storage/game-record.js';
import type { Actions } from './actions.js';
import { after, Cancellation } from './cancelling.js';
import type { Slicer } from './slicer.js';

/** What is known of a game's cards, however they were played. */
export interface Rating {
  readonly grade?: Grade | undefined;
  /** How the hints do on them, which is told once the game has ended. */
  readonly hints?: Ending;
}

/** Grading takes up to a second of searching, which the first frames and the first move should not share. */
const GRADING_DELAY_MS = 800;

const hintsGames = new WeakMap<Table, () => Search<Ending>>();

/** How the hints do from an opening. They play it once, whoever asks. */
export function searchHintsGame(opening: Table): Search<Ending> {
  if (!hintsGames.has(opening)) hintsGames.set(opening, shared(searchPlayout(opening, { effort: FULL })));
  return hintsGames.get(opening)!();
}

/** Finds out, in the background, a daily's grade and how the hints do on the game's cards. */
export class DealRating {
  rating: Rating = {};
  #game: Game | undefined;
  #asked = new Set<keyof Rating>();
  #searches = new Cancellation();
  /** For the games in a list, which are graded one after another. */
  #listed = new Cancellation();
  #lastListed = Promise.resolve<Grade | undefined>(undefined);

  constructor(
    private readonly actions: Actions,
    private readonly slicer: Slicer,
    private readonly onGraded: (record: GameRecord, grade: Grade) => void,
  ) {}

  /** Starts to look for what is wanted. */
  follow(game: Game, { record, isOver }: { record: GameRecord; isOver: boolean }): void {
    const { opening } = game;
    if (opening !== this.#game?.opening) {
      this.stop();
      this.#game = game;
      this.rating = { grade: gradeOf(record) };
    }
    const { signal } = this.#searches;
    const seek = (search: Search<void>): void => void this.slicer.run(search, signal);
    if (record.day && this.#isNewlyAsked('grade'))
      after(GRADING_DELAY_MS, signal, () => seek(this.#learn('grade', this.#searchGrade(record))));
    if (isOver && this.#isNewlyAsked('hints')) seek(this.#learn('hints', searchHintsGame(opening)));
  }

  async gradeOf(record: GameRecord): Promise<Grade | undefined> {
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
    this.#asked.clear();
  }

  #isNewlyAsked(fact: keyof Rating): boolean {
    return !this.rating[fact] && !this.#asked.has(fact) && !!this.#asked.add(fact);
  }

  *#searchGrade(record: GameRecord): Search<Grade> {
    const grade = yield* searchGrade(record.suits, record.deal);
    this.onGraded(record, grade);
    return grade;
  }

  *#learn<Fact extends keyof Rating>(fact: Fact, search: Search<Rating[Fact]>): Search<void> {
    const found = yield* search;
    this.rating = { ...this.rating, [fact]: found };
    this.actions.tell();
  }
}
