import type { Search } from '../engine/search.js';
import type { Actions } from './actions.js';
import { Cancellation } from './cancelling.js';

const SLICE_MS = 4;
/** A browser that guards against fingerprinting may hold its clock still for far longer than a slice. */
const MOST_PAUSES = 40;

/** A message gives way to input and drawing as a timer would, without a timer's minimum delay. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Runs searches on the main thread, a few milliseconds at a time. */
export class Slicer {
  #released: Promise<void> | undefined;
  #release: (() => void) | undefined;
  #all = new Cancellation();

  constructor(private readonly actions: Actions) {}

  setPaused(isHeld: boolean): void {
    this.#release?.();
    this.#released = isHeld ? new Promise((resolve) => (this.#release = resolve)) : undefined;
  }

  cancelAll(): void {
    this.#all.cancel();
  }

  /** `use` gets the result in the action that finds it. A search that is cancelled is dropped at a pause, and gives nothing. */
  run<Result>(
    search: Search<Result>,
    signal: AbortSignal,
    use?: (result: Result) => void,
  ): Promise<Result | undefined> {
    const all = this.#all.signal;
    const slice = (): IteratorResult<void, Result> => {
      const began = performance.now();
      let step = search.next();
      for (let pauses = 1; pauses < MOST_PAUSES && performance.now() - began < SLICE_MS; pauses++) {
        if (!step.done && !signal.aborted) step = search.next();
      }
      if (step.done) use?.(step.value);
      return step;
    };
    return this.actions.run(async () => {
      for (;;) {
        await nextTask();
        await this.#released;
        if (signal.aborted || all.aborted) return undefined;
        const step = this.actions.run(slice);
        if (step.done) return step.value;
      }
    });
  }
}
