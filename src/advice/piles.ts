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

  /** The piles that have been made on this one, as a linked list, so that a search makes and costs each only once. */
  firstChild: Pile | undefined;
  readonly nextSibling: Pile | undefined;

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
  firstChild: undefined,
  nextSibling: under?.firstChild,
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
  for (let pile = under.firstChild; pile; pile = pile.nextSibling)
    if (pile.low === low && pile.high === high && pile.suit === suit) return pile;
  const hash = mix(under.hash, (suit << 8) + (high << 4) + low);
  const outline = under.low === high + 1 ? under.outline : mix(under.outline, high);
  return (under.firstChild = newPile(under, under.hidden, suit, high, low, hash, outline));
}

export const pilesOf = (sight: Sight): Piles =>
  sight.columns.map(({ hidden, cards }, column) => {
    // Columns with nothing hidden are alike, so swapping two of them makes no new position.
    const hash = mix(hidden && column + 1, 1 << 20);
    const bottom = newPile(undefined, hidden, 0, 0, 0, hash, hash);
    return cards.reduce((pile, { suit, rank }) => lay(pile, SUITS.indexOf(suit), rank, rank), bottom);
  });

/** Cuts a sum of hashes to 31 bits, which browsers hold without allocating. */
export const wrap = (sum: number): number => (sum << 1) >> 1;

export const hashOf = (piles: Piles): number => piles.reduce((sum, pile) => wrap(sum + pile.hash), 0);

export const outlineOf = (piles: Piles): number => piles.reduce((sum, pile) => wrap(sum + pile.outline), 0);

export const isEmpty = (pile: Pile): boolean => !pile.under && !pile.hidden;

export const countEmpty = (piles: Piles): number =>
  piles.reduce((count, pile) => count + Number(isEmpty(pile)), 0);

/** Whether the top card has turned up since the search began. It stays a blank that can neither move nor take. */
export const isBlank = (pile: Pile): boolean => !pile.under && pile.hidden > 0;

export const hasTurned = (piles: Piles): boolean => piles.some(isBlank);

export function finishesRun(piles: Piles, { from, to }: CardMove): boolean {
  const source = piles[from]!;
  const target = piles[to]!;
  return source.low === 1 && target.high === KING && source.suit === target.suit;
}

/** What is left of a pile when its top cards are taken. */
export const withoutTop = ({ under, suit, high, low }: Pile, count: number): Pile =>
  low + count > high ? under! : lay(under!, suit, high, low + count);

/** A pile with the top cards of another laid on it. */
export const withTopOf = (target: Pile, { suit, low }: Pile, count: number): Pile =>
  lay(target, suit, low + count - 1, low);

export function pilesAfter(piles: Piles, { from, to, count }: CardMove): Piles {
  const next = piles.slice();
  next[from] = withoutTop(piles[from]!, count);
  next[to] = withTopOf(piles[to]!, piles[from]!, count);
  return next;
}

/** Working space for `movesFrom`: the columns that show each rank, as a bit set. */
const COLUMNS_BY_RANK = Array<number>(KING + 2).fill(0);

/** When a run may be split: only to make a longer one, onto any card of its suit, or wherever the rules allow. */
export type Splits = 'longer' | 'in-suit' | 'all';

/** The moves that change something. */
export function movesFrom(piles: Piles, splits: Splits): CardMove[] {
  const moves: CardMove[] = [];
  const allSplits = splits === 'all';
  const empty = piles.findIndex(isEmpty);
  COLUMNS_BY_RANK.fill(0);
  for (let column = 0; column < COLUMN_COUNT; column++) COLUMNS_BY_RANK[piles[column]!.low]! |= 1 << column;
  for (let from = 0; from < COLUMN_COUNT; from++) {
    const { under, suit, high, low } = piles[from]!;
    if (!under) continue;
    const length = high - low + 1;
    let targets = 0;
    for (let rank = low; rank <= high; rank++) targets |= COLUMNS_BY_RANK[rank + 1]!;
    for (; targets; targets &= targets - 1) {
      const to = 31 - Math.clz32(targets & -targets);
      const target = piles[to]!;
      const count = target.low - low;
      if (
        count === length ||
        allSplits ||
        (target.suit === suit && (splits === 'in-suit' || target.high > high))
      ) {
        moves.push(cardMove(from, to, count));
      }
    }
    if (empty < 0) continue;
    if (!isEmpty(under)) moves.push(cardMove(from, empty, length));
    if (allSplits) for (let count = 1; count < length; count++) moves.push(cardMove(from, empty, count));
  }
  return moves;
}
