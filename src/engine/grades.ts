import type { Level } from './cards.js';
import { GRADE_LISTS } from './grade-lists.js';

export const GRADES = ['gentle', 'fair', 'tough'] as const;
export type Grade = (typeof GRADES)[number];

export const isGrade = (value: unknown): value is Grade => GRADES.includes(value as Grade);

/** The lists grade every deal from this one on, which is beyond the dailies. */
export const FIRST_GRADED = 40001;
/** A character of a list is this code plus four grades, as digits in base 3, the first grade lowest. */
export const PACKING = { firstCode: 40, grades: 4 };

/** The grade of a deal that is in the lists. */
export function listedGrade(suits: Level, deal: number): Grade | undefined {
  const index = deal - FIRST_GRADED;
  const digits = GRADE_LISTS[suits].charCodeAt(Math.floor(index / PACKING.grades)) - PACKING.firstCode;
  return GRADES[Math.floor(digits / GRADES.length ** (index % PACKING.grades)) % GRADES.length];
}

/** The listed deals of one grade, in order. */
export const gradedDeals = (suits: Level, grade: Grade): number[] =>
  Array.from(
    { length: GRADE_LISTS[suits].length * PACKING.grades },
    (_, index) => FIRST_GRADED + index,
  ).filter((deal) => listedGrade(suits, deal) === grade);

/** A deal of that grade which the solver has won. `pick` is any whole number from 0, and goes round the list. */
export function gradedDeal(suits: Level, grade: Grade, pick: number): number {
  const deals = gradedDeals(suits, grade);
  return deals[pick % deals.length]!;
}
