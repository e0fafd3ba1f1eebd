import { type CardMove, DEAL, sameMove } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { mustFillToDeal } from '../engine/table.js';
import { searchBestFirst, shortlist } from './choice.js';
import { HASTY, LONGEST_HINT } from './effort.js';
import { anyFilling } from './filling.js';
import { type Line, lookAhead, movesOf, standStill } from './look-ahead.js';
import { searchOutlook } from './outlook.js';
import { countEmpty } from './piles.js';
import { leadsOn, type Question } from './question.js';
import { explain, type Hint, isBreakthrough } from './reasons.js';
import { searchRunoff } from './runoff.js';
import { glanceForWayOut, searchShortWayOut } from './way-out.js';
import { weightsFor } from './weights.js';

/** What an empty column costs when a deal is due: so much that filling it always comes first. */
const BLOCKS_DEAL = 1e4;
/** How many of the beam's lines may prove dead ends before only those that turn or finish are read. */
const MOST_DEAD_ENDS = 3;
/** Above this chance a game is nearly sure to be won. */
const SAFE_CHANCE = 0.99;

/** A hint, and the line by which it was judged: the whole of it, or no moves if the beam did not find it. */
export interface JudgedHint {
  readonly hint: Hint;
  readonly line: Line;
}

/** The deal, after filling the empty columns if the rules ask for that. */
export function* dealAdvice({ sight, effort, start, barred }: Question, still: Line): Search<JudgedHint[]> {
  if (!mustFillToDeal(sight)) return [{ hint: { moves: [DEAL], reason: 'deal' }, line: still }];
  const weights = { ...weightsFor(sight.suits), firstEmpty: 0, eachEmpty: BLOCKS_DEAL };
  const lines = yield* lookAhead(sight, { weights, effort, barred, filling: true });
  const filled = lines.filter((line) => !countEmpty(line.piles) && line.shown < LONGEST_HINT);
  const line = (yield* searchBestFirst(sight, filled.slice(0, effort.choices)))[0]?.line ?? still;
  // The beam is narrow, and the trail may bar all that it tries.
  const filling = line === still ? anyFilling(start, barred) : movesOf(line);
  if (!filling) return [];
  const { moves, reason } = explain(start, filling);
  if (isBreakthrough(reason)) return [{ hint: { moves, reason }, line: still }];
  return [{ hint: { moves: [...moves, DEAL], reason: 'fills-column' }, line }];
}

/** The beam skips most splits and most lines, so the last word goes to a search of every move. */
function* wayOutAdvice({ sight, trail, effort, start }: Question, still: Line): Search<JudgedHint[]> {
  const wayOut = yield* (effort.thorough ? searchShortWayOut : glanceForWayOut)({ sight, trail });
  return wayOut.outcome === 'found' ? [{ hint: explain(start, wayOut.moves) as Hint, line: still }] : [];
}

/** Cards turned in different columns are different gains. */
const gainOf = ({ moves, reason }: Hint): unknown =>
  reason === 'turns-card' ? (moves.at(-1) as CardMove).from : reason;

const areAlike = (a: Hint, b: Hint): boolean => sameMove(a.moves[0]!, b.moves[0]!) || gainOf(a) === gainOf(b);

/** The lines most likely to win, best first, each with its own first move and its own gain. */
export function* searchAdvice(question: Question, most: number): Search<JudgedHint[]> {
  const { sight, effort, start, barred } = question;
  if (effort.whenSafe && (yield* searchOutlook(sight, HASTY)) > SAFE_CHANCE)
    return yield* searchAdvice({ ...question, effort: effort.whenSafe }, most);
  const weights = weightsFor(sight.suits);
  const lines = yield* lookAhead(sight, { weights, effort, barred });
  const choices = shortlist(lines, effort.choices);
  const others = lines.slice(choices.length);
  let ranked = yield* searchBestFirst(sight, choices);
  const runoff = effort.runoffs?.[sight.dealsLeft ? 'early' : 'late'];
  if (runoff) ranked = yield* searchRunoff(sight, ranked, runoff);

  const found: JudgedHint[] = [];
  let deadEnds = 0;
  for (const line of [...ranked.map(({ line }) => line), ...others]) {
    if (found.length === most) break;
    const hint = explain(start, movesOf(line));
    if (hint.reason === 'shuttles' || found.some((other) => areAlike(other.hint, hint))) continue;
    if (deadEnds >= MOST_DEAD_ENDS && !isBreakthrough(hint.reason)) continue;
    if (yield* leadsOn(question, hint)) found.push({ hint, line });
    else deadEnds++;
  }
  if (found.length) return found;
  return yield* (sight.dealsLeft ? dealAdvice : wayOutAdvice)(question, standStill(sight, weights));
}
