import type { Move } from '../engine/moves.js';
import type { Change, Snapshot } from './snapshot.js';

/** Plays a line on the player's behalf, until it ends or the player takes over. */
export class Playback {
  #line: Move[] = [];
  #paceMs = 0;
  #isPaused = false;
  #isHeld = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly play: (move: Move) => unknown) {}

  get progress(): Snapshot['playback'] {
    return { movesLeft: this.#line.length, isPaused: this.#isPaused };
  }

  /** The very object is compared, so the same move made by the player still takes over. */
  follow({ cause, outcome }: Change): void {
    this.#line = cause === 'move' && outcome!.move === this.#line[0] ? this.#line.slice(1) : [];
    this.#schedule();
  }

  start(line: Move[], paceMs: number): void {
    this.#line = line.map((move) => ({ ...move }));
    this.#paceMs = paceMs;
    this.pause(false);
  }

  stop(): void {
    this.start([], 0);
  }

  pause(isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.#schedule();
  }

  /** Waits without pausing, while the player is away or has cards in the hand. */
  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
    this.#schedule();
  }

  step(): void {
    this.pause(true);
    if (this.#line[0]) this.play(this.#line[0]);
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const [next] = this.#line;
    if (next && !this.#isPaused && !this.#isHeld)
      this.#timer = setTimeout(() => this.play(next), this.#paceMs);
  }
}
