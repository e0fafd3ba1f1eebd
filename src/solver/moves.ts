import { COLUMN_COUNT } from '../engine/table.js';
import type { Column } from './column.js';
import { packMove } from './position.js';

/** Every legal move of cards. */
export function allMoves(columns: Column[]): number[] {
  const moves = [];
  for (let from = 0; from < COLUMN_COUNT; from++) {
    const { rank, runLength } = columns[from]!;
    for (let to = 0; to < COLUMN_COUNT; to++) {
      const target = columns[to]!;
      const count = target.rank - rank;
      if (!target.height) for (let part = runLength; part; part--) moves.push(packMove(from, to, part));
      else if (count > 0 && count <= runLength) moves.push(packMove(from, to, count));
    }
  }
  return moves;
}

export function promisingMoves(columns: Column[], dealsLeft: number): number[] {
  const moves = [];
  for (let from = 0; from < COLUMN_COUNT; from++) {
    const { card, rank, runLength, height } = columns[from]!;
    if (!height) continue;
    let triedEmpty = false;
    for (let to = 0; to < COLUMN_COUNT; to++) {
      const target = columns[to]!;
      const count = target.rank - rank;
      if (!target.height) {
        if (dealsLeft || (!triedEmpty && runLength < height)) moves.push(packMove(from, to, runLength));
        triedEmpty = true;
      } else if (
        count === runLength ||
        (count > 0 &&
          count < runLength &&
          target.card === card + count &&
          target.runLength + count > runLength)
      ) {
        moves.push(packMove(from, to, count));
      }
    }
  }
  return moves;
}
