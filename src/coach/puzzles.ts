import { factsOf } from '../advice/facts.js';
import type { Move } from '../engine/moves.js';
import { runToEnd } from '../engine/search.js';
import { sightOf, type Table } from '../engine/table.js';
import { checkTable } from './chance.js';
import { searchTarget } from './goal-search.js';
import { endsTurn, searchReplay } from './turns.js';

/** Each goal, and the fact that it raises. */
const GAINS = { 'turns-card': 'turned', 'empties-column': 'empty', 'finishes-run': 'runs' } as const;

/** After `at` moves, `line` reaches `goal`. */
export interface Puzzle {
  at: number;
  goal: keyof typeof GAINS;
  line: Move[];
}

const MOVES = { fewest: 3, most: 12 };

function puzzlesOn(table: Table, at: number): Puzzle[] {
  const sight = sightOf(table);
  return (Object.keys(GAINS) as Puzzle['goal'][]).flatMap((goal) => {
    const line = runToEnd(searchTarget(sight, { [GAINS[goal]]: factsOf(sight)[GAINS[goal]] + 1 }));
    const isFair = typeof line !== 'string' && line.length >= MOVES.fewest && line.length <= MOVES.most;
    return isFair ? { at, goal, line } : [];
  });
}

/** The goals that take some finding at the start of each turn, in the order of play. Blind, and the same on every machine. */
export function puzzlesIn(table: Table, moves: readonly Move[]): Puzzle[] {
  checkTable(table);
  if (!Array.isArray(moves)) throw new TypeError('moves must be an array');
  const later = runToEnd(searchReplay(table, moves)).flatMap((played, index) =>
    endsTurn(played) ? puzzlesOn(played.table, index + 1) : [],
  );
  return [...puzzlesOn(table, 0), ...later];
}
