import { type Card, fitsOn, KING, topRunLength } from './cards.js';
import { type Column, COLUMN_COUNT, mustFillToDeal, sightOf, type Table } from './table.js';

export interface CardMove {
  type: 'move';
  from: number;
  to: number;
  count: number;
}
export type Move = CardMove | { type: 'deal' };

export type Refusal =
  | 'same-column'
  | 'no-cards'
  | 'face-down'
  | 'not-in-order'
  | 'mixed-suits'
  | 'wrong-rank'
  | 'empty-column'
  | 'no-stock';

/** What a move did. Motion, announcements and page events all derive from this. */
export interface Outcome {
  readonly move: Move;
  /** The cards that were carried, or the ten that were dealt. */
  readonly moved: readonly Card[];
  readonly turned: readonly { readonly column: number; readonly card: Card }[];
  /** Each run that left the table, King first. */
  readonly finished: readonly { readonly column: number; readonly cards: readonly Card[] }[];
}

export type Played = ({ ok: true; table: Table } & Outcome) | { ok: false; reason: Refusal };

export const DEAL: Move = Object.freeze({ type: 'deal' });

export const cardMove = (from: number, to: number, count: number): CardMove => ({
  type: 'move',
  from,
  to,
  count,
});

export const sameMove = (a: Move, b: Move): boolean =>
  a.type === 'move' && b.type === 'move'
    ? a.from === b.from && a.to === b.to && a.count === b.count
    : a.type === b.type;

function checkWhole(name: string, value: unknown, least: number, most: number): void {
  if (typeof value !== 'number') throw new TypeError(`${name} must be a number, not ${typeof value}`);
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}`);
  }
}

/** Throws for nonsense, such as column 12. A move that is only against the rules passes. */
export function checkMove(move: Move): void {
  if (move?.type === 'deal') return;
  if (move?.type !== 'move') throw new TypeError('a move must have the type "move" or "deal"');
  checkWhole('from', move.from, 0, COLUMN_COUNT - 1);
  checkWhole('to', move.to, 0, COLUMN_COUNT - 1);
  checkWhole('count', move.count, 1, 104);
}

/** How many of a column's top cards can be picked up together. */
export const movableCount = ({ cards }: Column): number => topRunLength(cards);

/** How many of them count down by one, whatever their suits. */
export function orderedCount({ cards }: Column): number {
  let count = Math.min(cards.length, 1);
  while (count < cards.length && fitsOn(cards.at(-count)!, cards.at(-count - 1)!)) count++;
  return count;
}

/** Why the top `count` cards of a column cannot be picked up, if they cannot. */
export function liftRefusal(column: Column, count: number): Refusal | undefined {
  const { hidden, cards } = column;
  if (count <= movableCount(column)) return undefined;
  if (count > cards.length) return count > cards.length + hidden.length ? 'no-cards' : 'face-down';
  return count <= orderedCount(column) ? 'mixed-suits' : 'not-in-order';
}

function moveRefusal({ columns }: Table, { from, to, count }: CardMove): Refusal | undefined {
  if (from === to) return 'same-column';
  const source = columns[from]!;
  const under = columns[to]!.cards.at(-1);
  // Only an imagined move leaves a hidden card on top.
  if (!under && columns[to]!.hidden.length) return 'face-down';
  return (
    liftRefusal(source, count) ??
    (!under || fitsOn(source.cards.at(-count)!, under) ? undefined : 'wrong-rank')
  );
}

function dealRefusal(table: Table): Refusal | undefined {
  if (!table.stock.length) return 'no-stock';
  return mustFillToDeal(sightOf(table)) ? 'empty-column' : undefined;
}

export const refusalOf = (table: Table, move: Move): Refusal | undefined =>
  move.type === 'deal' ? dealRefusal(table) : moveRefusal(table, move);

/** The most cards that can go from one column to another, or 0. */
export function mostThatFit(table: Table, from: number, to: number): number {
  let count = movableCount(table.columns[from]!);
  while (count && moveRefusal(table, cardMove(from, to, count))) count--;
  return count;
}

/** The columns that can take the top `count` cards of `from`. */
export const targetsOf = (table: Table, from: number, count: number): number[] =>
  [...table.columns.keys()].filter((to) => !moveRefusal(table, cardMove(from, to, count)));

export function legalMoves(table: Table): Move[] {
  const moves: Move[] = [];
  table.columns.forEach((column, from) => {
    for (let count = movableCount(column); count > 0; count--) {
      for (const to of targetsOf(table, from, count)) moves.push(cardMove(from, to, count));
    }
  });
  return dealRefusal(table) ? moves : [...moves, DEAL];
}

/** The next table and what happened, or the reason why the rules refuse the move. */
export function play(table: Table, move: Move): Played {
  checkMove(move);
  const reason = refusalOf(table, move);
  if (reason) return { ok: false, reason };

  const columns = [...table.columns];
  const turned: Outcome['turned'][number][] = [];
  const finished: Outcome['finished'][number][] = [];
  let { stock, runs } = table;

  const settle = (column: number, cards: readonly Card[]): void => {
    let { hidden } = columns[column]!;
    if (topRunLength(cards) === KING) {
      finished.push({ column, cards: cards.slice(-KING) });
      runs = [...runs, cards.at(-1)!.suit];
      cards = cards.slice(0, -KING);
    }
    if (!cards.length && hidden.length) {
      cards = hidden.slice(-1);
      hidden = hidden.slice(0, -1);
      turned.push({ column, card: cards[0]! });
    }
    columns[column] = { hidden, cards };
  };

  let moved: readonly Card[];
  if (move.type === 'deal') {
    moved = stock[0]!;
    stock = stock.slice(1);
    moved.forEach((card, column) => settle(column, [...columns[column]!.cards, card]));
  } else {
    const { cards } = columns[move.from]!;
    moved = cards.slice(-move.count);
    settle(move.from, cards.slice(0, -move.count));
    settle(move.to, columns[move.to]!.cards.concat(moved));
  }
  return { ok: true, table: { suits: table.suits, columns, stock, runs }, move, moved, turned, finished };
}
