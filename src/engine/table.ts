import { type Card, cardCode, type Level, type Suit } from './cards.js';

export const COLUMN_COUNT = 10;
export const RUNS_TO_WIN = 8;

/** Both lists read from the buried card to the top. */
export interface Column {
  readonly hidden: readonly Card[];
  readonly cards: readonly Card[];
}

/** A whole position, which is never changed. The published types show none of its cards. */
export interface Table {
  readonly suits: Level;
  /** @internal */
  readonly columns: readonly Column[];
  /** @internal Deals of ten cards, the next one first. */
  readonly stock: readonly (readonly Card[])[];
  /** @internal The suit of each finished run, in the order they left. */
  readonly runs: readonly Suit[];
}

/** A table less what the player cannot see. Advice works from this, so it cannot peek. */
export interface Sight {
  readonly suits: Level;
  readonly columns: readonly { readonly hidden: number; readonly cards: readonly Card[] }[];
  readonly dealsLeft: number;
  readonly runs: readonly Suit[];
}

/** What the player sees, as plain data. */
export interface View {
  /** Face-up cards as "TS" or "AH", top card last. */
  columns: { hidden: number; cards: string[] }[];
  dealsLeft: number;
  runs: number;
}

export const sightOf = (table: Table): Sight => ({
  suits: table.suits,
  columns: table.columns.map(({ hidden, cards }) => ({ hidden: hidden.length, cards })),
  dealsLeft: table.stock.length,
  runs: table.runs,
});

export const viewOf = (table: Table): View => ({
  columns: table.columns.map(({ hidden, cards }) => ({ hidden: hidden.length, cards: cards.map(cardCode) })),
  dealsLeft: table.stock.length,
  runs: table.runs.length,
});

export const isWon = (table: Table): boolean => table.runs.length === RUNS_TO_WIN;

export const emptyColumns = (table: Table): number[] =>
  table.columns.flatMap((column, index) => (column.cards.length ? [] : [index]));

/** No deal while a column is empty, unless too few cards are left to fill all ten. */
export function mustFillToDeal({ columns }: Sight): boolean {
  const onTable = columns.reduce((sum, { hidden, cards }) => sum + hidden + cards.length, 0);
  return onTable >= COLUMN_COUNT && columns.some(({ cards }) => !cards.length);
}
