import { cardMove, DEAL, type Move } from '../engine/moves.js';
import { COLUMN_COUNT } from '../engine/table.js';
import type { PackedColumn } from './column.js';

/** Inside the solver a move is one number: four bits each for its source, its target and its cards. */
export const packMove = (from: number, to: number, count: number): number => from | (to << 4) | (count << 8);
export const fromOf = (move: number): number => move & 15;
export const toOf = (move: number): number => (move >> 4) & 15;
export const countOf = (move: number): number => move >> 8;
export const PACKED_DEAL = 0;

export const unpackMove = (move: number): Move =>
  move === PACKED_DEAL ? DEAL : cardMove(fromOf(move), toOf(move), countOf(move));

/** When may a run be split? Each choice allows all that the ones before it do. */
export const SPLIT_TO_LENGTHEN = 0; // only if that makes a longer run than the one it breaks
export const SPLIT_ONTO_SUIT = 1;
export const SPLIT_ONTO_CARD = 2;
export const SPLIT_ANYWHERE = 3; // into an empty column too

/** Lists moves of cards. With SPLIT_ANYWHERE that is every legal one, up to the order of the columns. */
export class MoveLister {
  /** The last list. It is reused, since a search makes one for every position. */
  readonly moves: number[] = [];
  /** For each rank, one bit for each column that has it on top. Empty columns are under rank 0. */
  readonly #columnsByRank = new Int32Array(16);
  readonly #splits: number;

  constructor(splits: number) {
    this.#splits = splits;
  }

  /** Fills `moves`, and returns how many there are. */
  list(columns: PackedColumn[], dealsLeft: number): number {
    const byRank = this.#columnsByRank;
    const splits = this.#splits;
    for (let to = 0; to < COLUMN_COUNT; to++) byRank[columns[to]!.rank]! |= 1 << to;
    // Once the stock is gone, one empty column is as good as another.
    const empties = dealsLeft ? byRank[0]! : byRank[0]! & -byRank[0]!;
    let length = 0;
    for (let from = 0; from < COLUMN_COUNT; from++) {
      const { card, rank, runLength, height } = columns[from]!;
      for (let count = runLength; count; count--) {
        const whole = count === runLength;
        let targets = byRank[rank + count]!;
        if ((whole || splits === SPLIT_ANYWHERE) && (dealsLeft || count < height)) targets |= empties;
        for (; targets; targets &= targets - 1) {
          const to = 31 - Math.clz32(targets & -targets);
          const target = columns[to]!;
          if (
            whole ||
            splits >= SPLIT_ONTO_CARD ||
            (target.card === card + count &&
              (splits === SPLIT_ONTO_SUIT || target.runLength + count > runLength))
          ) {
            this.moves[length++] = packMove(from, to, count);
          }
        }
      }
    }
    for (const { rank } of columns) byRank[rank] = 0;
    return length;
  }
}
