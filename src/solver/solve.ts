import { type Move, play } from '../engine/moves.js';
import { runToEnd, type Search } from '../engine/search.js';
import { isWon, type Table } from '../engine/table.js';
import { WEIGHTS } from './evaluation.js';
import { proveLoss } from './loss-proof.js';
import { searchBeam } from './win-search.js';

export type Verdict =
  { outcome: 'winnable'; moves: Move[] } | { outcome: 'unwinnable' } | { outcome: 'unknown' };

export interface VerdictOptions {
  /** Asked at every pause. Once it is true, the search ends with what it has. */
  outOfTime: () => boolean;
  /** Spend a little longer on a win, to shorten it for a person to watch. */
  shortLine?: boolean;
}

function wins(table: Table, moves: Move[]): boolean {
  for (const move of moves) {
    const played = play(table, move);
    if (!played.ok) return false;
    table = played.table;
  }
  return isWon(table);
}

function* decide(table: Table): Search<Verdict> {
  for (let width = 16; width < 2000; width *= 1.6) {
    const moves = yield* searchBeam(table, width, WEIGHTS);
    if (moves && wins(table, moves)) return { outcome: 'winnable', moves };
    if (yield* proveLoss(table, width * 100)) return { outcome: 'unwinnable' };
  }
  return { outcome: 'unknown' };
}

/** Can this table still be won? The search pauses often, and may be dropped at any pause. */
export function* searchVerdict(table: Table, { outOfTime }: VerdictOptions): Search<Verdict> {
  const search = decide(table);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
    if (outOfTime()) return { outcome: 'unknown' };
    yield;
  }
}

/** Can this table still be won? Looks at hidden cards, and gives up with "unknown" after `timeMs`. */
export function solve(table: Table, { timeMs = 5000 }: { timeMs?: number } = {}): Verdict {
  if (typeof timeMs !== 'number') throw new TypeError(`timeMs must be a number, not ${typeof timeMs}`);
  if (!(timeMs >= 0)) throw new RangeError(`timeMs must be 0 or more, not ${timeMs}`);
  const deadline = performance.now() + timeMs;
  return runToEnd(searchVerdict(table, { outOfTime: () => performance.now() >= deadline }));
}
