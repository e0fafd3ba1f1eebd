import { fitsOn, topRunLength } from '../engine/cards.js';
import type { Sight } from '../engine/table.js';

const EMPTY_COLUMN = 1;
const OTHER_SUIT = 2;

/**
 * Where a tap sends a movable run: to its own suit, making the longest run; else to another suit; else to
 * an empty column. Ties go to the first column on the right, so tapping again tours the choices.
 */
export function tapTarget({ columns }: Sight, from: number, count: number): number | undefined {
  const source = columns[from]!;
  const head = source.cards.at(-count)!;
  const isWholeColumn = !source.hidden && count === source.cards.length;

  const worthOf = (to: number): number => {
    const { cards, hidden } = columns[to]!;
    const under = cards.at(-1);
    if (!under) return isWholeColumn || hidden ? 0 : EMPTY_COLUMN;
    if (!fitsOn(head, under)) return 0;
    return OTHER_SUIT + (under.suit === head.suit ? topRunLength(cards) : 0);
  };

  let best: number | undefined;
  let bestWorth = 0;
  for (let offset = 1; offset < columns.length; offset++) {
    const to = (from + offset) % columns.length;
    const worth = worthOf(to);
    if (worth > bestWorth) [best, bestWorth] = [to, worth];
  }
  return best;
}
