const TICK_MS = 250;

/**
 * Calls back once the page has run for this long, and returns the call that cancels it. A page that stands
 * still, as under `alert()`, can hear no answer from storage, so that time does not count.
 */
export function afterRunningFor(milliseconds: number, callback: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const wait = (left: number): void => {
    timer = setTimeout(() => (left > TICK_MS ? wait(left - TICK_MS) : callback()), Math.min(left, TICK_MS));
  };
  wait(milliseconds);
  return () => clearTimeout(timer);
}
