import { browserId } from './browser.js';
import { entriesIn, writeEntry } from './entries.js';
import { largest } from './lists.js';
import { NO_PRACTICE, PRACTICE, practiceIn } from './practice.js';
import type { Readable, Records } from './records.js';

const FIRST_RATING = 1000;
/** Format 3's puzzles grew harder with each of the first 24 that were solved. */
const HEAD_START = { each: 10, most: 240 };

export interface Rating {
  readonly value: number;
  /** How many puzzles have moved it. */
  readonly count: number;
}

/** Each browser keeps the sum of its own changes, so they add up to the same in any order. */
export function ratingIn(records: Readable): Rating {
  const solved = largest(practiceIn(records).progress, ({ solved }) => solved);
  return entriesIn(records, PRACTICE).reduce(
    ({ value, count }, { rated = 0, gained = 0, lost = 0 }) => ({
      value: value + gained - lost,
      count: count + rated,
    }),
    { value: FIRST_RATING + Math.min(solved * HEAD_START.each, HEAD_START.most), count: 0 },
  );
}

export interface RatingChange {
  /** A random name, by which a change is known if it comes twice. */
  readonly name: string;
  readonly change: number;
  readonly time: number;
}

export function changeRating(records: Records, { name, change, time }: RatingChange): void {
  const id = `${browserId(records)}/rating`;
  if (entriesIn(records, PRACTICE).some((entry) => entry.id === id && entry.lastChange === name)) return;
  writeEntry(records, PRACTICE, { id, time }, (held) => ({
    ...NO_PRACTICE,
    rated: (held?.rated ?? 0) + 1,
    gained: (held?.gained ?? 0) + Math.max(change, 0),
    lost: (held?.lost ?? 0) + Math.max(-change, 0),
    lastChange: name,
  }));
}
