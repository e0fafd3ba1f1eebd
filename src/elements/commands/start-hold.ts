import type { Controller } from '../../controller/controller.js';
import type { Page } from './page.js';

const LONGEST_HOLD_MS = 60_000;

/** Lets the page hold back a game that the player has asked for. */
export class StartHold {
  #hold: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly page: Page,
    private readonly controller: Pick<Controller, 'state'>,
    private readonly onHold: () => void,
  ) {}

  get isHolding(): boolean {
    return this.#hold !== undefined;
  }

  start(begin: () => unknown): void {
    const holds = this.page.announceStart();
    if (!this.controller.state) return;
    if (!holds.length) return void begin();
    const release = (): void => {
      if (this.#hold !== hold) return;
      this.cancel();
      begin();
    };
    const hold = (this.#hold = setTimeout(release, LONGEST_HOLD_MS));
    void Promise.allSettled(holds).then(release);
    this.onHold();
  }

  /** For when the page has put another game on the table, or taken the element away. */
  cancel(): void {
    if (!this.isHolding) return;
    clearTimeout(this.#hold);
    this.#hold = undefined;
    this.onHold();
  }
}
