import type { Move } from '../engine/moves.js';
import type { Controller } from './controller.js';
import { Emitter } from './emitter.js';
import type { Slicer } from './slicer.js';

/** Plays a line on the player's behalf, until it ends or the player takes over. */
export class Playback extends Emitter<{ update: undefined }> {
  #line: Move[] = [];
  #paceMs = 0;
  #paused = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly controller: Controller,
    private readonly slicer: Slicer,
  ) {
    super();
    // The very object is compared, so the same move made by the player still takes over.
    controller.on('change', ({ cause, outcome }) => {
      this.#line = cause === 'move' && outcome!.move === this.#line[0] ? this.#line.slice(1) : [];
      this.#schedule();
    });
    controller.on('close', () => this.stop());
    controller.on('update', () => this.#schedule());
  }

  get movesLeft(): number {
    return this.#line.length;
  }

  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    this.#schedule();
    this.emit('update');
  }

  start(line: Move[], paceMs: number): void {
    this.#line = line.map((move) => ({ ...move }));
    this.#paceMs = paceMs;
    this.paused = false;
  }

  stop(): void {
    this.start([], 0);
  }

  step(): void {
    this.paused = true;
    if (this.#line[0]) this.controller.play(this.#line[0]);
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const [next] = this.#line;
    if (!next || this.#paused || this.controller.resting) return;
    this.#timer = setTimeout(
      () => (this.slicer.paused ? this.#schedule() : this.controller.play(next)),
      this.#paceMs,
    );
  }
}
