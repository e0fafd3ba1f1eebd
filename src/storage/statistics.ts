import type { Level } from '../engine/cards.js';
import type { Grade } from '../engine/grades.js';
import { type Balance, BALANCES, hasEnded, settle } from './balances.js';
import { changeLedger } from './ledger.js';
import type { Readable, Records } from './records.js';
import { type Result, RESULT_PAGES, type ResultPage, RESULTS } from './results.js';
import { followedBy, forEachLevel, NO_TOTALS, type Totals, totalsOf } from './totals.js';

/** All that statistics are worked out from. */
export class History {
  #ordered: Record<Level, Result[]> | undefined;
  #totals = new Map<string, Totals>();

  constructor(
    private readonly pages: readonly (ResultPage | undefined)[],
    readonly balances: readonly Balance[] | undefined,
  ) {}

  /** `before` itself if nothing has changed, so that nothing is worked out twice. */
  static in(records: Readable, before?: History): History {
    const pages = RESULT_PAGES.map((key) => records.get(key));
    const balances = records.get(BALANCES)?.balances;
    const isSame =
      before && before.balances === balances && pages.every((page, index) => page === before.pages[index]);
    return isSame ? before : new History(pages, balances);
  }

  get isEmpty(): boolean {
    return !this.balances && !this.pages.some(Boolean);
  }

  /** In the order of their ending. */
  results(suits: Level, grade?: Grade): Result[] {
    this.#ordered ??= forEachLevel((suits) =>
      this.pages
        .flatMap((page) => page?.results.filter((result) => result.suits === suits) ?? [])
        .sort((a, b) => a.endedAt - b.endedAt || (a.id < b.id ? -1 : 1)),
    );
    return this.#ordered[suits].filter((result) => !grade || result.grade === grade);
  }

  /** A balance knows no grades, so the figures of one grade are those of its results alone. */
  totals(suits: Level, grade?: Grade): Totals {
    const name = `${suits} ${grade}`;
    if (!this.#totals.has(name)) this.#totals.set(name, this.#add(suits, grade));
    return this.#totals.get(name)!;
  }

  #add(suits: Level, grade: Grade | undefined): Totals {
    const { standing, counted } = settle(grade ? [] : (this.balances ?? []));
    let totals = standing.map((balance) => balance.totals[suits]).reduce(followedBy, NO_TOTALS);
    for (const result of this.results(suits, grade)) {
      const before = counted.get(result.id);
      if (hasEnded(before)) continue;
      totals = followedBy(
        totals,
        before === 'under-way' ? { ...totalsOf(result), played: 0 } : totalsOf(result),
      );
    }
    // A balance may have been reset while its games were under way.
    return { ...totals, played: Math.max(totals.played, totals.won + totals.lost) };
  }
}

export function resetStatistics(records: Records, time: number): void {
  records.all(RESULTS);
  for (const key of RESULT_PAGES) records.set(key, undefined);
  records.set(BALANCES, undefined);
  changeLedger(records, { resetAt: time });
}
