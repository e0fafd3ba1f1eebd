import { COLUMN_COUNT } from '../engine/table.js';
import { addCard, lift, put } from './column.js';
import { type CostWeights, positionCost } from './evaluation.js';
import { LIST_FACTOR } from './hashing.js';
import { countOf, fromOf, MoveLister, PACKED_DEAL, packMove, toOf } from './moves.js';
import { afterDeal, afterMove, canDeal, type Position } from './position.js';
import { Queue } from './queue.js';
import type { SeenSet } from './seen-set.js';

/** A move, judged by the position that it leads to. */
export interface Candidate {
  readonly before: Candidate | undefined;
  readonly move: number;
  readonly cost: number;
  /** The cost with that of the moves so far. */
  readonly priority: number;
  readonly hash: number;
  readonly signature: number;
  /** Most candidates are never taken, so this is filled in only for those that are. */
  position: Position | undefined;
}

/** The frontier of a win search: the moves that it could make next, before and after the next deal. */
export class Beam {
  moved = new Queue<Candidate>();
  dealt = new Queue<Candidate>();
  readonly #seen: SeenSet;
  readonly #stock: number[][];
  readonly #weights: CostWeights;
  readonly #lister: MoveLister;

  constructor(start: Position, stock: number[][], weights: CostWeights, splits: number, seen: SeenSet) {
    this.#seen = seen;
    this.#stock = stock;
    this.#weights = weights;
    this.#lister = new MoveLister(splits);
    const first = this.#judge(start, stock.length, undefined, PACKED_DEAL)!;
    first.position = start;
    this.dealt.push(first);
  }

  positionAt(candidate: Candidate, dealsLeft: number): Position {
    return (candidate.position ??=
      candidate.move === PACKED_DEAL
        ? afterDeal(candidate.before!.position!, this.#stock[dealsLeft]!)
        : afterMove(candidate.before!.position!, candidate.move));
  }

  /** Queues each move from a candidate that has been taken. */
  addMoves(candidate: Candidate, dealsLeft: number): void {
    const position = candidate.position!;
    for (let index = this.#lister.list(position, dealsLeft); index--;) {
      // The move is made in place and taken back, to save a copy of the position.
      const move = this.#lister.moves[index]!;
      const source = position[fromOf(move)]!;
      const target = position[toOf(move)]!;
      position[fromOf(move)] = lift(source, countOf(move));
      position[toOf(move)] = put(target, source, countOf(move));
      const next = this.#judge(position, dealsLeft, candidate, move);
      if (next) this.moved.push(next);
      position[fromOf(move)] = source;
      position[toOf(move)] = target;
    }
  }

  /** Queues the deal from a candidate that has been taken, first filling any empty columns. */
  addDeal(candidate: Candidate, dealsLeft: number): void {
    const deal = this.#stock[dealsLeft - 1]!;
    let position = candidate.position!;
    while (!canDeal(position)) {
      const move = cheapestFill(position, deal);
      position = afterMove(position, move);
      candidate = {
        ...candidate,
        before: candidate,
        move,
        priority: candidate.priority + this.#weights.move,
        position,
      };
    }
    const next = this.#judge(afterDeal(position, deal), dealsLeft - 1, candidate, PACKED_DEAL);
    if (next) this.dealt.push(next);
  }

  /** The candidate for a position, unless that has been seen before. */
  #judge(
    position: Position,
    dealsLeft: number,
    before: Candidate | undefined,
    move: number,
  ): Candidate | undefined {
    // A factor of 1 ignores the order of the columns, which matters only to the stock.
    const factor = dealsLeft ? LIST_FACTOR : 1;
    let hash = dealsLeft;
    let signature = 0;
    for (let index = 0; index < COLUMN_COUNT; index++) {
      const column = position[index]!;
      hash = (Math.imul(hash, factor) + column.hash) | 0;
      signature = (Math.imul(signature, factor) + column.signature) | 0;
    }
    // 31 bits is the most that browsers keep in an object without boxing it.
    hash >>= 1;
    signature >>= 1;
    if (this.#seen.has(hash)) return undefined;
    const cost = positionCost(position, dealsLeft ? this.#stock[dealsLeft - 1] : undefined, this.#weights);
    const priority = cost + (before ? before.priority - before.cost + this.#weights.move : 0);
    return { before, move, cost, priority, hash, signature, position: undefined };
  }
}

/** The move into the first empty column that leaves the lowest cost once the deal has landed. */
function cheapestFill(position: Position, deal: number[]): number {
  const to = position.findIndex(({ height }) => !height);
  let cheapest = 0;
  let lowest = Infinity;
  position.forEach((source, from) => {
    const count = Math.min(source.runLength, source.height - 1);
    if (count < 1) return;
    const cost =
      addCard(lift(source, count), deal[from]!).cost -
      addCard(source, deal[from]!).cost +
      addCard(put(position[to]!, source, count), deal[to]!).cost;
    if (cost < lowest) {
      lowest = cost;
      cheapest = packMove(from, to, count);
    }
  });
  return cheapest;
}
