import { KING, SUITS } from '../engine/cards.js';
import { type CardMove, cardMove } from '../engine/moves.js';
import { COLUMN_COUNT, type Sight } from '../engine/table.js';

/**
 * A column as its top run, linked to the pile under that run, so a move makes at most two new piles.
 * The lowest pile has no cards face up: it is the bare floor or the hidden cards, which take no card.
 */
export interface Pile {
  readonly under: Pile | undefined;
  readonly hidden: number;
  readonly suit: number;
  /** The ranks of the run's head and of its top card; 0 with no card face up. */
  readonly high: number;
  readonly low: number;
  /** How many runs in the column lie on anything but a card one higher. */
  readonly breaks: number;
  readonly hash: number;
  /** Hashes only those runs' heads, so it stays the same when runs shuttle between equal ranks. */
  readonly outline: number;
  /** Filled in by the first search that asks; 0 until then. */
  cost: number;
}

/** The ten columns that the player sees, or would see after some moves. */
export type Position = readonly Pile[];

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash + value, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) >> 1;
}

export const isEmpty = (pile: Pile): boolean => !pile.under && !pile.hidden;

export const runLength = (pile: Pile): number => pile.high && pile.high - pile.low + 1;

/** Lays a run on a pile. It joins the run there if it can, and a finished run leaves. */
function lay(under: Pile, suit: number, high: number, low: number): Pile {
  const fits = under.low === high + 1;
  if (fits && under.suit === suit) return lay(under.under!, suit, under.high, low);
  if (high - low + 1 === KING) return under;
  return {
    under,
    hidden: under.hidden,
    suit,
    high,
    low,
    breaks: under.breaks + (fits ? 0 : 1),
    hash: mix(under.hash, (suit << 8) + (high << 4) + low),
    outline: fits ? under.outline : mix(under.outline, high),
    cost: 0,
  };
}

export const positionOf = (sight: Sight): Position =>
  sight.columns.map(({ hidden, cards }, column) => {
    // Columns with nothing hidden are alike, so it makes no new position to swap them.
    const hash = mix(hidden && column + 1, 1 << 20);
    const base = {
      under: undefined,
      hidden,
      suit: 0,
      high: 0,
      low: 0,
      breaks: 0,
      hash,
      outline: hash,
      cost: 0,
    };
    return cards.reduce<Pile>((pile, { suit, rank }) => lay(pile, SUITS.indexOf(suit), rank, rank), base);
  });

export function hashOf(position: Position): number {
  let hash = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) hash = (hash + position[column]!.hash) | 0;
  return hash >> 1;
}

/** A position that a search has reached, and how. */
export interface Step {
  readonly position: Position;
  readonly before?: Step;
  readonly move?: CardMove;
}

export function positionAfter(position: Position, { from, to, count }: CardMove): Position {
  const { under, suit, high, low } = position[from]!;
  const head = low + count - 1;
  const next = position.slice();
  next[from] = head === high ? under! : lay(under!, suit, high, head + 1);
  next[to] = lay(position[to]!, suit, head, low);
  return next;
}

/** Whether a move finishes a run. */
export function finishesRun(position: Position, { from, to }: CardMove): boolean {
  const source = position[from]!;
  const target = position[to]!;
  return source.low === 1 && target.high === KING && source.suit === target.suit;
}

/** Whether a move that finishes no run turns a card. */
export function turnsCard(position: Position, { from, count }: CardMove): boolean {
  const source = position[from]!;
  return source.hidden > 0 && !source.under!.under && count === runLength(source);
}

/**
 * The moves that change something, using only the first empty column. Without `allSplits`, a run is split
 * only to make a longer one.
 */
export function movesFrom(position: Position, allSplits: boolean): CardMove[] {
  const moves: CardMove[] = [];
  const empty = position.findIndex(isEmpty);
  for (let from = 0; from < COLUMN_COUNT; from++) {
    const { under, suit, high, low } = position[from]!;
    if (!under) continue;
    const length = high - low + 1;
    for (let to = 0; to < COLUMN_COUNT; to++) {
      const target = position[to]!;
      const count = target.low - low;
      if (count < 1 || count > length) continue;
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

export const lineTo = ({ before, move }: Step): CardMove[] => (before ? [...lineTo(before), move!] : []);
