import { type CardMove, DEAL, sameMove } from '../engine/moves.js';
import { runToEnd, type Search } from '../engine/search.js';
import { mustFillToDeal, type Sight, sightOf, type Table } from '../engine/table.js';
import { bestFirst, shortlist } from './choice.js';
import { type Effort, FULL, LONGEST_HINT } from './effort.js';
import { anyFilling } from './filling.js';
import { type Line, lookAhead, movesOf, standStill } from './look-ahead.js';
import { countEmpty, hashOf, type Piles, pilesAfter, pilesOf } from './piles.js';
import { explain, type Hint, isBreakthrough } from './reasons.js';
import { glanceForWayOut, searchShortWayOut } from './way-out.js';
import { weightsFor } from './weights.js';

export type { Hint, HintReason } from './reasons.js';

const MOST_HINTS = 4;
/** What an empty column costs when a deal is due: so much that filling it always comes first. */
const BLOCKS_DEAL = 1e4;

/** The position that hints are asked for, and those that they must keep away from. */
interface Question {
  readonly sight: Sight;
  readonly trail: readonly Sight[];
  readonly effort: Effort;
  readonly start: Piles;
  /** The hashes of the trail and the start. */
  readonly barred: ReadonlySet<number>;
}

/** A hint, and the whole line by which it was judged. */
export interface Advice {
  readonly hint: Hint;
  readonly line: Line;
}

export function questionOf(sight: Sight, trail: readonly Sight[], effort: Effort): Question {
  const start = pilesOf(sight);
  return { sight, trail, effort, start, barred: new Set([start, ...trail.map(pilesOf)].map(hashOf)) };
}

function* leavesHint({ sight, trail, start, barred }: Question, moves: CardMove[]): Search<boolean> {
  if (!sight.dealsLeft) return (yield* glanceForWayOut({ sight, trail, after: moves })).outcome === 'found';
  // An empty column that does not prevent the deal means too few cards, which no line changes.
  if (countEmpty(start) && !mustFillToDeal(sight)) return true;
  const passed = new Set(barred);
  let piles = start;
  for (const move of moves) {
    piles = pilesAfter(piles, move);
    passed.add(hashOf(piles));
  }
  return anyFilling(piles, passed).outcome === 'found';
}

/** The deal, after filling the empty columns if the rules ask for that. */
function* dealAdvice({ sight, effort, start, barred }: Question, still: Line): Search<Advice[]> {
  if (!mustFillToDeal(sight)) return [{ hint: { moves: [DEAL], reason: 'deal' }, line: still }];
  const usual = weightsFor(sight.suits);
  const weights = { ...usual, firstEmpty: 0, eachEmpty: BLOCKS_DEAL };
  const filled = (yield* lookAhead(sight, { weights, effort, barred, filling: true }))
    .filter((line) => !countEmpty(line.piles) && movesOf(line).length < LONGEST_HINT)
    .slice(0, effort.choices);
  const [line = still] = bestFirst(sight, filled);
  // The beam is narrow, and the trail may bar all that it tries.
  const filling = line === still ? anyFilling(start, barred) : { outcome: 'found', moves: movesOf(line) };
  if (!('moves' in filling)) return [];
  const { moves, reason } = explain(start, filling.moves);
  if (isBreakthrough(reason)) return [{ hint: { moves, reason }, line: still }];
  return [{ hint: { moves: [...moves, DEAL], reason: 'fills-column' }, line: line.turned ? still : line }];
}

/** The beam skips most splits and most lines, so the last word goes to a search of every move. */
function* wayOutAdvice({ sight, trail, effort, start }: Question, still: Line): Search<Advice[]> {
  const wayOut = yield* (effort.thorough ? searchShortWayOut : glanceForWayOut)({ sight, trail });
  return wayOut.outcome === 'found' ? [{ hint: explain(start, wayOut.moves) as Hint, line: still }] : [];
}

/** Cards turned in different columns are different gains. */
const gainOf = ({ moves, reason }: Hint): unknown =>
  reason === 'turns-card' ? (moves.at(-1) as CardMove).from : reason;

export function* searchAdvice(question: Question, most: number): Search<Advice[]> {
  const { sight, effort, start, barred } = question;
  const weights = weightsFor(sight.suits);
  const still = standStill(sight, weights);
  const lines = yield* lookAhead(sight, { weights, effort, barred });
  const choices = shortlist(lines, effort.choices);
  const others = lines.slice(choices.length, 200);
  if (sight.dealsLeft && !lines[0]?.turned) choices.push(still);
  const found: Advice[] = [];
  let refusals = 0;
  for (const line of [...bestFirst(sight, choices), ...others]) {
    if (line === still) {
      if (!found.length) found.push(...(yield* dealAdvice(question, still)));
    } else {
      const { moves, reason } = explain(start, movesOf(line));
      if (reason === 'shuttles') continue;
      const hint = { moves, reason };
      if (
        found.some(
          (other) => sameMove(other.hint.moves[0]!, moves[0]!) || gainOf(other.hint) === gainOf(hint),
        )
      )
        continue;
      if (isBreakthrough(reason) || (refusals < 3 && (yield* leavesHint(question, moves))))
        found.push({ hint, line });
      else refusals++;
    }
    if (found.length === most) break;
  }
  if (found.length) return found;
  return yield* (sight.dealsLeft ? dealAdvice : wayOutAdvice)(question, still);
}

/**
 * The hints for what the player sees, best first. `trail` holds the positions that hints have led the player
 * through since a card last turned, a run left or a deal was made. No line meets one of them again.
 */
export function* searchHints(sight: Sight, trail: readonly Sight[] = []): Search<Hint[]> {
  const advice = yield* searchAdvice(questionOf(sight, trail, FULL), MOST_HINTS);
  return advice.map(({ hint }) => hint);
}

/** Short lines of play and what each gains, best first. Blind to hidden cards and to the stock. */
export const hints = (table: Table): Hint[] => runToEnd(searchHints(sightOf(table)));
