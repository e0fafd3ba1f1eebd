import { LEVELS } from '../engine/cards.js';
import type { Backup } from './backup.js';
import { isSame } from './format.js';
import { allGames } from './game-records.js';
import { listingOf } from './games.js';
import { largest } from './lists.js';
import { merge } from './merge.js';
import { gameIdOf, isFinished, statusOf } from './play.js';
import { practiceIn } from './practice.js';
import { ratingIn } from './rating.js';
import type { Readable, Records } from './records.js';
import { bringBack, joinResets, resetsIn, type RestoredSpan } from './resets.js';
import { chosenIn, SETTING_NAMES } from './settings.js';
import { History } from './statistics.js';

/** What a player would see change if a backup were merged. */
export interface MergePreview {
  readonly gains: Record<'games' | 'results' | 'dailies' | 'settings' | 'practice', number>;
  /** How many results here a reset in the backup erases. */
  readonly erases: number;
  /** The backup's results that a reset has erased since, which the player may bring back. */
  readonly erased: (Omit<RestoredSpan, 'at'> & { readonly count: number }) | undefined;
  /** One of two sets of old totals is left out, since it may be an earlier state of the other. */
  readonly leavesOutTotals: boolean;
}

const sumOver = (figureOf: (suits: (typeof LEVELS)[number]) => number): number =>
  LEVELS.reduce((sum, suits) => sum + figureOf(suits), 0);

const resultCount = (history: History): number =>
  sumOver((suits) => history.totals(suits).won + history.totals(suits).lost);

/** Each row of Your games, less its clock. */
const rowsIn = (records: Readable): string[] =>
  allGames(records).flatMap((plays) => {
    const { main, others = [] } = listingOf(plays) ?? {};
    return main
      ? [main, ...others].map((play) => `${gameIdOf(play)} ${statusOf(play)} ${play.text}`).join()
      : [];
  });

const LESSONS = ['firstLesson', 'secondLesson'] as const;

const practiceOf = (records: Readable): unknown => [
  practiceIn(records),
  ratingIn(records),
  LESSONS.map((name) => chosenIn(records)[name]),
];

/** `draft` gives a fresh copy of `records` to try changes on. */
export function previewMerge(records: Readable, draft: () => Records, backup: Backup): MergePreview {
  const [reset, merged] = [draft(), draft()];
  merge(reset, { ...backup, plays: [], balances: [] });
  merge(merged, backup);
  const [before, afterReset, after] = [History.in(records), History.in(reset), History.in(merged)];
  const rows = new Set(rowsIn(records));
  const figuresOf = (history: History) => LEVELS.map((suits) => ({ ...history.totals(suits), played: 0 }));
  const gains = {
    games: rowsIn(merged).filter((row) => !rows.has(row)).length,
    results: Math.max(
      resultCount(after) - resultCount(afterReset),
      Number(!isSame(figuresOf(after), figuresOf(afterReset))),
    ),
    dailies: sumOver((suits) => after.dailies[suits].size - before.dailies[suits].size),
    settings: SETTING_NAMES.filter(
      (name) => !name.endsWith('Lesson') && chosenIn(merged)[name] !== chosenIn(records)[name],
    ).length,
    practice: Number(!isSame(practiceOf(merged), practiceOf(records))),
  };

  const [inBackup, now] = [joinResets(backup.resets), resetsIn(merged)];
  const erased = [...backup.plays.filter(isFinished), ...backup.balances].filter(
    (result) => inBackup.counts(result) && !now.counts(result),
  );
  const to = largest(erased, ({ countedAt }) => countedAt);
  const span = { from: to - largest(erased, ({ countedAt }) => to - countedAt), to };
  bringBack(merged, span, 0);
  const count = erased[0] ? resultCount(History.in(merged)) - resultCount(after) : 0;
  return {
    gains,
    erases: Math.max(0, resultCount(before) - resultCount(afterReset)),
    erased: count > 0 ? { ...span, count } : undefined,
    leavesOutTotals: after.oldTotals.leftOut.length > before.oldTotals.leftOut.length,
  };
}
