import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { Table } from '../engine/table.js';
import { Beam, type Candidate } from './beam.js';
import { columnCost, type CostWeights } from './evaluation.js';
import { scramble } from './hashing.js';
import { LooseGame } from './loose-game.js';
import { PACKED_DEAL, unpackMove } from './moves.js';
import { isCleared, positionOf, stockOf } from './position.js';
import { Queue } from './queue.js';
import { SeenSet } from './seen-set.js';
import type { PositionTally } from './tally.js';

export interface BeamPlan {
  /** How many positions are kept after each move. */
  width: number;
  weights: CostWeights;
  /** One of the SPLIT choices in moves.ts. */
  splits: number;
  /** How many moves in a row may bring no lower cost before the search goes on to the next deal. */
  patience: number;
  /** How long the loose game may take to rule out a position, in pauses. 0 leaves the loose game out. */
  loosePauses: number;
}

const CANDIDATES_PER_PAUSE = 64;
/** With no deal to fall back on, the last stage waits longer for an improvement. */
const LAST_PATIENCE = 24;
const SEEN_PER_WIDTH = 255;
const LOOSE_CAPACITY = 2 ** 18;

function lineTo(candidate: Candidate): Move[] {
  const line = [];
  for (; candidate.before; candidate = candidate.before) line.push(unpackMove(candidate.move));
  return line.reverse();
}

/**
 * A beam search. Between deals it goes one move at a time, keeping only the cheapest positions. Each that it
 * keeps is also dealt from, and those compete to open the next stage. Finding nothing proves nothing.
 */
export function* searchForWin(
  table: Table,
  { width, weights, splits, patience, loosePauses }: BeamPlan,
  tally: PositionTally,
): Search<Move[] | undefined> {
  const start = positionOf(table, { columns: [], costOf: (column) => columnCost(column, weights) });
  const seen = new SeenSet(width * SEEN_PER_WIDTH);
  const beam = new Beam(start, stockOf(table), weights, splits, seen);
  const looseGame = loosePauses ? new LooseGame(LOOSE_CAPACITY, tally) : undefined;
  let layers = 0;
  let candidates = 0;

  for (let dealsLeft = table.stock.length; dealsLeft >= 0; dealsLeft--) {
    beam.moved = beam.dealt;
    beam.dealt = new Queue();
    let lowest = Infinity;
    for (let idle = 0; idle < (dealsLeft ? patience : LAST_PATIENCE); idle++) {
      const layer = beam.moved;
      beam.moved = new Queue();
      const layerHash = scramble(++layers);
      for (let kept = 0, candidate; kept < width && (candidate = layer.pop());) {
        if (++candidates % CANDIDATES_PER_PAUSE === 0) yield;
        // One position to a signature in each layer, or the beam fills up with variants of one idea.
        const idea = candidate.signature ^ layerHash;
        if (seen.has(candidate.hash) || seen.has(idea)) continue;
        seen.add(candidate.hash);
        tally.positions++;
        const position = beam.positionAt(candidate, dealsLeft);
        if (dealsLeft) beam.addDeal(candidate, dealsLeft);
        else if (isCleared(position)) return lineTo(candidate);
        else if (looseGame && mayHaveLost(candidate) && (yield* looseGame.isLost(position, loosePauses)))
          continue;
        seen.add(idea);
        kept++;
        beam.addMoves(candidate, dealsLeft);
        if (candidate.cost < lowest) {
          lowest = candidate.cost;
          idle = 0;
        }
      }
    }
  }
  return undefined;
}

/** A move that keeps the signature only shuttles runs, and seldom throws a game away. */
const mayHaveLost = ({ move, signature, before }: Candidate): boolean =>
  move === PACKED_DEAL || signature !== before!.signature;
