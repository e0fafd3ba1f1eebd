import { unwrap } from './typed.js';

/** A calendar date, as "2027-01-14". */
export type DateText = `${number}-${number}-${number}`;

/** Year, month from 1, and day of the month. */
type DateParts = readonly [number, number, number];

const MONTH_NAMES =
  'january february march april may june july august september october november december'.split(' ');
/** The days before each month, in a year that starts in March, so that a leap day comes last. */
const daysBefore = (monthsSinceMarch: number): number => Math.floor((153 * monthsSinceMarch + 2) / 5);
const DAYS_TO_1970 = 719_469;
const LONGEST_DATE = 100;

export const DAY_MS = 86_400_000;
/** The day of 9999-12-31. */
export const LAST_DAY = 2_932_896;

/** Days since 1970-01-01. A month or a day that is too large runs on into the next. */
export function dayOn(...[year, month, date]: DateParts): number {
  const months = 12 * year + month - 3;
  const years = Math.floor(months / 12);
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + daysBefore(months % 12) + date - DAYS_TO_1970;
}

export function partsOf(day: number): DateParts {
  let year = 1970 + Math.floor(day / 366);
  while (dayOn(year + 1, 1, 1) <= day) year++;
  let month = 1;
  while (dayOn(year, month + 1, 1) <= day) month++;
  return [year, month, day - dayOn(year, month, 0)];
}

export const formatDate = (day: number): DateText =>
  partsOf(day)
    .map((part) => String(part).padStart(2, '0'))
    .join('-') as DateText;

export const dayOf = (date: DateText): number =>
  dayOn(...(date.split('-').map(Number) as [number, number, number]));

/** Every way in which the text could be meant. */
function readingsOf(text: string): DateParts[] {
  const numbers = (pattern: RegExp): number[] => pattern.exec(text)?.slice(1).map(Number) ?? [];
  const [year, month, date] = numbers(
    /^(\d{4})[-/.\s年]+(\d\d?)[-/.\s月]+(\d\d?)(?:日|[t\s]\d\d:[\d:.+z-]+)?$/,
  );
  if (year) return [[year, month!, date!]];

  const [, first, second, last] =
    /^(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/.,\s]+(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/.,\s]+(\d{4})$/.exec(
      text,
    ) ?? [];
  if (!first || !second) return [];
  const monthOf = (word: string): number =>
    Number(word) || MONTH_NAMES.findIndex((name) => name.startsWith(word)) + 1;
  return [
    [Number(last), monthOf(first), Number(second)],
    [Number(last), monthOf(second), Number(first)],
  ];
}

/** Day 0 stands for "not a daily", so the first is 1970-01-02. */
const exists = (parts: DateParts): boolean =>
  dayOn(...parts) > 0 && String(partsOf(dayOn(...parts))) === String(parts);

/** Reads a date as people type it: "2027-1-14", "14/01/2027" or "Jan 14, 2027". "02/03/2027" could be either of two. */
export function parseDate(typed: string): DateText | 'ambiguous' | undefined {
  if (typed.length > LONGEST_DATE) return undefined;
  const text = unwrap(typed).replace(/\p{Pd}/gu, '-');
  const dates = new Set(
    readingsOf(text)
      .filter(exists)
      .map((parts) => formatDate(dayOn(...parts))),
  );
  return dates.size > 1 ? 'ambiguous' : [...dates][0];
}
