/** idb-keyval has no time-out, and some browsers never answer. */
const DEADLINE_MS = 3000;
const TICK_MS = 250;

/** A page that stands still, as under `alert()`, can hear no answer from storage, so only ticks that it runs count. */
export function isOverdue(work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    let waited = 0;
    const ticking = setInterval(() => (waited += TICK_MS) >= DEADLINE_MS && end(true), TICK_MS);
    const end = (isLate: boolean): void => {
      clearInterval(ticking);
      resolve(isLate);
    };
    void work.then(() => end(false));
  });
}
