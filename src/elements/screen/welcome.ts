import type { Controller } from '../../controller/controller.js';
import type { Snapshot } from '../../controller/snapshot.js';

const IDLE_MS = 7000;

const isNewcomer = ({ offers, past, record, settings }: Snapshot): boolean =>
  offers.hint && !settings.introduced && !record.begun && !record.hints && (!past || past.history.isEmpty);

/** Has a newcomer who sits idle shown how to begin. */
export class Welcome {
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `isWatched` says whether the table is in view, with no cards in the player's hand. */
  constructor(
    frame: HTMLElement,
    private readonly controller: Pick<Controller, 'snapshot' | 'introduce'>,
    private readonly isWatched: () => boolean,
  ) {
    for (const type of ['pointerdown', 'keydown'])
      frame.addEventListener(type, () => this.wait(), { capture: true });
  }

  /** Starts the wait afresh. */
  wait(): void {
    this.stop();
    if (!this.#isDue) return;
    this.#timer = setTimeout(() => this.#endWait(), IDLE_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  get #isDue(): boolean {
    const { snapshot } = this.controller;
    return !!snapshot && isNewcomer(snapshot);
  }

  #endWait(): void {
    if (this.#isDue && this.isWatched()) void this.controller.introduce();
    else this.wait();
  }
}
