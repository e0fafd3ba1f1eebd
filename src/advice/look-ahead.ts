import type { CardMove } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { Sight } from '../engine/table.js';
import { costFunction } from './cost.js';
import { type Effort, LONGEST_HINT } from './effort.js';
import {
  countEmpty,
  hashOf,
  hasTurned,
  isBlank,
  isEmpty,
  movesFrom,
  outlineOf,
  pilesOf,
  type Piles,
  withoutTop,
  withTopOf,
  wrap,
} from './piles.js';
import type { Weights } from './weights.js';

/** About half a millisecond of work. */
const POSITIONS_PER_PAUSE = 1000;
/** How many lines a search gives back, unless it is asked for fewer. */
const MOST_LINES = 300;
/** Lines that have turned a card get places of their own, or they would crowd out those that prepare a better turn. */
const TURNED_SHARE = 0.25;
/** Larger than any difference in cost, so a line that turns a card beats every line that does not. */
const TURN_BONUS = 1e5;

/** Some moves, as the last of them and the line before it. The line of no moves has neither. */
export interface Line {
  readonly piles: Piles;
  readonly hash: number;
  readonly outline: number;
  readonly before: Line | undefined;
  readonly move: CardMove | undefined;
  readonly turned: boolean;
  /** How many of the moves a hint would show: those up to the first card turned. */
  readonly shown: number;
  /** The cost of the position reached. */
  readonly cost: number;
  /** How much worse the line is than doing nothing; below 0 it is a gain. */
  readonly loss: number;
  /** The loss with the beam's handicap. */
  readonly rating: number;
}

export const movesOf = ({ before, move }: Line): CardMove[] => (before ? [...movesOf(before), move!] : []);

/** The part of a line that ends as its first card turns, or the whole of one that turns none. */
export const atTurn = (line: Line): Line => (line.before?.turned ? atTurn(line.before) : line);

/** The line of no moves. */
export function standStill(sight: Sight, weights: Weights): Line {
  const piles = pilesOf(sight);
  const cost = costFunction(sight, weights)(piles);
  return {
    piles,
    hash: hashOf(piles),
    outline: outlineOf(piles),
    before: undefined,
    move: undefined,
    turned: hasTurned(piles),
    shown: 0,
    cost,
    loss: 0,
    rating: 0,
  };
}

const ratingOf = ({ rating }: Line): number => rating;

/** The first few lines in order of a whole number. Ties keep their order. */
function lowestBy(lines: Line[], numberOf: (line: Line) => number, count: number): Line[] {
  const lowest: Line[] = [];
  const numbers: number[] = [];
  for (const line of lines) {
    const number = numberOf(line);
    let place = numbers.length;
    if (place === count && number >= numbers[--place]!) continue;
    for (; place && number < numbers[place - 1]!; place--) {
      numbers[place] = numbers[place - 1]!;
      lowest[place] = lowest[place - 1]!;
    }
    numbers[place] = number;
    lowest[place] = line;
  }
  return lowest;
}

interface LookAheadOptions {
  weights: Weights;
  effort: Effort;
  /** The hashes of positions that no line may meet. */
  barred?: ReadonlySet<number>;
  /** Whether the aim is to fill the empty columns, for which every split is allowed. */
  filling?: boolean;
  /** How many lines are wanted. */
  most?: number;
}

/**
 * A beam search. Gives the lines that gain something, best first and one for each outline. A line may go on
 * past a turned card, which shows what else would still be possible.
 */
export function* lookAhead(
  sight: Sight,
  { weights, effort, barred, filling = false, most = MOST_LINES }: LookAheadOptions,
): Search<Line[]> {
  const costOf = costFunction(sight, weights);
  const splits = filling ? 'all' : (effort.splits ?? 'longer');
  const width = filling ? effort.fillWidth : effort.width;
  const seen = new Set(barred);
  const gains = new Map<number, Line>();
  // One line for each outline, or the beam would fill up with ways of shuttling the same runs.
  const next = new Map<number, Line>();
  const lossOf = ({ loss, turned }: Line): number => (turned && !filling ? loss - TURN_BONUS : loss);
  let tried = 0;

  // Most of a hint's time is spent here, so each sum is updated from the two columns that a move changes.
  function extend(before: Line): void {
    const piles = before.piles.slice();
    const emptyBefore = countEmpty(piles);
    for (const move of movesFrom(piles, splits)) {
      tried++;
      const { from, to, count } = move;
      const source = piles[from]!;
      const target = piles[to]!;
      const left = withoutTop(source, count);
      const made = withTopOf(target, source, count);
      const hash = wrap(before.hash - source.hash - target.hash + left.hash + made.hash);
      const outline = wrap(before.outline - source.outline - target.outline + left.outline + made.outline);
      const rival = next.get(outline);
      const isSame = rival?.hash === hash;
      if (!isSame && seen.has(hash)) continue;
      piles[from] = left;
      piles[to] = made;
      const cost = isSame ? rival.cost : costOf(piles);
      const empty = emptyBefore - Number(isEmpty(target)) + Number(isEmpty(left)) + Number(isEmpty(made));
      const turned = before.turned || isBlank(left) || isBlank(made);
      let loss = before.loss + weights.move;
      if (before.turned) loss += Math.round(((cost - before.cost) * weights.afterTurn) / 100);
      else loss += cost - before.cost + (turned && empty ? weights.emptyAtTurn : 0);
      const rating = loss + empty * weights.beamEmpty;
      if (!rival || rating < rival.rating) {
        const shown = before.shown + Number(!before.turned);
        const line = { piles: piles.slice(), hash, outline, before, move, turned, shown, cost, loss, rating };
        next.set(outline, line);
      }
      piles[from] = source;
      piles[to] = target;
    }
  }

  let beam = [standStill(sight, weights)];
  let lowest = 0;
  let lastLength = effort.patience;
  let nextPause = POSITIONS_PER_PAUSE;
  for (let length = 1; beam.length && length <= lastLength && tried < effort.positions; length++) {
    for (const { hash } of beam) seen.add(hash);
    for (const line of beam) {
      if (line.turned || length <= LONGEST_HINT) extend(line);
      if (tried < nextPause) continue;
      nextPause += POSITIONS_PER_PAUSE;
      yield;
    }
    const open: Line[] = [];
    const turned: Line[] = [];
    next.forEach((line, outline) => {
      (line.turned ? turned : open).push(line);
      const loss = lossOf(line);
      if (loss < 0 && line.loss < (gains.get(outline)?.loss ?? Infinity)) gains.set(outline, line);
      if (loss < lowest) [lowest, lastLength] = [loss, length + effort.patience];
    });
    beam = [
      ...lowestBy(open, ratingOf, width),
      ...lowestBy(turned, ratingOf, Math.ceil(width * TURNED_SHARE)),
    ];
    next.clear();
  }
  return lowestBy([...gains.values()], lossOf, most);
}
