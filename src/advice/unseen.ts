import { KING, SUITS } from '../engine/cards.js';
import { RUNS_TO_WIN, type Sight } from '../engine/table.js';

/** Room for the ranks of one suit, and for one beyond each end. A card's place in a list is `suit * RANKS + rank`. */
export const RANKS = KING + 2;

/** The cards that are hidden or in the stock, which anyone can work out from those that are not. */
export interface Unseen {
  /** How many copies there are of each card. */
  readonly copies: readonly number[];
  /** How common each rank is among them: 1 on average. */
  readonly shares: readonly number[];
  readonly total: number;
}

export const zeros = (length: number): number[] => Array<number>(length).fill(0);

export function unseenIn({ suits, columns, runs }: Sight): Unseen {
  const copies = zeros(SUITS.length * RANKS);
  const counts = zeros(RANKS).fill(RUNS_TO_WIN - runs.length, 1, -1);
  for (let suit = 0; suit < suits; suit++) {
    const finished = runs.filter((run) => run === SUITS[suit]).length;
    copies.fill(RUNS_TO_WIN / suits - finished, suit * RANKS + 1, (suit + 1) * RANKS - 1);
  }
  for (const { cards } of columns) {
    for (const { suit, rank } of cards) {
      copies[SUITS.indexOf(suit) * RANKS + rank]!--;
      counts[rank]!--;
    }
  }
  const total = counts.reduce((sum, count) => sum + count);
  return { copies, shares: counts.map((count) => total && (count * KING) / total), total };
}
