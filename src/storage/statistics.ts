import type { Level } from '../engine/cards.js';
import type { Grade } from '../engine/grades.js';
import type { Search } from '../engine/search.js';
import { addUp, type LegacyTotals, LEGACY_TOTALS, type OldTotals } from './legacy-totals.js';
import { type Dailies, dailiesIn } from './dailies.js';
import { entriesIn } from './entries.js';
import { allLists, gamesIn, type Plays } from './game-records.js';
import { cached, groupBy, largest } from './lists.js';
import type { Readable } from './records.js';
import { type Resets, resetsIn } from './resets.js';
import { type Result, resultOf } from './results.js';
import {
  bestOf,
  type Bests,
  bestsIn,
  followedBy,
  NO_TOTALS,
  type Totals,
  totalsOf,
  withoutGame,
} from './totals.js';

/**
 * A loss from another browser may fall in the middle of a streak, and must not take it away. So each win
 * notes the streaks that it made: these two at its level, and then the same two at its grade.
 */
const STREAKS = [
  ['streak', 'bestStreak', 'won'],
  ['unaidedStreak', 'bestUnaidedStreak', 'unaidedWon'],
] as const;

const inOrder = (a: Result, b: Result): number => a.countedAt - b.countedAt || (a.id < b.id ? -1 : 1);

/** By level. Lists that are each in order are quick to sort together. */
const resultsIn = cached((resets: Resets) =>
  cached((plays: Plays) => {
    const results = [...gamesIn(plays).values()].flatMap((game) => resultOf(game, resets) ?? []);
    return groupBy(results.sort(inOrder), ({ suits }) => suits);
  }),
);

const latestIn = cached((plays: Plays) => largest(plays, ({ countedAt }) => countedAt));

const isSameList = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

/** A player's figures, worked out from their plays when they are first asked for. */
export class History {
  #dailies: Record<Level, Dailies> | undefined;
  #oldTotals: OldTotals | undefined;
  #totals = new Map<string, Totals>();
  #results = new Map<Level, Result[]>();

  constructor(
    private readonly pages: readonly Plays[],
    private readonly open: readonly Plays[],
    private readonly balances: readonly LegacyTotals[],
    private readonly resets: Resets,
  ) {}

  /** What has not changed since `before` is not worked out again. */
  static in(records: Readable, before?: History): History {
    const { pages, open } = allLists(records);
    const history = new History(pages, open, entriesIn(records, LEGACY_TOTALS), resetsIn(records));
    if (!before || !isSameList(pages, before.pages)) return history;
    history.#dailies = before.#dailies;
    const isSame = history.balances === before.balances && history.resets === before.resets;
    return isSame && isSameList(open, before.open) ? before : history;
  }

  get isEmpty(): boolean {
    return (
      !this.balances.some(this.resets.counts) &&
      !this.#lists.some((list) => resultsIn(this.resets)(list).size)
    );
  }

  /** The time of the last result or reset. */
  get latest(): number {
    const lastBalance = largest(this.balances, ({ countedAt }) => countedAt);
    return Math.max(largest(this.#lists, latestIn), lastBalance, this.resets.latest);
  }

  get dailies(): Readonly<Record<Level, Dailies>> {
    return (this.#dailies ??= dailiesIn(this.pages));
  }

  get oldTotals(): OldTotals {
    const balances = this.balances.filter(this.resets.counts);
    const plays = (): Plays => this.#lists.flat().filter(({ balance }) => balance);
    return (this.#oldTotals ??= addUp(balances, balances[0] ? plays() : []));
  }

  /** Works out each page's results ahead of time, so that no figure takes long when it is asked for. */
  *prepare(): Search<void> {
    for (const page of this.pages) {
      resultsIn(this.resets)(page);
      yield;
    }
  }

  /** In the order in which they were counted. */
  results(suits: Level, grade?: Grade): Result[] {
    if (grade) return this.results(suits).filter((result) => result.grade === grade);
    if (!this.#results.has(suits))
      this.#results.set(
        suits,
        this.#lists.flatMap((list) => resultsIn(this.resets)(list).get(suits) ?? []).sort(inOrder),
      );
    return this.#results.get(suits)!;
  }

  /** Old totals know no grades, so the figures of one grade are those of its results alone. */
  totals(suits: Level, grade?: Grade): Totals {
    const name = `${suits} ${grade}`;
    if (!this.#totals.has(name)) this.#totals.set(name, this.#withEarnedStreaks(suits, grade));
    return this.#totals.get(name)!;
  }

  /** The bests that one game has to beat. */
  bestsWithout(gameId: string, suits: Level): Bests {
    const wins = this.results(suits).flatMap(({ id, wins }) => (id === gameId ? [] : wins));
    return bestOf(this.oldTotals.totals[suits], bestsIn(wins));
  }

  /** The streaks that each game's result made, by the game's id, as a win notes them. */
  streaksMade(suits: Level, grades: readonly (Grade | '')[]): Map<string, string> {
    const made = new Map<string, string>();
    for (const grade of [undefined, ...grades.filter((grade) => grade !== '')]) {
      this.#addUp(suits, grade, ({ id }, totals) => {
        const streaks = STREAKS.map(([name]) => totals[name]).join(' ');
        made.set(id, grade ? `${made.get(id)} ${streaks}` : streaks);
      });
    }
    return made;
  }

  get #lists(): Plays[] {
    return [...this.pages, ...this.open];
  }

  #addUp(
    suits: Level,
    grade: Grade | undefined,
    onResult?: (result: Result, totals: Totals) => void,
  ): Totals {
    let totals = grade ? NO_TOTALS : this.oldTotals.totals[suits];
    const counted = grade ? undefined : this.oldTotals.counted;
    for (const result of this.results(suits, grade)) {
      const before = counted?.get(result.id);
      if (before === result.status || before === 'won')
        totals = followedBy(totals, { ...NO_TOTALS, ...bestsIn(result.wins) });
      else totals = followedBy(before ? withoutGame(totals, before) : totals, totalsOf(result));
      onResult?.(result, totals);
    }
    // Old totals may have been reset while their games were under way.
    return { ...totals, played: Math.max(totals.played, totals.won + totals.lost) };
  }

  /** A best streak is one that a win has noted. So wins from two browsers make a new best only at the next win. */
  #withEarnedStreaks(suits: Level, grade: Grade | undefined): Totals {
    const totals = { ...this.#addUp(suits, grade) };
    const notes = new Set<string>();
    for (const { wins } of this.results(suits, grade)) for (const { streaks } of wins) notes.add(streaks);
    const made = [...notes].map((note) => note.split(' ').slice(grade ? STREAKS.length : 0));
    STREAKS.forEach(([streak, best, wins], index) => {
      const old = grade ? 0 : this.oldTotals.totals[suits][best];
      const noted = largest(made, (streaks) => Number(streaks[index]) || 0);
      // A streak may have begun before a reset that its browser had not heard of.
      totals[best] = Math.min(Math.max(old, noted, Math.min(totals[best], 1)), totals[wins]);
      totals[streak] = Math.min(totals[streak], totals[best]);
    });
    return totals;
  }
}
