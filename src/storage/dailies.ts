import type { Level } from '../engine/cards.js';
import { LAST_DAY } from '../engine/dates.js';
import { higher, isFields, PREFIX, readLike } from './format.js';
import { NO_WIN } from './game-record.js';
import type { Key, Readable, Records } from './records.js';

/** Figures of 0 are those of a win of which format 1 kept only the date. */
export const BARE_RESULT = { ...NO_WIN, assisted: false };
export type DailyResult = Readonly<typeof BARE_RESULT>;

/** The dailies of one level that have been won, by their day since 1970. They outlast their games. */
export type Dailies = Readonly<Record<number, DailyResult>>;

export function readDailies(value: unknown): Dailies | undefined {
  if (!isFields(value)) return undefined;
  const results = Object.entries(value).map(([day, result]) => [
    day,
    /^\d+$/.test(day) && Number(day) <= LAST_DAY && readLike(BARE_RESULT, result),
  ]);
  return results.every(([, result]) => result) ? (Object.fromEntries(results) as Dailies) : undefined;
}

const keyOf = (suits: Level): Key<{ days: Dailies }> => ({
  name: `${PREFIX}dailies:${suits}`,
  read(fields) {
    const days = readDailies(fields.days);
    return days && { days };
  },
});

export const dailiesIn = (records: Readable, suits: Level): Dailies => records.get(keyOf(suits))?.days ?? {};

/** A union. Gives how many dates are new. */
export function addDailies(records: Records, suits: Level, won: Dailies): number {
  const days = dailiesIn(records, suits);
  const news = Object.entries(won).filter(([day, result]) => {
    const held = days[Number(day)];
    return !held || higher(held, result, ({ score }) => [score]) !== held;
  });
  if (news.length) records.set(keyOf(suits), { days: { ...days, ...Object.fromEntries(news) } });
  return news.filter(([day]) => !(day in days)).length;
}

/** The dates in a row whose deal was won, in any order. The streak stands until a whole day goes by unwon. */
export function streakOn(today: number, dailies: Dailies): number {
  const last = dailies[today] ? today : today - 1;
  let streak = 0;
  while (dailies[last - streak]) streak++;
  return streak;
}
