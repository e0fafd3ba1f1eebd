import { KING } from '../engine/cards.js';
import { COLUMN_COUNT } from '../engine/table.js';
import type { PackedColumn } from './column.js';
import type { Position } from './position.js';

/** What the win search takes to be good or bad about a position. A lower cost is nearer to a win. */
export interface CostWeights {
  /** The cost of a run that lies on the next rank in another suit. */
  offSuit: number;
  /** The cost of a run that lies on a wrong rank. The tuner holds this still, to set the scale. */
  wrongRank: number;
  /** Added when that rank is no higher than the run, so the run is likely to need the card that it buries. */
  buriesLower: number;
  /** Taken off the first such run of a column, half as much off the second, and so on. */
  shallow: number;
  /** The cost of a run on the floor, where it uses up an empty column. */
  floor: number;
  /** The same for a King, which has nowhere better to be. */
  kingOnFloor: number;
  /** Taken off for each run, times the square of its length: one long run beats two middling ones. */
  longRun: number;
  /** Taken off for each rank on top that a run out of place could move to now. */
  openRank: number;
  /** The same, counting also the cards that one move would uncover. */
  openLater: number;
  /** Taken off for each different rank on top, since variety leaves moves for later. */
  topRank: number;
  /** Taken off for each column whose next card from the stock will continue its run. */
  awaitsDeal: number;
  /** The cost of each move made so far. */
  move: number;
}

/** Tuned to win most often for the work done. */
export const QUICK_WIN: CostWeights = {
  offSuit: 85,
  wrongRank: 100,
  buriesLower: 40,
  shallow: 66,
  floor: 95,
  kingOnFloor: 72,
  longRun: 2,
  openRank: 34,
  openLater: 23,
  topRank: 25,
  awaitsDeal: 56,
  move: 3,
};

/** Tuned to win in the fewest moves. */
export const SHORT_WIN: CostWeights = {
  offSuit: 106,
  wrongRank: 100,
  buriesLower: 12,
  shallow: 12,
  floor: 72,
  kingOnFloor: 22,
  longRun: 1,
  openRank: 21,
  openLater: 20,
  topRank: 6,
  awaitsDeal: 64,
  move: 44,
};

/** The cost of a column: that of its top run, added to that of the cards beneath. */
export function columnCost(
  { card, rank, runLength, underRun, breaks }: PackedColumn,
  weights: CostWeights,
): number {
  const head = rank + runLength - 1;
  // Counted as a shortfall from a finished run, so that finishing one never raises the cost.
  let cost = underRun.cost + weights.longRun * runLength * (KING - runLength);
  if (!underRun.height) cost += head === KING ? weights.kingOnFloor : weights.floor;
  else if (underRun.rank !== head + 1) {
    cost += weights.wrongRank - weights.shallow / (breaks - 1);
    if (head >= underRun.rank) cost += weights.buriesLower;
  } else if (underRun.card !== card + runLength) cost += weights.offSuit;
  return cost | 0;
}

/** Counts the ones among sixteen bits, by adding them in pairs, then fours, then eights. */
function bitCount(bits: number): number {
  bits -= (bits >> 1) & 0x5555;
  bits = (bits & 0x3333) + ((bits >> 2) & 0x3333);
  bits = (bits + (bits >> 4)) & 0x0f0f;
  return (bits + (bits >> 8)) & 31;
}

/** The ranks that can take a card: Two to King. */
const USEFUL_RANKS = 0b11_1111_1111_1100;

/** How many ranks are both offered and needed, given the `ranks` of some columns. */
const openRanks = (ranks: number): number => bitCount(ranks & USEFUL_RANKS & (ranks >> 15));

/** The cost of the columns, less the worth of the moves that they leave open. */
export function positionCost(
  position: Position,
  nextDeal: number[] | undefined,
  weights: CostWeights,
): number {
  let cost = 0;
  let ranks = 0;
  for (let index = 0; index < COLUMN_COUNT; index++) {
    const column = position[index]!;
    cost += column.cost;
    ranks |= column.ranks;
    if (nextDeal && column.card === nextDeal[index]! + 1) cost -= weights.awaitsDeal;
  }
  const offered = ranks & USEFUL_RANKS;
  let uncovered = ranks;
  for (let index = 0; index < COLUMN_COUNT; index++) {
    const { rank, runLength, underRun } = position[index]!;
    // All ones if the top run has somewhere to go. An `if` here is too hard for the processor to predict.
    const canMove = -((offered >> (rank + runLength)) & 1);
    uncovered |= underRun.ranks & canMove;
  }
  return (
    cost -
    weights.topRank * bitCount(offered) -
    weights.openRank * openRanks(ranks) -
    weights.openLater * openRanks(uncovered)
  );
}
