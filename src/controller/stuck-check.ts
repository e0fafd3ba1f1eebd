import { isStuck, searchStuck } from '../advice/stuck.js';
import type { Step } from '../engine/game.js';
import type { Search } from '../engine/search.js';
import { isWon, sightOf } from '../engine/table.js';
import type { Change } from './news.js';

/** `no-way-on` is a table that is not proved stuck, but for which there is no hint either. */
export type Outlook = 'playing' | 'stuck' | 'won' | 'no-way-on';

export const isDeadEnd = (outlook: Outlook): boolean => outlook === 'stuck' || outlook === 'no-way-on';

/** Tells whether the game can go on, without seeing a hidden card. */
export class StuckCheck {
  #outlook: Outlook = 'playing';
  #provedStuck = new WeakSet<Step>();

  get outlook(): Outlook {
    return this.#outlook;
  }

  /** The quick check, which is all that a move waits for. */
  follow({ cause }: Change, step: Step): void {
    const { before, outcome, table } = step;
    const isProved = [step, before].some((known) => known && this.#provedStuck.has(known));
    // The notice stays up while it is checked again, or it would blink at every idle move.
    const isStillBlocked =
      this.#outlook === 'no-way-on' &&
      cause === 'move' &&
      !outcome!.turned.length &&
      !outcome!.finished.length;
    if (isWon(table)) this.#outlook = 'won';
    else if (isProved || isStuck(sightOf(table))) this.#prove(step);
    else this.#outlook = isStillBlocked ? 'no-way-on' : 'playing';
  }

  /** The thorough check, for a table with no stock. */
  *search({ table }: Step, hints: Search<unknown[]>): Search<Outlook> {
    if (this.#outlook === 'won' || this.#outlook === 'stuck') return this.#outlook;
    const found = yield* searchStuck(sightOf(table));
    if (found === 'stuck') return found;
    return found === 'open' || (yield* hints).length ? 'playing' : 'no-way-on';
  }

  /** Takes in what the thorough check has found. Gives whether that has changed the outlook. */
  settle(outlook: Outlook, step: Step): boolean {
    const isNews = outlook !== this.#outlook;
    if (outlook === 'stuck') this.#prove(step);
    else this.#outlook = outlook;
    return isNews;
  }

  #prove(step: Step): void {
    this.#provedStuck.add(step);
    this.#outlook = 'stuck';
  }
}
