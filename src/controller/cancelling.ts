/** Aborts when either does. Safari has `AbortSignal.any` only from 17.4. */
export function either(first: AbortSignal, second: AbortSignal): AbortSignal {
  const both = new AbortController();
  for (const signal of [first, second]) {
    if (signal.aborted) both.abort();
    signal.addEventListener('abort', () => both.abort(), { signal: both.signal });
  }
  return both.signal;
}

/** A signal that is used again and again: `cancel` ends all that has been given it so far. */
export class Cancellation {
  #controller = new AbortController();

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  cancel(): void {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}

export function after(milliseconds: number, signal: AbortSignal, callback: () => void): void {
  const cancel = (): void => clearTimeout(timer);
  const timer = setTimeout(() => {
    signal.removeEventListener('abort', cancel);
    callback();
  }, milliseconds);
  signal.addEventListener('abort', cancel);
}
