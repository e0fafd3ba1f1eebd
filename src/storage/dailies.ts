import type { Level } from '../engine/cards.js';
import type { Plays } from './game-records.js';
import { cached } from './lists.js';
import { forEachLevel } from './totals.js';

/** The dates whose daily was won at one level, in days since 1970. */
export type Dailies = ReadonlySet<number>;

const dailyWinsIn = cached((page: Plays) => page.filter(({ day, win }) => day && win));

/** Reset does not touch them. */
export function dailiesIn(pages: readonly Plays[]): Record<Level, Dailies> {
  const dailies = forEachLevel(() => new Set<number>());
  for (const page of pages) for (const { suits, day } of dailyWinsIn(page)) dailies[suits].add(day);
  return dailies;
}

/** The dates in a row whose deal was won, in any order. The streak stands until a whole day goes by unwon. */
export function streakOn(today: number, dailies: Dailies): number {
  const last = dailies.has(today) ? today : today - 1;
  let streak = 0;
  while (dailies.has(last - streak)) streak++;
  return streak;
}
