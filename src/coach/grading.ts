import { type Effort, FULL, HASTY } from '../advice/effort.js';
import type { Level } from '../engine/cards.js';
import { dealTable } from '../engine/deals.js';
import type { Grade } from '../engine/grades.js';
import type { Search } from '../engine/search.js';
import { isWon, type Table } from '../engine/table.js';
import { searchPlayout } from './playout.js';

/**
 * The beam widths of a level's blind players, and the least ease of a gentle deal and of a fair one.
 * `test/generators/grade-lists.js --bounds` gives the bounds that make thirds.
 */
export const PANELS = {
  1: { widths: [1, 2, 3], gentle: 63, fair: 20 },
  2: { widths: [2, 3, 4, 5, 6], gentle: 24, fair: -112 },
  4: { widths: [7, 8, 9, 10, 11], gentle: -165, fair: -234 },
};
/** What a win adds to the ease, where each card left hidden takes 1 away. */
const WIN = 30;
/** Hidden cards are also counted with this many deals left, which tells easy wins from hard ones. */
const MIDWAY = 3;

const hiddenIn = ({ columns }: Table): number => columns.reduce((sum, { hidden }) => sum + hidden.length, 0);

/** How well a panel of weak blind players does on a deal. */
export function* searchEase(opening: Table): Search<number> {
  let ease = 0;
  for (const width of PANELS[opening.suits].widths) {
    const effort: Effort = { ...HASTY, width, patience: width, choices: 1 };
    const { table: midway } = yield* searchPlayout(opening, { effort, dealsKept: MIDWAY });
    const { table: end } = yield* searchPlayout(midway, { effort });
    ease += WIN * +isWon(end) - hiddenIn(midway) - hiddenIn(end);
  }
  return ease;
}

/** Grades any deal by blind play. A gentle one is also won by following the first hints. */
export function* searchGrade(suits: Level, deal: number): Search<Grade> {
  const opening = dealTable(suits, deal);
  const ease = yield* searchEase(opening);
  if (ease < PANELS[suits].fair) return 'tough';
  if (ease < PANELS[suits].gentle) return 'fair';
  const { table } = yield* searchPlayout(opening, { effort: FULL });
  return isWon(table) ? 'gentle' : 'fair';
}
