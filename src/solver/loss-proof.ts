import type { Search } from '../engine/search.js';
import type { Table } from '../engine/table.js';
import { allMoves } from './moves.js';
import { afterDeal, afterMove, canDeal, columnsOf, isCleared, stockOf } from './position.js';

/** True if every position that can be reached was visited, and none is won. */
export function* proveLoss(table: Table, mostPositions: number): Search<boolean> {
  const stock = stockOf(table);
  const seen = new Set<string>();
  const open = [{ columns: columnsOf(table, { size: 0, costOf: () => 0 }), stage: 0 }];
  for (let work = 1; open.length; work++) {
    if (work % 64 === 0) yield;
    const { columns, stage } = open.pop()!;
    const key = `${stage} ${columns.map(({ id }) => id).join()}`;
    if (seen.has(key)) continue;
    const deal = stock[stage];
    if (seen.add(key).size > mostPositions || (!deal && isCleared(columns))) return false;
    for (const move of allMoves(columns)) open.push({ columns: afterMove(columns, move), stage });
    if (deal && canDeal(columns)) open.push({ columns: afterDeal(columns, deal), stage: stage + 1 });
  }
  return true;
}
