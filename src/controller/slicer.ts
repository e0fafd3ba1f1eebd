import type { Search } from '../engine/search.js';

const SLICE_MS = 4;
const PAUSE_POLL_MS = 50;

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
  constructor(private readonly isPaused: () => boolean) {}

  /** `start` is given the time that the search itself has taken. Rejects if it is aborted. */
  async run<Result>(start: (spentMs: () => number) => Search<Result>, signal: AbortSignal): Promise<Result> {
    let spent = 0;
    const search = start(() => spent);
    for (;;) {
      await (this.isPaused() ? new Promise((resolve) => setTimeout(resolve, PAUSE_POLL_MS)) : nextTask());
      signal.throwIfAborted();
      if (this.isPaused()) continue;
      const began = performance.now();
      let step = search.next();
      while (!step.done && performance.now() - began < SLICE_MS) step = search.next();
      if (step.done) return step.value;
      spent += performance.now() - began;
    }
  }
}
