import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { Table } from '../engine/table.js';
import type { Catalogue } from './column.js';
import { LooseGame } from './loose-game.js';
import { MoveLister, PACKED_DEAL, SPLIT_ANYWHERE, unpackMove } from './moves.js';
import { afterDeal, afterMove, canDeal, isCleared, type Position, positionOf, stockOf } from './position.js';
import { MOST_COLUMNS, PositionList } from './position-list.js';
import type { PositionTally } from './tally.js';

export interface ProofPlan {
  /** How many positions may be kept: a power of two, from 2,048. */
  capacity: number;
  /** How many positions with no stock may survive the loose game. After many, a proof is out of reach. */
  survivors: number;
  /** How long the loose game may take over one position, in pauses. 0 leaves the loose game out. */
  loosePauses: number;
}

const MOVES_PER_PAUSE = 150;
/** More than one position can lead to: 10 columns, each with 12 cards to move to 9 others, and a deal. */
const MOST_MOVES = 1100;

/**
 * Visits every position that legal moves can reach, nearest first, passing over those that the loose game
 * proves lost. Returns 'lost' if none is won, a line if one is, and nothing if there are too many.
 */
export function* searchExhaustively(
  table: Table,
  { capacity, survivors, loosePauses }: ProofPlan,
  tally: PositionTally,
): Search<Move[] | 'lost' | undefined> {
  const catalogue: Catalogue = { columns: [] };
  const start = positionOf(table, catalogue);
  const stock = stockOf(table);
  const lister = new MoveLister(SPLIT_ANYWHERE);
  const looseGame = new LooseGame(Math.min(capacity, 2 ** 18), tally);
  const reached = new PositionList(capacity);
  const parents = new Int32Array(capacity);

  /** Once the stock is gone, the order of the columns no longer matters. */
  const numberOf = (position: Position, dealsLeft: number): number =>
    reached.numberOf(dealsLeft ? position : [...position].sort((a, b) => a.id - b.id), dealsLeft);

  function successors(position: Position, dealsLeft: number): [number, Position, number][] {
    const length = lister.list(position, dealsLeft);
    const moves = lister.moves.slice(0, length);
    if (dealsLeft && canDeal(position)) moves.push(PACKED_DEAL);
    return moves.map((move) =>
      move === PACKED_DEAL
        ? [move, afterDeal(position, stock[dealsLeft - 1]!), dealsLeft - 1]
        : [move, afterMove(position, move), dealsLeft],
    );
  }

  /** The list has lost the order of the columns, so the moves are found again from the start. */
  function* lineTo(last: number): Search<Move[]> {
    const path = [];
    for (let number = last; number; number = parents[number]!) path.unshift(number);
    const line = [];
    let [move, position, dealsLeft] = [0, start, stock.length];
    for (const number of path) {
      [move, position, dealsLeft] = successors(position, dealsLeft).find(
        ([, next, left]) => numberOf(next, left) === number,
      )!;
      line.push(unpackMove(move));
      yield;
    }
    return line;
  }

  numberOf(start, stock.length);
  for (let number = 0, tried = 0; number < reached.size; number++) {
    if (reached.size + MOST_MOVES > capacity || catalogue.columns.length > MOST_COLUMNS) return undefined;
    if (++tried > MOVES_PER_PAUSE) {
      tried = 0;
      yield;
    }
    tally.positions++;
    const [position, dealsLeft] = reached.at(number, catalogue);
    if (!dealsLeft) {
      if (isCleared(position)) return yield* lineTo(number);
      if (loosePauses && (yield* looseGame.isLost(position, loosePauses))) continue;
      if (!survivors--) return undefined;
    }
    for (const [, next, left] of successors(position, dealsLeft)) {
      const newNumber = reached.size;
      if (numberOf(next, left) === newNumber) parents[newNumber] = number;
      tried++;
    }
  }
  return catalogue.columns.length > MOST_COLUMNS ? undefined : 'lost';
}
