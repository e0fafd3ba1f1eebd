import { type Hint, searchHints } from '../advice/hints.js';
import { sameMove } from '../engine/moves.js';
import { sightOf } from '../engine/table.js';
import type { Change, Controller } from './controller.js';
import type { Slicer } from './slicer.js';

/** Offers each hint for a position in turn, and keeps to a hint's line while the player does. */
export class Hinter {
  /** The rest of a line that the player is following. Asking afresh at each move could go in circles. */
  #kept: Hint | undefined;
  #offered: Hint[] = [];
  #search: Promise<Hint[] | undefined> | undefined;
  #presses = 0;
  #position = new AbortController();

  constructor(
    private readonly controller: Controller,
    private readonly slicer: Slicer,
  ) {
    controller.on('change', (change) => this.#follow(change));
    controller.on('close', () => this.cancel());
  }

  /** The next hint; `null` if there is none, and nothing if the position changed meanwhile. */
  async next(): Promise<Hint | null | undefined> {
    const table = this.controller.record?.game.now.table;
    if (!table) return undefined;
    if (this.controller.state!.status !== 'playing') return null;
    const kept = this.#kept;
    const press = this.#presses++;
    let hints = kept ? [kept] : [];
    if (press || !kept) {
      const { signal } = this.#position;
      const found = await (this.#search ??= this.slicer.run(() => searchHints(sightOf(table)), signal));
      if (!found || signal.aborted) return undefined;
      hints = [...hints, ...found.filter(({ moves }) => !kept || !sameMove(moves[0]!, kept.moves[0]!))];
    }
    this.#offered = hints;
    return hints[press % hints.length] ?? null;
  }

  cancel(): void {
    this.#position.abort();
    this.#position = new AbortController();
    this.#search = undefined;
    this.#presses = 0;
  }

  #follow({ cause, outcome }: Change): void {
    const followed =
      cause === 'move' && this.#offered.find(({ moves }) => sameMove(moves[0]!, outcome!.move));
    this.#kept =
      followed && followed.moves.length > 1 ? { ...followed, moves: followed.moves.slice(1) } : undefined;
    this.#offered = this.#kept ? [this.#kept] : [];
    this.cancel();
  }
}
