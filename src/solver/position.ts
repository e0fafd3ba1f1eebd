import { COLUMN_COUNT, type Sight, type Table } from '../engine/table.js';
import {
  addCard,
  BLANK,
  type Catalogue,
  type PackedColumn,
  lift,
  makeColumn,
  packCard,
  put,
} from './column.js';
import { countOf, fromOf, toOf } from './moves.js';

/** The ten columns. With the number of deals left, that is all there is to know about a table. */
export type Position = PackedColumn[];

export function positionOf(table: Table, catalogue: Catalogue): Position {
  const empty = makeColumn(catalogue);
  // With every card known, all that being hidden means is that a card cannot move with the one on it.
  return table.columns.map(({ hidden, cards }) =>
    [...hidden, ...cards]
      .map(packCard)
      .reduce(
        (below, card, index) =>
          index && index <= hidden.length ? makeColumn(catalogue, below, card) : addCard(below, card),
        empty,
      ),
  );
}

/** Makes positions from what the player sees, with each column's hidden cards as one blank. */
export function blindReader(catalogue: Catalogue): (sight: Sight) => Position {
  const empty = makeColumn(catalogue);
  const blank = addCard(empty, BLANK);
  return ({ columns }) =>
    columns.map(({ hidden, cards }) => cards.map(packCard).reduce(addCard, hidden ? blank : empty));
}

/** The deals of the stock as packed cards. The next one is always `stock[dealsLeft - 1]`. */
export const stockOf = (table: Table): number[][] => table.stock.map((deal) => deal.map(packCard)).reverse();

export function afterMove(position: Position, move: number): Position {
  const next = position.slice();
  const source = position[fromOf(move)]!;
  next[fromOf(move)] = lift(source, countOf(move));
  next[toOf(move)] = put(position[toOf(move)]!, source, countOf(move));
  return next;
}

export const afterDeal = (position: Position, deal: number[]): Position =>
  position.map((column, index) => addCard(column, deal[index]!));

/** No deal while a column is empty, unless too few cards are left to fill all ten. */
export const canDeal = (position: Position): boolean =>
  position.every(({ height }) => height) ||
  position.reduce((cards, { height }) => cards + height, 0) < COLUMN_COUNT;

export const isCleared = (position: Position): boolean => position.every(({ height }) => !height);
