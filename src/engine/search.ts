/** A long computation that pauses often, so that a page can stay responsive by running it in slices. */
export type Search<Result> = Generator<void, Result, void>;

export function runToEnd<Result>(search: Search<Result>): Result {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

/** Lets several callers draw on one search. Each takes it further, and none does its work again. */
export function shared<Result>(search: Search<Result>): () => Search<Result> {
  let step: IteratorResult<void, Result> | undefined;
  return function* () {
    while (!step?.done) {
      step = search.next();
      if (!step.done) yield;
    }
    return step.value;
  };
}
