import { FULL } from '../advice/effort.js';
import { searchGrade } from '../coach/grading.js';
import { searchPlayout } from '../coach/playout.js';
import type { Game } from '../engine/game.js';
import { type Grade, listedGrade } from '../engine/grades.js';
import type { Search } from '../engine/search.js';
import { isWon } from '../engine/table.js';
import { unlessCancelled } from './cancelling.js';
import type { Slicer } from './slicer.js';

/** What is known of a game's cards, however they were played. */
export interface Rating {
  readonly grade?: Grade | undefined;
  /** How the hints do on them, which is told once the game has ended. */
  readonly spider?: { readonly isWon: boolean; readonly moveCount: number; readonly runs: number };
}

/** Grading takes up to a second of searching, which the first frames and the first move should not share. */
const GRADING_DELAY_MS = 800;

/** Finds out, in the background, a daily's grade and how the hints do on the game's cards. */
export class DealRating {
  #game: Game | undefined;
  #rating: Rating = {};
  #asked = new Set<keyof Rating>();
  #searches = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly slicer: Slicer,
    private readonly onNews: () => void,
  ) {}

  /** Gives what is known, and starts to look for what is wanted. */
  appraise(game: Game, { isDaily, isOver }: { isDaily: boolean; isOver: boolean }): Rating {
    if (game.opening !== this.#game?.opening) {
      this.stop();
      this.#game = game;
      this.#rating = { grade: listedGrade(game.suits, game.deal) };
    }
    if (isDaily && this.#isNewlyAsked('grade'))
      this.#timer = setTimeout(() => this.#run(this.#grading(game)), GRADING_DELAY_MS);
    if (isOver && this.#isNewlyAsked('spider')) this.#run(this.#playing(game));
    return this.#rating;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#searches.abort();
    this.#searches = new AbortController();
    this.#asked.clear();
  }

  #isNewlyAsked(fact: keyof Rating): boolean {
    return !this.#rating[fact] && !this.#asked.has(fact) && !!this.#asked.add(fact);
  }

  *#grading({ suits, deal }: Game): Search<Rating> {
    return { grade: yield* searchGrade(suits, deal) };
  }

  *#playing({ opening }: Game): Search<Rating> {
    const { table, moveCount } = yield* searchPlayout(opening, { effort: FULL });
    return { spider: { isWon: isWon(table), moveCount, runs: table.runs.length } };
  }

  #run(search: Search<Rating>): void {
    void unlessCancelled(this.#searches.signal, async (signal) => {
      const found = await this.slicer.run(() => search, signal);
      signal.throwIfAborted();
      this.#rating = { ...this.#rating, ...found };
      this.onNews();
    });
  }
}
