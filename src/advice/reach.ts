import { fitsOn } from '../engine/cards.js';
import {
  type CardMove,
  cardMove,
  type Move,
  movableCount,
  orderedCount,
  type Refusal,
  refusalOf,
} from '../engine/moves.js';
import { type Column, sightOf, type Table } from '../engine/table.js';
import { stackMoveFor } from './stack-moves.js';

/** What a player can do in one go. With `shuffles`, that includes carrying a mixed stack by several moves. */
export interface Reach {
  readonly shuffles: boolean;
}

export const liftableCount = (column: Column, { shuffles }: Reach): number =>
  shuffles ? orderedCount(column) : movableCount(column);

/** The legal moves that a request comes to, or why there are none. */
export function movesFor(
  table: Table,
  move: Move,
  { shuffles }: Reach,
): readonly Move[] | Refusal | 'no-room' {
  const refusal = refusalOf(table, move);
  if (refusal !== 'mixed-suits' || !shuffles) return refusal ?? [move];
  const { from, to, count } = move as CardMove;
  const under = table.columns[to]!.cards.at(-1);
  if (under && !fitsOn(table.columns[from]!.cards.at(-count)!, under)) return 'wrong-rank';
  return stackMoveFor(sightOf(table), move as CardMove) ?? 'no-room';
}

/** The columns to which the top `count` cards of `from` can be carried. */
export function targetsWithin(table: Table, from: number, count: number, reach: Reach): number[] {
  // Columns that show one rank, or none, are equally within reach, and a stack move takes some finding.
  const byRank = new Map<number | undefined, boolean>();
  return [...table.columns.keys()].filter((to) => {
    const { cards, hidden } = table.columns[to]!;
    const rank = cards.at(-1)?.rank;
    if (to === from || (!rank && hidden.length)) return false;
    if (!byRank.has(rank))
      byRank.set(rank, typeof movesFor(table, cardMove(from, to, count), reach) === 'object');
    return byRank.get(rank);
  });
}

/** How many cards of one column would fit on the top card of another, or 0. */
export function countThatFits({ columns }: Table, from: number, to: number, reach: Reach): number {
  const source = columns[from]!;
  const count = (columns[to]!.cards.at(-1)?.rank ?? 0) - source.cards.at(-1)!.rank;
  return count > 0 && count <= liftableCount(source, reach) ? count : 0;
}
