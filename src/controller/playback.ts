import type { Move } from '../engine/moves.js';
import { after, Cancellation, either } from './cancelling.js';
import { type Modes, within } from './mode.js';
import type { Change } from './news.js';

export interface PlayingBack {
  readonly type: 'playing-back';
  readonly line: readonly Move[];
  /** Milliseconds from one move to the next. */
  readonly paceMs: number;
  readonly isPaused: boolean;
}

/** Plays a line on the player's behalf, until it ends or the player takes over. */
export class Playback {
  #isHeld = false;
  #wait = new Cancellation();

  constructor(
    private readonly modes: Modes,
    private readonly play: (move: Move) => unknown,
  ) {}

  start(line: readonly Move[], paceMs: number): void {
    if (!line.length) return;
    this.modes.enter({ type: 'playing-back', line: structuredClone(line), paceMs, isPaused: false });
    this.#change({});
  }

  /** Whether it goes on. The very object is compared, so the same move made by the player still takes over. */
  follow({ cause, outcome }: Change): boolean {
    const [next, ...line] = this.#mode?.line ?? [];
    const goesOn = cause === 'move' && outcome!.move === next && line.length > 0;
    if (goesOn) this.#change({ line });
    return goesOn;
  }

  pause(isPaused = !this.#mode?.isPaused): void {
    this.#change({ isPaused });
  }

  /** Waits without pausing, while the player is away or has cards in the hand. */
  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
    this.#change({});
  }

  step(): void {
    this.pause(true);
    this.play(this.#mode!.line[0]!);
  }

  get #mode(): PlayingBack | undefined {
    return within(this.modes.current, 'playing-back');
  }

  #change(changes: Partial<PlayingBack>): void {
    if (!this.#mode) return;
    const { isPaused, line, paceMs } = { ...this.#mode, ...changes };
    this.#wait.cancel();
    if (!isPaused && !this.#isHeld)
      after(paceMs, either(this.#wait.signal, this.modes.signalOf('playing-back')), () =>
        this.play(line[0]!),
      );
    this.modes.update('playing-back', changes);
  }
}
