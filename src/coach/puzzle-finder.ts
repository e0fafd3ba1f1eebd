import { type Effort, HASTY } from '../advice/effort.js';
import type { Level } from '../engine/cards.js';
import { dealTable, LAST_DEAL } from '../engine/deals.js';
import { DEAL, refusalOf } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { sightOf } from '../engine/table.js';
import { scramble } from '../solver/hashing.js';
import { searchChance } from './chance.js';
import { type Fault, faultOf, tableAfter, turnFactsOf } from './faults.js';
import { searchTurnPuzzle, type TurnPuzzle } from './par.js';
import { searchTurn } from './playout.js';

/** Takes the first card in sight, as most players do. */
export const OBVIOUS: Effort = { ...HASTY, width: 2, patience: 1, choices: 1 };
/** What the obvious line must cost. It shrinks with each game that holds no puzzle, so even a rare theme is found. */
const COST = { least: 0.09, shrinks: 0.95 };
/** Mistakes cost most where the game is in doubt. Above this range it deals too soon, and below it a new game begins. */
const CHANCE = { low: 0.2, high: 0.9 };
/** The shortest way to a longer line's gains could not be proved. */
const LONGEST_LINE = 10;
/** After this many puzzles the nearest in length will do, so that the player is not kept waiting. */
const MOST_WEIGHED = 2;

export interface PuzzleRequest {
  readonly suits: Level;
  /** Chooses the games. */
  readonly seed: number;
  /** About how many moves it should take. */
  readonly par: number;
  readonly faults: readonly Fault[];
}

/** Plays games until the obvious line of some turn is a mistake, with one of the faults asked for. */
export function* searchPuzzle({ suits, seed, par, faults }: PuzzleRequest): Search<TurnPuzzle> {
  const found: TurnPuzzle[] = [];
  const miss = ({ line }: TurnPuzzle): number => Math.abs(line.length - par);
  for (let leastCost = COST.least; ; leastCost *= COST.shrinks) {
    seed = scramble(seed + 1);
    for (let table = dealTable(suits, ((seed >>> 0) % LAST_DEAL) + 1); ;) {
      const chance = yield* searchChance(sightOf(table), { thorough: false });
      const [moves, line] = [yield* searchTurn(table, OBVIOUS), yield* searchTurn(table, HASTY)];
      if (chance < CHANCE.low || !moves[0] || !line[0]) break;
      const fault = faultOf(turnFactsOf(table, moves), turnFactsOf(table, line));
      const isLikely = faults.includes(fault!) && line.length <= LONGEST_LINE;
      const puzzle = isLikely && (yield* searchTurnPuzzle({ table, moves }, line, leastCost));
      const isRash = chance > CHANCE.high && !refusalOf(table, DEAL);
      table = tableAfter(table, isRash ? [DEAL] : line);
      if (!puzzle || !faults.includes(puzzle.fault)) continue;
      if (found.push(puzzle) === MOST_WEIGHED || miss(puzzle) <= 1)
        return found.sort((a, b) => miss(a) - miss(b))[0]!;
    }
  }
}
