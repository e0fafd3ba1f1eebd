import type { Level } from '../engine/cards.js';
import { GRADE_LISTS } from './grade-lists.js';
import { type Grade, GRADES } from './grading.js';

export { type Grade, GRADES, searchGrade } from './grading.js';

/** The lists grade every deal from this one on, which is beyond the dailies. */
export const FIRST_GRADED = 40001;
/** A character of a list is this code plus four grades, as digits in base 3, the first grade lowest. */
export const PACKING = { firstCode: 40, grades: 4 };

/** The listed deals of one grade, in order. */
export function gradedDeals(suits: Level, grade: Grade): number[] {
  const list = GRADE_LISTS[suits];
  const deals: number[] = [];
  let deal = FIRST_GRADED;
  for (const character of list) {
    let digits = character.charCodeAt(0) - PACKING.firstCode;
    for (let place = 0; place < PACKING.grades; place++, deal++) {
      if (GRADES[digits % GRADES.length] === grade) deals.push(deal);
      digits = Math.floor(digits / GRADES.length);
    }
  }
  return deals;
}

/** A deal of that grade which the solver has won. `pick` is any whole number from 0, and goes round the list. */
export function gradedDeal(suits: Level, grade: Grade, pick: number): number {
  const deals = gradedDeals(suits, grade);
  return deals[pick % deals.length]!;
}
