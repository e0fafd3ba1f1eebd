import { searchHints } from '../advice/hints.js';
import { firstMoveOf, type HintLine, lineAfter, hintLineOf } from '../advice/hint-line.js';
import type { Step } from '../engine/game.js';
import { type Move, play, sameMove } from '../engine/moves.js';
import { type Sight, sightOf, type Table } from '../engine/table.js';
import type { Slicer } from './slicer.js';
import type { Change } from './snapshot.js';

/**
 * The positions that a move along a lesson leaves behind. One that takes a whole stride leaves all that the search
 * passed through, so that later hints are those by which the deal was graded.
 */
function sightsAlong(table: Table, { strides: [stride] }: HintLine, move: Move): Sight[] {
  const { detour, moves, whole } = stride!;
  const passed = whole && sameMove(whole, move) ? (detour ?? moves).slice(0, -1) : [];
  const tables = [table];
  for (const move of passed) tables.push((play(tables.at(-1)!, move) as { table: Table }).table);
  return tables.map(sightOf);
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
  #search: { signal: AbortSignal; lessons: Promise<HintLine[]> } | undefined;
  #presses = 0;

  constructor(private readonly slicer: Slicer) {}

  get kept(): HintLine | undefined {
    return this.#kept;
  }

  follow({ cause, outcome }: Change, { table }: Step): void {
    const followed =
      cause === 'move' ? this.#shown.find((lesson) => lineAfter(lesson, outcome!.move)) : undefined;
    const rest = followed && lineAfter(followed, outcome!.move);
    const canBeReversed = outcome?.move.type === 'move' && !outcome.turned.length && !outcome.finished.length;
    this.#trail =
      followed && canBeReversed ? [...this.#trail, ...sightsAlong(this.#table, followed, outcome.move)] : [];
    this.#table = table;
    this.#kept = rest?.strides.length ? rest : undefined;
    this.#shown = this.#kept ? [this.#kept] : [];
    this.#presses = 0;
  }

  /** Every hint, best first. The search is made once for each position's signal. */
  async all(signal: AbortSignal): Promise<HintLine[]> {
    const kept = this.#kept;
    const sight = sightOf(this.#table);
    const trail = this.#trail;
    if (this.#search?.signal !== signal) {
      const hints = this.slicer.run(() => searchHints(sight, trail), signal);
      this.#search = { signal, lessons: hints.then((found) => found.map((hint) => hintLineOf(sight, hint))) };
    }
    const lessons = await this.#search.lessons;
    signal.throwIfAborted();
    if (!kept) return lessons;
    return [kept, ...lessons.filter((lesson) => !sameMove(firstMoveOf(lesson), firstMoveOf(kept)))];
  }

  /** The best hint, with no press counted. */
  async first(signal: AbortSignal): Promise<HintLine | undefined> {
    this.#shown = (await this.all(signal)).slice(0, 1);
    return this.#shown[0];
  }

  async next(signal: AbortSignal): Promise<HintLine | 'none'> {
    const press = this.#presses++;
    const lessons = !press && this.#kept ? [this.#kept] : await this.all(signal);
    const lesson = lessons[press % lessons.length];
    if (lesson) this.#shown = [...new Set([lesson, ...this.#shown])];
    return lesson ?? 'none';
  }
}
