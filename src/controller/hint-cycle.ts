import { type HintTrail, trailAfter, searchTrail, searchLines } from '../advice/hint-trail.js';
import { firstMoveOf, type HintLine } from '../advice/hint-line.js';
import type { Game } from '../engine/game.js';
import { sameMove } from '../engine/moves.js';
import { type Search, shared } from '../engine/search.js';
import type { Change } from './news.js';

/** Offers each hint for a position in turn, and keeps to a hint's line while the player does. */
export class HintCycle {
  #game!: Game;
  /** Missing until it is known, or has been worked out. */
  #trail: HintTrail | undefined;
  /** The hints that the player has been shown here, the latest first. */
  #shown: HintLine[] = [];
  #presses = 0;
  #latestAnswered = 0;
  all!: () => Search<HintLine[]>;

  get kept(): HintLine | undefined {
    return this.#trail?.kept;
  }

  follow({ cause, outcome }: Change, game: Game): void {
    const before = cause === 'move' ? this.#trail : undefined;
    this.#trail = before && trailAfter(before, this.#shown, this.#game.now.table, outcome!);
    this.#game = game;
    this.#shown = this.kept ? [this.kept] : [];
    this.#presses = this.#latestAnswered = 0;
    this.all = shared(this.#searchAll());
  }

  /** Takes a line from elsewhere as the one that the player is following. */
  offer(line: HintLine): void {
    this.#trail = { kept: line, trail: [] };
    this.#shown = [line];
  }

  *next(): Search<HintLine | undefined> {
    const press = this.#presses++;
    const lines = !press && this.kept ? [this.kept] : yield* this.all();
    // Presses share one search, and an earlier one may hear of its end after a later one.
    this.#latestAnswered = Math.max(this.#latestAnswered, press);
    const line = lines[this.#latestAnswered % lines.length];
    if (line) this.#shown = [...new Set([line, ...this.#shown])];
    return line;
  }

  *#searchAll(): Search<HintLine[]> {
    const { kept, trail } = (this.#trail ??= yield* searchTrail(this.#game));
    const lines = yield* searchLines(this.#game.now.table, trail);
    return kept ? [kept, ...lines.filter((line) => !sameMove(firstMoveOf(line), firstMoveOf(kept)))] : lines;
  }
}
