import { HASTY } from '../advice/effort.js';
import { factsOfPiles, meets } from '../advice/facts.js';
import { finishesRun, movesFrom, pilesAfter, pilesOf } from '../advice/piles.js';
import type { Level } from '../engine/cards.js';
import { dealTable, LAST_DEAL } from '../engine/deals.js';
import type { Search } from '../engine/search.js';
import { sightOf, type Table } from '../engine/table.js';
import { scramble } from '../solver/hashing.js';
import { searchPlayout } from './playout.js';
import { type Gain, type Puzzle, searchFreshTables, searchPuzzlesOn, targetFor } from './puzzles.js';

export interface FoundPuzzle extends Omit<Puzzle, 'at'> {
  readonly table: Table;
}

/** A careless player has this many goes, each with this many moves to spare. */
const GOES = { count: 16, spare: 3 };
/** A puzzle that such a player never solves counts as this many moves longer. */
const UNSOLVED_MOVES = 8;
const DIFFICULTY = { first: 4, eachSolved: 0.5, most: 16, nearEnough: 1.5 };
/** After this many puzzles the nearest will do, so that the player is not kept waiting. */
const MOST_WEIGHED = 4;
const MOST_POSITIONS = 400;

/** Its length, and more for each go in which moves made at random, but in suit where they can be, fail. */
export function difficultyOf({ table, goal, line }: FoundPuzzle): number {
  const target = targetFor(goal, table);
  const solves = (go: number): boolean => {
    let [piles, runs] = [pilesOf(sightOf(table)), table.runs.length];
    for (let count = 0; count < line.length + GOES.spare; count++) {
      const moves = movesFrom(piles, 'longer');
      const inSuit = moves.filter(
        ({ from, to }) => piles[to]!.under && piles[to]!.suit === piles[from]!.suit,
      );
      const choices = inSuit[0] ? inSuit : moves;
      const move = choices[(scramble(go * 64 + count + 1) >>> 0) % choices.length];
      if (!move) return false;
      runs += Number(finishesRun(piles, move));
      piles = pilesAfter(piles, move);
      if (meets(factsOfPiles(piles, runs), target)) return true;
    }
    return false;
  };
  const failures = Array.from({ length: GOES.count }, (_, go) => go).filter((go) => !solves(go)).length;
  return line.length + (UNSOLVED_MOVES * failures) / GOES.count;
}

export interface PuzzleRequest {
  readonly suits: Level;
  /** How many puzzles the player has been set, which chooses the game, and how many they have solved. */
  readonly seen: number;
  readonly solved: number;
  readonly goal?: Gain | undefined;
}

/** Has the hints play games until one holds a puzzle of about the right difficulty. */
export function* searchPuzzle({ suits, seen, solved, goal }: PuzzleRequest): Search<FoundPuzzle> {
  const wanted = Math.min(DIFFICULTY.first + solved * DIFFICULTY.eachSolved, DIFFICULTY.most);
  const weighed: { puzzle: FoundPuzzle; miss: number }[] = [];
  // A hard game may hold no puzzle with the goal that is asked for, and then any will do.
  for (let seed = scramble(seen + 1), asked = goal; ; seed = scramble(seed + 1), asked = undefined) {
    const opening = dealTable(suits, ((seed >>> 0) % LAST_DEAL) + 1);
    const { moves } = yield* searchPlayout(opening, { effort: HASTY });
    const tables = yield* searchFreshTables(opening, moves);
    // Each game is met in an order of its own, or every puzzle would come from an opening.
    tables.sort((a, b) => scramble(seed + a.at) - scramble(seed + b.at));
    for (const { table } of tables) {
      for (const found of yield* searchPuzzlesOn(table, MOST_POSITIONS)) {
        const puzzle = { ...found, table };
        if ((asked ?? found.goal) === found.goal)
          weighed.push({ puzzle, miss: Math.abs(difficultyOf(puzzle) - wanted) });
      }
      const [nearest] = weighed.sort((a, b) => a.miss - b.miss);
      if (nearest && (nearest.miss <= DIFFICULTY.nearEnough || weighed.length >= MOST_WEIGHED))
        return nearest.puzzle;
    }
    if (weighed[0]) return weighed[0].puzzle;
  }
}
