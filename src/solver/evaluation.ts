import { KING } from '../engine/cards.js';
import type { Column } from './column.js';

export const WEIGHTS = { run: 100, floor: 50, openRank: 50, move: 15 };
export type Weights = typeof WEIGHTS;

export function columnCost({ underRun, rank, runLength }: Column, weights: Weights): number {
  return underRun.cost + (underRun.height ? weights.run : rank + runLength > KING ? 1 : weights.floor);
}

export function positionCost(columns: Column[], weights: Weights): number {
  let cost = 0;
  let tops = 0;
  let wanted = 0;
  for (const column of columns) {
    cost += column.cost;
    tops |= 1 << column.rank;
    const parentRank = column.rank + column.runLength;
    if (column.underRun.rank !== parentRank) wanted |= 1 << parentRank;
  }
  for (let open = tops & wanted; open; open &= open - 1) cost -= weights.openRank;
  return cost;
}
