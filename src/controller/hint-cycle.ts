import { searchHints } from '../advice/hints.js';
import { firstMoveOf, type HintLine, lineAfter, hintLineOf } from '../advice/hint-line.js';
import type { Step } from '../engine/game.js';
import { type Move, play, sameMove } from '../engine/moves.js';
import { type Search, shared } from '../engine/search.js';
import { type Sight, sightOf, type Table } from '../engine/table.js';
import type { Change } from './news.js';

/**
 * The positions that a move along a line leaves behind. One that takes a whole stride leaves all that the search
 * passed through, so that later hints are those by which the deal was graded.
 */
function sightsAlong(table: Table, { strides: [stride] }: HintLine, move: Move): Sight[] {
  const { detour, moves, whole } = stride!;
  const passed = whole && sameMove(whole, move) ? (detour ?? moves).slice(0, -1) : [];
  const tables = [table];
  for (const move of passed) tables.push((play(tables.at(-1)!, move) as { table: Table }).table);
  return tables.map(sightOf);
}

export function* searchLines(table: Table, trail?: readonly Sight[]): Search<HintLine[]> {
  const sight = sightOf(table);
  return (yield* searchHints(sight, trail)).map((hint) => hintLineOf(sight, hint));
}

/** Offers each hint for a position in turn, and keeps to a hint's line while the player does. */
export class HintCycle {
  /** The rest of a line that the player is following. Asking afresh at each move could go in circles. */
  #kept: HintLine | undefined;
  /** The hints that the player has been shown here, the latest first. */
  #shown: HintLine[] = [];
  /** The positions that following hints has led through since the last card was seen. No hint returns to one. */
  #trail: Sight[] = [];
  #table!: Table;
  #search!: () => Search<HintLine[]>;
  #presses = 0;

  get kept(): HintLine | undefined {
    return this.#kept;
  }

  follow({ cause, outcome }: Change, { table }: Step): void {
    const followed =
      cause === 'move' ? this.#shown.find((line) => lineAfter(line, outcome!.move)) : undefined;
    const rest = followed && lineAfter(followed, outcome!.move);
    const canBeReversed = outcome?.move.type === 'move' && !outcome.turned.length && !outcome.finished.length;
    this.#trail =
      followed && canBeReversed ? [...this.#trail, ...sightsAlong(this.#table, followed, outcome.move)] : [];
    this.#table = table;
    this.#kept = rest?.strides.length ? rest : undefined;
    this.#shown = this.#kept ? [this.#kept] : [];
    this.#presses = 0;
    this.#search = shared(searchLines(table, this.#trail));
  }

  /** Every hint, best first. */
  *all(): Search<HintLine[]> {
    const kept = this.#kept;
    const lines = yield* this.#search();
    return kept ? [kept, ...lines.filter((line) => !sameMove(firstMoveOf(line), firstMoveOf(kept)))] : lines;
  }

  /** A hint that nobody has asked for leaves the next press its turn. */
  *next({ isAsked }: { isAsked: boolean }): Search<HintLine | undefined> {
    const press = isAsked ? this.#presses++ : 0;
    const lines = !press && this.#kept ? [this.#kept] : yield* this.all();
    const line = lines[press % lines.length];
    if (line) this.#shown = [...new Set([line, ...this.#shown])];
    return line;
  }
}
