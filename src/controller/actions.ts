import type { News } from './news.js';

interface Ending {
  /** Does whatever follows from an action, as a part of it. */
  afterAction: () => void;
  publish: (news: News) => void;
}

/** Gathers the news of one action, however many parts it passes through, so that it is published once. */
export class Actions {
  #isOpen = false;
  #news: News | undefined;
  #unfinished = new Set<Promise<unknown>>();

  constructor(private readonly ending: Ending) {}

  /** Resolves when no search or read is under way. */
  async settled(): Promise<void> {
    while (this.#unfinished.size) await Promise.allSettled(this.#unfinished);
  }

  run<Result>(work: () => Result): Result {
    const isOutermost = !this.#isOpen;
    this.#isOpen = true;
    try {
      const result = work();
      if (result instanceof Promise) this.#track(result);
      return result;
    } finally {
      if (isOutermost) this.#end();
    }
  }

  /** Outside an action, this is one. */
  tell(news: News = {}): void {
    this.run(() => (this.#news = { ...this.#news, ...news }));
  }

  #end(): void {
    try {
      this.ending.afterAction();
    } finally {
      const news = this.#news;
      this.#news = undefined;
      this.#isOpen = false;
      if (news) this.ending.publish(news);
    }
  }

  #track(promise: Promise<unknown>): void {
    this.#unfinished.add(promise);
    void Promise.allSettled([promise]).then(() => this.#unfinished.delete(promise));
  }
}
