/** Time played. It is read when needed and never ticks, so an idle game runs no script. */
export class Clock {
  #banked = 0;
  #runningSince: number | undefined;

  get running(): boolean {
    return this.#runningSince !== undefined;
  }

  get time(): number {
    return Math.round(this.#banked + (this.running ? performance.now() - this.#runningSince! : 0));
  }

  set(time: number, running: boolean): void {
    this.#banked = time;
    this.#runningSince = running ? performance.now() : undefined;
  }
}
