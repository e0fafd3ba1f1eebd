import { msToMidnight } from '../../controller/dealing.js';
import type { Snapshot } from '../../controller/snapshot.js';

const MINUTE_MS = 60_000;

/** Asks for a drawing at midnight, and each minute while a daily's result counts down to it. */
export class DayWatch {
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly redraw: () => void) {}

  get isWatching(): boolean {
    return this.#timer !== undefined;
  }

  follow({ outlook, play }: Snapshot): void {
    const isCountingDown = play.day && outlook !== 'playing';
    this.stop();
    this.#timer = setTimeout(this.redraw, Math.min(msToMidnight(), isCountingDown ? MINUTE_MS : Infinity));
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
