import { type Card, KING, SUITS } from '../engine/cards.js';
import { scramble } from './hashing.js';

/** A packed card is its rank plus this much for each suit, so the next card down a run is one less. */
export const SUIT_STEP = 16;
export const packCard = ({ rank, suit }: Card): number => SUITS.indexOf(suit) * SUIT_STEP + rank;
export const rankOf = (card: number): number => card & 15;
/** Stands for all the hidden cards of a column, in a search that may not see them. Nothing fits on it. */
export const BLANK = 15;

/** Every column that one search has met, by id, and the way that search prices a new one. */
export interface Catalogue {
  readonly columns: PackedColumn[];
  readonly costOf?: (column: PackedColumn) => number;
}

/**
 * A column is its top card on a shorter column, down to the empty one. Each is made once and then shared,
 * so equal ids mean equal cards, and all that a search asks about a column is worked out only once.
 */
export interface PackedColumn {
  readonly catalogue: Catalogue;
  readonly id: number;
  readonly height: number;
  /** The top card, packed. An empty column has card 0, of rank 0. */
  readonly card: number;
  readonly rank: number;
  /** How many cards can be picked up together. */
  readonly runLength: number;
  /** What is left without the top card, and without the top run. */
  below: PackedColumn;
  underRun: PackedColumn;
  /** How many runs are out of place: on the floor, or on anything but the next rank. */
  readonly breaks: number;
  readonly hash: number;
  /** A hash of only the ranks that are out of place. Shifting a run between equal ranks keeps it. */
  readonly signature: number;
  /** One bit for the rank that the column offers, and 15 bits up, one for the rank that its top run needs. */
  readonly ranks: number;
  cost: number;
  /** The columns made by adding one card to this one are a linked list. */
  firstChild: PackedColumn | undefined;
  readonly sibling: PackedColumn | undefined;
}

/** A new column, or the empty one. Its top card moves with the card below only if `joined`. */
export function makeColumn(
  catalogue: Catalogue,
  below?: PackedColumn,
  card = 0,
  joined?: boolean,
): PackedColumn {
  const id = catalogue.columns.length;
  const rank = rankOf(card);
  const underRun = joined ? below!.underRun : below;
  const runLength = below ? (joined ? below.runLength + 1 : 1) : 0;
  const inPlace = below?.rank === rank + 1;
  const needs = below && underRun!.rank !== rank + runLength ? 1 << (rank + runLength) : 0;
  const column: PackedColumn = {
    catalogue,
    id,
    height: below ? below.height + 1 : 0,
    card,
    rank,
    runLength,
    below: below!,
    underRun: underRun!,
    breaks: below ? below.breaks + (inPlace ? 0 : 1) : 0,
    hash: scramble(id + 1) >> 1,
    signature: inPlace ? below.signature : scramble((below?.signature ?? 0) + rank) >> 1,
    ranks: (1 << rank) | (needs << 15),
    cost: 0,
    firstChild: undefined,
    sibling: below?.firstChild,
  };
  if (below) column.cost = catalogue.costOf?.(column) ?? 0;
  else column.below = column.underRun = column;
  catalogue.columns.push(column);
  return column;
}

/** The column with one more card face up on it. A run that this finishes leaves. */
export function addCard(column: PackedColumn, card: number): PackedColumn {
  let child = column.firstChild;
  while (child && child.card !== card) child = child.sibling;
  child ??= column.firstChild = makeColumn(column.catalogue, column, card, card + 1 === column.card);
  return child.runLength === KING ? child.underRun : child;
}

/** The column without its top `count` cards. */
export function lift(column: PackedColumn, count: number): PackedColumn {
  if (count === column.runLength) return column.underRun;
  while (count--) column = column.below;
  return column;
}

/** The target with the top `count` cards of the source put on it. */
export function put(target: PackedColumn, source: PackedColumn, count: number): PackedColumn {
  while (count--) target = addCard(target, source.card + count);
  return target;
}
