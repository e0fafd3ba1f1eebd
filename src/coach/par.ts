import { leadsOf, meets, type Target } from '../advice/facts.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { sightOf, type Table } from '../engine/table.js';
import { type Fault, faultOf, turnFactsOf } from './faults.js';
import { searchTarget } from './goal-search.js';
import { LEAST_COST, ROUGH, searchCarefulVerdict, searchWorthOf, type Turn } from './verdict.js';

/** A mistake as a puzzle. `line` is the shortest way to all that it gains, and its length is the par. */
export interface TurnPuzzle {
  readonly table: Table;
  readonly line: readonly Move[];
  readonly fault: Fault;
}

const FEWEST_MOVES = 2;

/** All that a line gains, and the empty columns that it keeps. */
export function targetOf(table: Table, line: readonly Move[]): Target {
  const [start, end] = [turnFactsOf(table, []), turnFactsOf(table, line)];
  return Object.fromEntries(leadsOf(end, { ...start, empty: 0 }).map(([name]) => [name, end[name]]));
}

/**
 * Makes a puzzle of a turn that `better` beats. Its line is proved the shortest, gains something that the turn does
 * not, is worth `leastCost` more, and is no mistake itself.
 */
export function* searchTurnPuzzle(
  { table, moves }: Pick<Turn, 'table' | 'moves'>,
  better: readonly Move[],
  leastCost = LEAST_COST,
): Search<TurnPuzzle | undefined> {
  const [start, played] = [turnFactsOf(table, []), turnFactsOf(table, moves)];
  const whole = targetOf(table, better);
  const enough = (yield* searchWorthOf(table, moves, ROUGH)).chance + leastCost;
  if ((yield* searchWorthOf(table, better, ROUGH)).chance < enough) return undefined;
  // The better line may gain more than it takes to mend the fault, so it is tried without its joins first.
  for (const target of [{ ...whole, joins: undefined }, whole]) {
    if (meets(played, target) || meets(start, target)) continue;
    const line = yield* searchTarget(sightOf(table), target);
    if (typeof line === 'string' || line.length < FEWEST_MOVES) continue;
    const fault = faultOf(played, turnFactsOf(table, line));
    if (!fault || (yield* searchWorthOf(table, line, ROUGH)).chance < enough) continue;
    const { mistake, worth } = yield* searchCarefulVerdict({ table, moves: line, from: 0 });
    if (!mistake && worth - (yield* searchWorthOf(table, moves)).chance >= leastCost)
      return { table, line, fault };
  }
  return undefined;
}
