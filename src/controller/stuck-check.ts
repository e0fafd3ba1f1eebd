import { isStuck, searchStuck } from '../advice/stuck.js';
import type { Step } from '../engine/game.js';
import { isWon, sightOf } from '../engine/table.js';
import type { Slicer } from './slicer.js';
import type { Change, Outlook } from './snapshot.js';

/** Tells whether the game can go on, without seeing a hidden card. */
export class StuckCheck {
  #outlook: Outlook = 'playing';
  #provedStuck = new WeakSet<Step>();

  constructor(private readonly slicer: Slicer) {}

  get outlook(): Outlook {
    return this.#outlook;
  }

  /** The quick check, which is all that a move waits for. */
  follow({ cause }: Change, step: Step): void {
    const { before, outcome, table } = step;
    const isProved = [step, before].some((known) => known && this.#provedStuck.has(known));
    // The notice stays up while it is checked again, or it would blink at every shuffle.
    const isStillBlocked =
      this.#outlook === 'no-way-on' &&
      cause === 'move' &&
      !outcome!.turned.length &&
      !outcome!.finished.length;
    if (isWon(table)) this.#outlook = 'won';
    else if (isProved || isStuck(sightOf(table))) this.#prove(step);
    else this.#outlook = isStillBlocked ? 'no-way-on' : 'playing';
  }

  /** The thorough check. Resolves to whether it has changed the outlook. */
  async lookFurther(step: Step, hasHint: () => Promise<boolean>, signal: AbortSignal): Promise<boolean> {
    const before = this.#outlook;
    if (step.table.stock.length || before === 'won' || before === 'stuck') return false;
    const found = await this.slicer.run(() => searchStuck(sightOf(step.table)), signal);
    if (found === 'stuck') this.#prove(step);
    else this.#outlook = found === 'open' || (await hasHint()) ? 'playing' : 'no-way-on';
    return this.#outlook !== before;
  }

  #prove(step: Step): void {
    this.#provedStuck.add(step);
    this.#outlook = 'stuck';
  }
}
