import { type Hint, searchHints } from '../advice/hints.js';
import type { Step } from '../engine/game.js';
import { sameMove } from '../engine/moves.js';
import { type Sight, sightOf } from '../engine/table.js';
import type { Slicer } from './slicer.js';
import type { Change } from './snapshot.js';

/** Offers each hint for a position in turn, and keeps to a hint's line while the player does. */
export class Hinter {
  /** The rest of a line that the player is following. Asking afresh at each move could go in circles. */
  #kept: Hint | undefined;
  #offered: Hint[] = [];
  /** The positions that following hints has led through since the last card was seen. No hint returns to one. */
  #trail: Sight[] = [];
  #search: { signal: AbortSignal; ideas: Promise<Hint[]> } | undefined;
  #presses = 0;

  constructor(private readonly slicer: Slicer) {}

  follow({ cause }: Change, { before, outcome }: Step): void {
    const followed = this.#offered.find(
      ({ moves }) => cause === 'move' && sameMove(moves[0]!, outcome!.move),
    );
    const canBeReversed = outcome?.move.type === 'move' && !outcome.turned.length && !outcome.finished.length;
    this.#trail = followed && canBeReversed ? [...this.#trail, sightOf(before!.table)] : [];
    const rest = followed?.moves.slice(1);
    this.#kept = rest?.length ? { reason: followed!.reason, moves: rest } : undefined;
    this.#offered = this.#kept ? [this.#kept] : [];
    this.#presses = 0;
  }

  /** Every hint, best first. The search is made once for each position's signal. */
  async all({ table }: Step, signal: AbortSignal): Promise<Hint[]> {
    const kept = this.#kept;
    if (this.#search?.signal !== signal) {
      const trail = this.#trail;
      this.#search = { signal, ideas: this.slicer.run(() => searchHints(sightOf(table), trail), signal) };
    }
    const ideas = await this.#search.ideas;
    signal.throwIfAborted();
    return kept ? [kept, ...ideas.filter(({ moves }) => !sameMove(moves[0]!, kept.moves[0]!))] : ideas;
  }

  async next(step: Step, signal: AbortSignal): Promise<Hint | 'none'> {
    const press = this.#presses++;
    if (press || !this.#kept) this.#offered = await this.all(step, signal);
    return this.#offered[press % this.#offered.length] ?? 'none';
  }
}
