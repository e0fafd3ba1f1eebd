import type { CardMove } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { Sight } from '../engine/table.js';
import { costFunction } from './cost.js';
import { type Effort, LONGEST_HINT } from './effort.js';
import {
  countEmpty,
  hashOf,
  hasTurned,
  movesFrom,
  outlineOf,
  pilesAfter,
  pilesOf,
  type Piles,
} from './piles.js';
import type { Weights } from './weights.js';

/** About half a millisecond of work. */
const POSITIONS_PER_PAUSE = 1000;
/** Larger than any difference in cost, so a line that turns a card beats every line that does not. */
const TURN_BONUS = 1e5;

/** Some moves, as the last of them and the line before it. The line of no moves has neither. */
export interface Line {
  readonly piles: Piles;
  readonly before: Line | undefined;
  readonly move: CardMove | undefined;
  readonly turned: boolean;
  /** How many of the moves a hint would show: those up to the first card turned. */
  readonly shown: number;
  /** The cost of the position reached. */
  readonly cost: number;
  /** How much worse the line is than doing nothing; below 0 it is a gain. */
  readonly loss: number;
  /** The loss with the beam's handicaps. */
  readonly rating: number;
}

export const movesOf = ({ before, move }: Line): CardMove[] => (before ? [...movesOf(before), move!] : []);

/** The line of no moves. */
export function standStill(sight: Sight, weights: Weights): Line {
  const piles = pilesOf(sight);
  const cost = costFunction(sight, weights)(piles);
  return {
    piles,
    before: undefined,
    move: undefined,
    turned: hasTurned(piles),
    shown: 0,
    cost,
    loss: 0,
    rating: 0,
  };
}

interface LookAheadOptions {
  weights: Weights;
  effort: Effort;
  /** The hashes of positions that no line may meet. */
  barred?: ReadonlySet<number>;
  /** Whether the aim is to fill the empty columns, for which every split is allowed. */
  filling?: boolean;
}

/**
 * A beam search. Gives the lines that gain something, best first and one for each outline. A line may go on
 * past a turned card, which shows what else would still be possible.
 */
export function* lookAhead(
  sight: Sight,
  { weights, effort, barred, filling = false }: LookAheadOptions,
): Search<Line[]> {
  const costOf = costFunction(sight, weights);
  const seen = new Set(barred);
  const gains = new Map<number, Line>();
  // One line for each outline, or the beam would fill up with ways of shuttling the same runs.
  const next = new Map<number, Line>();
  const lossOf = ({ loss, turned }: Line): number => (turned && !filling ? loss - TURN_BONUS : loss);
  let tried = 0;

  function extend(before: Line): void {
    for (const move of movesFrom(before.piles, filling)) {
      tried++;
      const piles = pilesAfter(before.piles, move);
      if (seen.has(hashOf(piles))) continue;
      const cost = costOf(piles);
      const empty = countEmpty(piles);
      const turned = before.turned || hasTurned(piles);
      let loss = before.loss + weights.move;
      if (before.turned) loss += Math.round(((cost - before.cost) * weights.afterTurn) / 100);
      else loss += cost - before.cost + (turned && empty ? weights.emptyAtTurn : 0);
      const rating = loss + empty * weights.beamEmpty + (turned ? weights.beamTurned : 0);
      const outline = outlineOf(piles);
      const rival = next.get(outline);
      if (rival && rival.rating <= rating) continue;
      const shown = before.shown + Number(!before.turned);
      next.set(outline, { piles, before, move, turned, shown, cost, loss, rating });
    }
  }

  let beam = [standStill(sight, weights)];
  let lowest = 0;
  let lastLength = effort.patience;
  let nextPause = POSITIONS_PER_PAUSE;
  for (let length = 1; beam.length && length <= lastLength && tried < effort.positions; length++) {
    for (const { piles } of beam) seen.add(hashOf(piles));
    for (const line of beam) {
      if (line.turned || length <= LONGEST_HINT) extend(line);
      if (tried < nextPause) continue;
      nextPause += POSITIONS_PER_PAUSE;
      yield;
    }
    next.forEach((line, outline) => {
      const loss = lossOf(line);
      if (loss < 0 && line.loss < (gains.get(outline)?.loss ?? Infinity)) gains.set(outline, line);
      if (loss < lowest) [lowest, lastLength] = [loss, length + effort.patience];
    });
    beam = [...next.values()]
      .sort((a, b) => a.rating - b.rating)
      .slice(0, filling ? effort.fillWidth : effort.width);
    next.clear();
  }
  return [...gains.values()].sort((a, b) => lossOf(a) - lossOf(b));
}
