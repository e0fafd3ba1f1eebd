import { HASTY } from '../advice/effort.js';
import { factsOf, meets, type Target } from '../advice/facts.js';
import { gameFrom, imagine, type Step } from '../engine/game.js';
import type { CardMove, Move } from '../engine/moves.js';
import { runToEnd, type Search } from '../engine/search.js';
import { isWon, sightOf, type Table } from '../engine/table.js';
import { checkTable } from './chance.js';
import { withoutDeal } from './faults.js';
import { searchTargets } from './goal-search.js';
import { searchHintsTurn } from './slips.js';
import { endsTurn, searchPassages } from './turns.js';

/** Each goal, and the fact that it raises. */
const GAINS = { 'turns-card': 'turned', 'empties-column': 'empty', 'finishes-run': 'runs' } as const;
export type Gain = keyof typeof GAINS;

/** After `at` moves, `line` reaches `goal`. */
export interface Puzzle {
  at: number;
  goal: Gain;
  line: Move[];
}

const MOVES = { fewest: 3, most: 12 };

export function targetFor(goal: Gain, table: Table): Target {
  const fact = GAINS[goal];
  return { [fact]: factsOf(sightOf(table))[fact] + 1 };
}

/** As much of a line as it takes to reach a target with the hidden cards kept hidden, if it does. */
export function lineTo(target: Target, table: Table, line: readonly Move[]): Move[] | undefined {
  let step: Step | string = gameFrom(table).now;
  for (const [index, move] of withoutDeal(line).entries()) {
    step = imagine(step, move as CardMove);
    if (typeof step === 'string') return undefined;
    if (meets(factsOf(sightOf(step.table)), target)) return line.slice(0, index + 1);
  }
  return undefined;
}

/** Leaves out each move that the line can do without. */
function shortened(target: Target, table: Table, line: Move[]): Move[] {
  for (const index of line.keys()) {
    const shorter = lineTo(
      target,
      table,
      line.filter((_, other) => other !== index),
    );
    if (shorter) return shortened(target, table, shorter);
  }
  return line;
}

/** The goals on a table that take some finding. A line that is too long for the search of every move is the hints'. */
export function* searchPuzzlesOn(table: Table, mostPositions?: number): Search<Omit<Puzzle, 'at'>[]> {
  if (isWon(table)) return [];
  const goals = Object.keys(GAINS) as Gain[];
  const targets = goals.map((goal) => targetFor(goal, table));
  const { depth, lines } = yield* searchTargets(sightOf(table), targets, mostPositions);
  const isUnsettled = depth >= MOVES.fewest - 1 && depth < Infinity && !lines.every(Boolean);
  const hinted = isUnsettled ? yield* searchHintsTurn(table, HASTY) : undefined;
  return goals.flatMap((goal, index) => {
    const long = hinted && lineTo(targets[index]!, table, hinted.moves);
    const line = lines[index] ?? (long && shortened(targets[index]!, table, long));
    return line && line.length >= MOVES.fewest && line.length <= MOVES.most ? [{ goal, line }] : [];
  });
}

/** The opening, and each position just after new cards have shown. */
export function* searchFreshTables(
  table: Table,
  moves: readonly Move[],
): Search<{ at: number; table: Table }[]> {
  const passages = yield* searchPassages(table, moves);
  const later = passages.flatMap((passage, index) =>
    endsTurn(passage) ? { at: index + 1, table: passage.table } : [],
  );
  return [{ at: 0, table }, ...later];
}

/** The puzzles in a game, in the order of play. Blind, and the same on every machine. */
export function puzzlesIn(table: Table, moves: readonly Move[]): Puzzle[] {
  checkTable(table);
  if (!Array.isArray(moves)) throw new TypeError('moves must be an array');
  return runToEnd(searchFreshTables(table, moves)).flatMap(({ at, table }) =>
    runToEnd(searchPuzzlesOn(table)).map((puzzle) => ({ at, ...puzzle })),
  );
}
