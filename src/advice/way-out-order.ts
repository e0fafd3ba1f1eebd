import { BLANK, type Catalogue, type PackedColumn } from '../solver/column.js';
import { columnCost, positionCost, QUICK_WIN } from '../solver/evaluation.js';
import type { Position } from '../solver/position.js';

// Weights on the scale of the solver's cost, in which a run on the wrong rank is 100.
/** Each obstacle over the hidden cards that are nearest to turning. */
const OBSTACLE = 100;
/** Each doubling of the positions met that differ from this one only by shuttling. */
const REPEAT = 20;

/** More than a column can hold. */
const MOST_OBSTACLES = 208;

/** The runs over a column's blank. One on the wrong rank counts twice, since it frees no place by leaving. */
function obstaclesIn(column: PackedColumn): number {
  let obstacles = 0;
  for (; column.height; column = column.underRun) {
    if (column.card === BLANK) return obstacles;
    obstacles += column.underRun.rank === column.rank + column.runLength ? 1 : 2;
  }
  return MOST_OBSTACLES;
}

/** Which positions the search for a way out tries first. It changes how soon one is met, never a proof. */
export class WayOutOrder {
  /** Positions must be made of these columns, which carry their costs. */
  readonly catalogue: Catalogue = { columns: [], costOf: (column) => columnCost(column, QUICK_WIN) };
  readonly #metBySignature = new Map<number, number>();

  /** Ranks a position that is met for the first time. The lowest goes first. */
  rank(position: Position): number {
    let signature = 0;
    let obstacles = MOST_OBSTACLES;
    for (const column of position) {
      signature = (signature + column.signature) | 0;
      obstacles = Math.min(obstacles, obstaclesIn(column));
    }
    const met = this.#metBySignature.get(signature >> 1) ?? 0;
    this.#metBySignature.set(signature >> 1, met + 1);
    const doublings = 32 - Math.clz32(met);
    return positionCost(position, undefined, QUICK_WIN) + OBSTACLE * obstacles + REPEAT * doublings;
  }
}
