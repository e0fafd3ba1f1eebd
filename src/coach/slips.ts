import { searchAdvice } from '../advice/advice.js';
import { type Effort, HASTY, LONGEST_HINT } from '../advice/effort.js';
import { factsOf, meets, type Target } from '../advice/facts.js';
import { pilesOf } from '../advice/piles.js';
import { questionOf } from '../advice/question.js';
import { explain, type Hint, isBreakthrough } from '../advice/reasons.js';
import type { Span } from '../engine/game.js';
import { type CardMove, type Move, sameMove } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { type Sight, sightOf, type Table } from '../engine/table.js';
import { type Fault, faultOf, FAULTS, tableAfter, turnFactsOf, withoutDeal } from './faults.js';
import { searchTargets } from './goal-search.js';
import { blindSightAfter, type Passage, turnsIn } from './turns.js';

/** The player's `moves.slice(from, to)`, and what the hints would have played from `from` until new cards showed. */
export interface Mistake {
  from: number;
  to: number;
  better: Hint;
  /** What `better` has that the player's moves lack, if that has a name. */
  fault: Fault | null;
}

/** A person cannot be asked to see further. */
export const LONGEST_SLIP = 8;
/** A chance that so small a search still finds was put off, and not missed. */
const POSITIONS_TO_MEND = 100;
const POSITIONS_TO_SHORTEN = 1000;

const GAIN_OF = {
  'missed-run': 'runs',
  'dealt-early': 'turned',
  'spent-space': 'empty',
  'missed-join': 'joins',
} as const;

function hintOf(table: Table, moves: Move[]): Hint {
  if (moves.at(-1)!.type === 'deal') return { moves, reason: moves[1] ? 'fills-column' : 'deal' };
  const { reason } = explain(pilesOf(sightOf(table)), moves as CardMove[]);
  return { moves, reason: reason === 'shuttles' ? 'tidies' : reason };
}

/** Follows first hints until one turns a card, finishes a run or deals. */
export function* searchHintsTurn(table: Table, effort: Effort): Search<Hint | undefined> {
  const moves: Move[] = [];
  const trail: Sight[] = [];
  for (let now = table; moves.length < LONGEST_HINT;) {
    const [advice] = yield* searchAdvice(questionOf(sightOf(now), trail, effort), 1);
    if (!advice) break;
    moves.push(...advice.hint.moves);
    if (isBreakthrough(advice.hint.reason) || moves.at(-1)!.type === 'deal') break;
    for (const move of advice.hint.moves) {
      trail.push(sightOf(now));
      now = tableAfter(now, [move]);
    }
  }
  return moves[0] && hintOf(table, moves);
}

/** Sets a better line against a stretch of the game, from where they part. Gives nothing if they never do. */
export function compare(
  passages: readonly Passage[],
  from: number,
  to: number,
  line: Hint,
): Mistake | undefined {
  const played = passages.slice(from, to).map(({ move }) => move);
  const shared = line.moves.findIndex((move, index) => !played[index] || !sameMove(move, played[index]));
  if (shared < 0) return undefined;
  // A player who stopped short still has a move to answer for.
  const skipped = Math.min(shared, played.length - 1);
  const table = passages[from + skipped]!.before;
  const better = hintOf(table, line.moves.slice(skipped));
  const fault = faultOf(turnFactsOf(table, played.slice(skipped)), turnFactsOf(table, better.moves));
  return { from: from + skipped, to, better, fault };
}

/** Every turn with a named fault, in the order of play. These are facts, and no cost is claimed for them. */
export function* searchSlips(passages: readonly Passage[]): Search<Mistake[]> {
  const slips: Mistake[] = [];
  for (const [from, to] of turnsIn(passages)) {
    const line = yield* searchHintsTurn(passages[from]!.before, HASTY);
    const slip = line && compare(passages, from, to, line);
    if (slip?.fault) slips.push(slip);
  }
  return slips;
}

/** What a player must reach to make a named fault good, unless the table has it already. */
export function targetOf(
  table: Table,
  { better, fault }: Pick<Mistake, 'better' | 'fault'>,
): Target | undefined {
  const { runs, turned, empty, joins } = turnFactsOf(table, better.moves);
  const targets = {
    'missed-run': { runs },
    'dealt-early': { turned },
    'spent-space': { runs, turned, empty },
    'missed-join': { runs, turned, joins },
  };
  return fault && !meets(factsOf(sightOf(table)), targets[fault]) ? targets[fault] : undefined;
}

/** Whether a slip was within a person's sight, gave nothing up for its gain, and was gone after the turn. */
function* isMissedChance(passages: readonly Passage[], slip: Mistake): Search<boolean> {
  const { from, to, better, fault } = slip;
  const table = passages[from]!.before;
  const target = targetOf(table, slip);
  const played = turnFactsOf(
    table,
    passages.slice(from, to).map(({ move }) => move),
  );
  const isNoWorse =
    fault === 'missed-run' ||
    meets(turnFactsOf(table, better.moves), {
      runs: played.runs,
      turned: played.turned,
      empty: played.empty,
    });
  if (!target || !isNoWorse || withoutDeal(better.moves).length > LONGEST_SLIP) return false;
  if (played.hasDealt || to === passages.length) return true;
  const { lines } = yield* searchTargets(blindSightAfter(passages[to - 1]!), [target], POSITIONS_TO_MEND);
  return !lines[0];
}

/** The shortest line that beats a turn in one of these ways, and in no other is worse. */
function* searchPlainSlip(
  passages: readonly Passage[],
  [from, to]: Span,
  faults: readonly Fault[],
): Search<Mistake | undefined> {
  const table = passages[from]!.before;
  const played = turnFactsOf(
    table,
    passages.slice(from, to).map(({ move }) => move),
  );
  const { runs, turned, empty } = played;
  const targets = faults
    .map((fault) => GAIN_OF[fault])
    .filter((gain) => gain !== 'turned' || played.hasDealt)
    .map((gain) => ({ ...(gain !== 'runs' && { runs, turned, empty }), [gain]: played[gain] + 1 }));
  const { lines } = yield* searchTargets(sightOf(table), targets, POSITIONS_TO_SHORTEN);
  return (
    lines
      .filter((line) => !!line)
      // Like any turn, it ends at the first card that it turns.
      .map((line) => compare(passages, from, to, hintOf(table, explain(pilesOf(sightOf(table)), line).moves)))
      .find((slip) => slip?.fault)
  );
}

/** The slips that are worth showing, the gravest first, and then the plainest. */
export function* searchMissedChances(
  passages: readonly Passage[],
  slips: readonly Mistake[],
): Search<Mistake[]> {
  const missed: Mistake[] = [];
  function* weigh(slip: Mistake | undefined): Search<void> {
    if (slip && (yield* isMissedChance(passages, slip))) missed.push(slip);
  }
  for (const slip of slips) {
    const { better, fault, from, to } = slip;
    const isPlain = withoutDeal(better.moves).length <= LONGEST_SLIP;
    yield* weigh(isPlain ? slip : yield* searchPlainSlip(passages, [from, to], [fault!]));
  }
  // The hints' own lines go after more than one thing, and may pass a plain gain by.
  for (const turn of turnsIn(passages).reverse()) {
    if (!missed.length) yield* weigh(yield* searchPlainSlip(passages, turn, FAULTS));
  }
  const gravity = ({ fault }: Mistake): number => FAULTS.indexOf(fault!);
  return missed.sort((a, b) => gravity(a) - gravity(b) || a.better.moves.length - b.better.moves.length);
}
