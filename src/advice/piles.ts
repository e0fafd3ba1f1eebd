import { KING, SUITS } from '../engine/cards.js';
import { type CardMove, cardMove } from '../engine/moves.js';
import { COLUMN_COUNT, type Sight } from '../engine/table.js';

/**
 * A column as its top run, linked to the pile under that run, so a move makes at most two new piles.
 * The lowest pile has no card face up: it is the bare floor or the hidden cards, and takes nothing by rank.
 */
export interface Pile {
  readonly under: Pile | undefined;
  readonly hidden: number;
  readonly suit: number;
  /** The ranks of the run's head and of its top card; 0 with no card face up. */
  readonly high: number;
  readonly low: number;
  readonly hash: number;
  /** A hash that leaves out runs lying on the right rank, so shuttling them does not change it. */
  readonly outline: number;

  // Notes that `cost.ts` makes when it first meets the pile on top of a column. All but the first are bit sets.
  cost: number;
  /** The ranks that misplaced runs could go on: those of the top three runs, then those of the top run alone. */
  neededRanks: number;
  /** The cards that end the top two runs. A holds two of the suits, B the others. */
  endsA: number;
  endsB: number;
  /** The cards that those runs would continue in suit. */
  needsA: number;
  needsB: number;
}

const newPile = (
  under: Pile | undefined,
  hidden: number,
  suit: number,
  high: number,
  low: number,
  hash: number,
  outline: number,
): Pile => ({
  under,
  hidden,
  suit,
  high,
  low,
  hash,
  outline,
  cost: 0,
  neededRanks: 0,
  endsA: 0,
  endsB: 0,
  needsA: 0,
  needsB: 0,
});

/** The ten columns that the player sees, or would see after some moves. */
export type Piles = readonly Pile[];

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash + value, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) >> 1;
}

/** Lays a run on a pile. It joins the run there if it can, and a finished run leaves. */
function lay(under: Pile, suit: number, high: number, low: number): Pile {
  const fits = under.low === high + 1;
  if (fits && under.suit === suit) {
    high = under.high;
    under = under.under!;
  }
  if (high - low + 1 === KING) return under;
  const hash = mix(under.hash, (suit << 8) + (high << 4) + low);
  const outline = under.low === high + 1 ? under.outline : mix(under.outline, high);
  return newPile(under, under.hidden, suit, high, low, hash, outline);
}

export const pilesOf = (sight: Sight): Piles =>
  sight.columns.map(({ hidden, cards }, column) => {
    // Columns with nothing hidden are alike, so swapping two of them makes no new position.
    const hash = mix(hidden && column + 1, 1 << 20);
    const bottom = newPile(undefined, hidden, 0, 0, 0, hash, hash);
    return cards.reduce((pile, { suit, rank }) => lay(pile, SUITS.indexOf(suit), rank, rank), bottom);
  });

// Both sums are cut to 31 bits, which browsers hold without allocating.
export const hashOf = (piles: Piles): number => piles.reduce((sum, pile) => (sum + pile.hash) | 0, 0) >> 1;

export const outlineOf = (piles: Piles): number =>
  piles.reduce((sum, pile) => (sum + pile.outline) | 0, 0) >> 1;

export const isEmpty = (pile: Pile): boolean => !pile.under && !pile.hidden;

export const countEmpty = (piles: Piles): number =>
  piles.reduce((count, pile) => count + Number(isEmpty(pile)), 0);

/** Whether a card has turned up since the search began. It stays a blank that can neither move nor take. */
export const hasTurned = (piles: Piles): boolean => piles.some((pile) => !pile.under && pile.hidden > 0);

export function finishesRun(piles: Piles, { from, to }: CardMove): boolean {
  const source = piles[from]!;
  const target = piles[to]!;
  return source.low === 1 && target.high === KING && source.suit === target.suit;
}

export function pilesAfter(piles: Piles, { from, to, count }: CardMove): Piles {
  const { under, suit, high, low } = piles[from]!;
  const head = low + count - 1;
  const next = piles.slice();
  next[from] = head === high ? under! : lay(under!, suit, high, head + 1);
  next[to] = lay(piles[to]!, suit, head, low);
  return next;
}

/** The moves that change something. Without `allSplits`, a run is split only to make a longer one. */
export function movesFrom(piles: Piles, allSplits: boolean): CardMove[] {
  const moves: CardMove[] = [];
  const empty = piles.findIndex(isEmpty);
  for (let from = 0; from < COLUMN_COUNT; from++) {
    const { under, suit, high, low } = piles[from]!;
    if (!under) continue;
    const length = high - low + 1;
    for (let to = 0; to < COLUMN_COUNT; to++) {
      const target = piles[to]!;
      const count = target.low - low;
      // One unsigned comparison for 1 ≤ count ≤ length: the processor predicts it far better than two.
      if ((count - 1) >>> 0 >= length) continue;
      if (count === length || allSplits || (target.suit === suit && target.high > high)) {
        moves.push(cardMove(from, to, count));
      }
    }
    if (empty < 0) continue;
    if (!isEmpty(under)) moves.push(cardMove(from, empty, length));
    if (allSplits) for (let count = 1; count < length; count++) moves.push(cardMove(from, empty, count));
  }
  return moves;
}
