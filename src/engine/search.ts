/** A long computation that pauses often, so that a page can stay responsive by running it in slices. */
export type Search<Result> = Generator<void, Result, void>;

export function runToEnd<Result>(search: Search<Result>): Result {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
