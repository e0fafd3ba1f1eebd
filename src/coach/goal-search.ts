import { factsOfPiles, type Target } from '../advice/facts.js';
import { finishesRun, movesFrom, type Pile, type Piles, pilesAfter, pilesOf } from '../advice/piles.js';
import { distanceToRun } from '../advice/plain-gains.js';
import { runsIn } from '../advice/reasons.js';
import type { CardMove } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { Sight } from '../engine/table.js';

const MOST_POSITIONS = 30_000;
const POSITIONS_PER_PAUSE = 200;

interface Position {
  readonly piles: Piles;
  readonly runs: number;
  readonly line: CardMove[];
}

/** Gives a function that names a position exactly, whatever the order of its columns. A hash would be no proof. */
function namer(): (piles: Piles) => string {
  const numbers = new Map<number, number>();
  const numberOf = ({ under, hidden, suit, high, low }: Pile): number => {
    const key = under ? ((numberOf(under) * 4 + suit) * 16 + high) * 16 + low : -1 - hidden;
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key)!;
  };
  return (piles) => String.fromCharCode(...new Uint16Array(piles.map(numberOf)).sort());
}

/** No line to the target is shorter than this, since a move makes one join at most, and lifts one run off one column. */
function fewestMoves({ piles, runs }: Position, target: Target, canFinish: boolean): number {
  const facts = factsOfPiles(piles, runs);
  const lack = (name: keyof Target): number => Math.max(0, (target[name] ?? facts[name]) - facts[name]);
  // A finished run clears its cards away with no move of their own.
  const toClear = (hasHidden: boolean): number =>
    canFinish
      ? 1
      : Math.min(...piles.filter(({ under, hidden }) => under && !!hidden === hasHidden).map(runsIn));
  return Math.max(
    lack('joins'),
    lack('runs') && (canFinish ? 1 : Infinity),
    lack('turned') && toClear(true),
    lack('empty') && toClear(false),
  );
}

/**
 * The shortest line to a target, by an A* search of every move. A card that would turn stays a blank, and no deal is
 * made. `none` is a proof, and `unknown` means that there were too many positions to try.
 */
export function* searchTarget(sight: Sight, target: Target): Search<CardMove[] | 'none' | 'unknown'> {
  const nameOf = namer();
  const canFinish = distanceToRun(pilesOf(sight)) < Infinity;
  const met = new Set<string>();
  /** Positions by the fewest moves in which a line through them could reach the target. */
  const queues: Position[][] = [];
  let added = 0;
  const add = (position: Position): void => {
    const length = position.line.length + fewestMoves(position, target, canFinish);
    if (length < Infinity) (queues[length] ??= []).push(position);
  };
  add({ piles: pilesOf(sight), runs: sight.runs.length, line: [] });
  for (let position; (position = queues.find((queue) => queue?.[0])?.pop());) {
    const { piles, runs, line } = position;
    if (!fewestMoves(position, target, canFinish)) return line;
    if (met.size === met.add(nameOf(piles)).size) continue;
    if (added > MOST_POSITIONS) return 'unknown';
    for (const move of movesFrom(piles, 'all')) {
      if (++added % POSITIONS_PER_PAUSE === 0) yield;
      const finished = Number(finishesRun(piles, move));
      add({ piles: pilesAfter(piles, move), runs: runs + finished, line: [...line, move] });
    }
  }
  return 'none';
}
