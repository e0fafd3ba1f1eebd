import { cardMove, DEAL, type Move } from '../engine/moves.js';
import { COLUMN_COUNT, type Table } from '../engine/table.js';
import { Column, type Family, lift, packCard, put } from './column.js';

export const PACKED_DEAL = 0;
export const packMove = (from: number, to: number, count: number): number => from | (to << 4) | (count << 8);
export const unpackMove = (move: number): Move =>
  move ? cardMove(move & 15, (move >> 4) & 15, move >> 8) : DEAL;

export function columnsOf(table: Table, family: Family): Column[] {
  const floor = new Column(family);
  return table.columns.map(({ hidden, cards }) =>
    [...hidden, ...cards]
      .map(packCard)
      .reduce(
        (below, card, index) =>
          index && index <= hidden.length ? new Column(family, below, card) : below.add(card),
        floor,
      ),
  );
}

export const stockOf = (table: Table): number[][] => table.stock.map((deal) => deal.map(packCard));

export function afterMove(columns: Column[], move: number): Column[] {
  const from = move & 15;
  const to = (move >> 4) & 15;
  const next = columns.slice();
  next[from] = lift(columns[from]!, move >> 8);
  next[to] = put(columns[to]!, columns[from]!, move >> 8);
  return next;
}

export const afterDeal = (columns: Column[], deal: number[]): Column[] =>
  columns.map((column, index) => column.add(deal[index]!));

export const canDeal = (columns: Column[]): boolean =>
  columns.every((column) => column.height) ||
  columns.reduce((sum, { height }) => sum + height, 0) < COLUMN_COUNT;

export const isCleared = (columns: Column[]): boolean => columns.every((column) => !column.height);
