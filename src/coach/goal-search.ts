import { factsOfPiles, meets, type Target } from '../advice/facts.js';
import { finishesRun, movesFrom, type Pile, type Piles, pilesAfter, pilesOf } from '../advice/piles.js';
import type { CardMove } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { Sight } from '../engine/table.js';

export const MOST_POSITIONS = 4000;
const POSITIONS_PER_PAUSE = 60;

interface Position {
  readonly piles: Piles;
  readonly runs: number;
  readonly line: CardMove[];
}

export interface Reached {
  /** The shortest line to each target, where one was found. */
  readonly lines: (CardMove[] | undefined)[];
  /** Every line of this many moves was tried. It is infinite if none is left, which proves the rest out of reach. */
  readonly depth: number;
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

/** Tries every move, the shortest lines first. A card that would turn stays a blank, and no deal is made. */
export function* searchTargets(
  sight: Sight,
  targets: readonly Target[],
  most = MOST_POSITIONS,
): Search<Reached> {
  const nameOf = namer();
  const lines: Reached['lines'] = targets.map(() => undefined);
  const start: Position = { piles: pilesOf(sight), runs: sight.runs.length, line: [] };
  // A map visits what is added to it meanwhile, so it is the queue too.
  const met = new Map([[nameOf(start.piles), start]]);
  let tried = 0;
  for (const { piles, runs, line } of met.values()) {
    if (met.size > most || lines.every(Boolean)) return { lines, depth: line.length };
    for (const move of movesFrom(piles, 'all')) {
      const after = pilesAfter(piles, move);
      const name = nameOf(after);
      if (++tried % POSITIONS_PER_PAUSE === 0) yield;
      if (met.has(name)) continue;
      const next = { piles: after, runs: runs + Number(finishesRun(piles, move)), line: [...line, move] };
      const facts = factsOfPiles(after, next.runs);
      met.set(name, next);
      targets.forEach((target, index) => {
        if (meets(facts, target)) lines[index] ??= next.line;
      });
    }
  }
  return { lines, depth: Infinity };
}
