import type { Controller } from '../../controller/controller.js';
import type { AskedGame, Page } from '../page.js';

const LONGEST_HOLD_MS = 60_000;

/** Lets the page hold back, or refuse, a game that the player has asked for. */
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

  start(asked: AskedGame, begin: () => unknown): void {
    const holds = this.page.announceStart(asked);
    if (!holds || !this.controller.state) return;
    if (!holds.length) return void begin();
    const release = (isRefused?: boolean): void => {
      if (this.#hold !== hold) return;
      this.cancel();
      if (!isRefused) begin();
    };
    const hold = (this.#hold = setTimeout(() => release(), LONGEST_HOLD_MS));
    const answers = holds.map(async (promise) => (await promise) === false && release(true));
    void Promise.allSettled(answers).then(() => release());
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
