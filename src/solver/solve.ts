import { type Move, play } from '../engine/moves.js';
import { runToEnd, type Search } from '../engine/search.js';
import { isWon, type Table } from '../engine/table.js';
import { searchExhaustively } from './loss-proof.js';
import { type Plan, plansForShortening, plansForVerdict } from './plans.js';
import type { PositionTally } from './tally.js';
import { searchForWin } from './win-search.js';

export type Verdict =
  { outcome: 'winnable'; moves: Move[] } | { outcome: 'unwinnable' } | { outcome: 'unknown' };

export interface VerdictOptions {
  /** Asked at every pause. Once it is true, the search ends with what it has. */
  outOfTime: () => boolean;
  /** Spend a little longer on a win, to shorten it for a person to watch. */
  shortLine?: boolean;
  /** For benchmarks: counts the work done. */
  tally?: PositionTally;
  /** For benchmarks: other searches to try than the usual ones. */
  plans?: Iterable<Plan>;
}

/** A winning line, a proof of loss, or nothing. */
type PlanResult = Move[] | 'lost' | undefined;

const DEFAULT_TIME_MS = 5000;
const REPLAYED_PER_PAUSE = 50;

/** The solver has its own copy of the rules, so no line leaves here until the engine has played it. */
function* winsOnEngine(table: Table, moves: Move[]): Search<boolean> {
  for (const [index, move] of moves.entries()) {
    const played = play(table, move);
    if (!played.ok) return false;
    table = played.table;
    if (index % REPLAYED_PER_PAUSE === 0) yield;
  }
  return isWon(table);
}

/** Can this table still be won? The search pauses often, and may be dropped at any pause. */
export function* searchVerdict(
  table: Table,
  { outOfTime, shortLine, tally = { positions: 0 }, plans = plansForVerdict(table.suits) }: VerdictOptions,
): Search<Verdict> {
  function* attempt(plan: Plan): Search<PlanResult> {
    const mostPositions = tally.positions + (plan.effort ?? Infinity);
    const search =
      'width' in plan ? searchForWin(table, plan, tally) : searchExhaustively(table, plan, tally);
    let step;
    while (!(step = search.next()).done) {
      yield;
      if (outOfTime() || tally.positions > mostPositions) return undefined;
    }
    yield;
    return !Array.isArray(step.value) || (yield* winsOnEngine(table, step.value)) ? step.value : undefined;
  }

  if (isWon(table)) return { outcome: 'winnable', moves: [] };
  let moves: PlanResult;
  for (const plan of plans) if ((moves = yield* attempt(plan)) || outOfTime()) break;
  if (!moves) return { outcome: 'unknown' };
  if (moves === 'lost') return { outcome: 'unwinnable' };

  for (const plan of shortLine ? plansForShortening(moves.length) : []) {
    if (outOfTime()) break;
    const other = yield* attempt(plan);
    if (Array.isArray(other) && other.length < moves.length) moves = other;
  }
  return { outcome: 'winnable', moves };
}

/** Can this table still be won? Looks at hidden cards, and gives up with "unknown" after `timeMs`. */
export function solve(table: Table, { timeMs = DEFAULT_TIME_MS }: { timeMs?: number } = {}): Verdict {
  if (typeof timeMs !== 'number') throw new TypeError(`timeMs must be a number, not ${typeof timeMs}`);
  if (!(timeMs >= 0)) throw new RangeError(`timeMs must be 0 or more, not ${timeMs}`);
  const deadline = performance.now() + timeMs;
  return runToEnd(searchVerdict(table, { outOfTime: () => performance.now() >= deadline }));
}
