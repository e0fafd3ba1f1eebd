import { type CardMove, DEAL } from '../engine/moves.js';
import { runToEnd, type Search } from '../engine/search.js';
import { mustFillToDeal, type Sight, sightOf, type Table } from '../engine/table.js';
import { anyFilling } from './filling.js';
import { EFFORT, lookAhead } from './look-ahead.js';
import { countEmpty, hashOf, type Piles, pilesAfter, pilesOf } from './piles.js';
import { explain, type Hint, type Idea, isBreakthrough } from './reasons.js';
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
  readonly start: Piles;
  /** The hashes of the trail and the start. */
  readonly barred: ReadonlySet<number>;
}

/** The first line for each gain. Cards turned in different columns are different gains. */
function differentIdeas(start: Piles, lines: CardMove[][]): Idea[] {
  const ideas = new Map<unknown, Idea>();
  for (const line of lines) {
    const { moves, reason } = explain(start, line);
    const gain = reason === 'turns-card' ? moves.at(-1)!.from : reason;
    if (reason !== 'shuttles' && !ideas.has(gain)) ideas.set(gain, { moves, reason });
  }
  return [...ideas.values()];
}

/**
 * Whether there is sure to be a hint at the end of a line, when the line itself has joined the trail. It
 * makes the very search that will then be the last resort.
 */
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

/** The beam's ideas, less those that could lead the player into a dead end. */
function* usefulHints(question: Question): Search<Hint[]> {
  const { sight, start, barred } = question;
  const lines = yield* lookAhead(sight, { weights: weightsFor(sight.suits), barred, filling: false });
  const useful: Hint[] = [];
  for (const idea of differentIdeas(start, lines)) {
    if (isBreakthrough(idea.reason) || (yield* leavesHint(question, idea.moves))) useful.push(idea);
    if (useful.length === MOST_HINTS) break;
  }
  return useful;
}

/** The deal, after filling the empty columns if the rules ask for that. */
function* dealHints({ sight, start, barred }: Question): Search<Hint[]> {
  if (!mustFillToDeal(sight)) return [{ moves: [DEAL], reason: 'deal' }];
  const weights = { ...weightsFor(sight.suits), firstEmpty: 0, eachEmpty: BLOCKS_DEAL };
  const lines = yield* lookAhead(sight, { weights, barred, filling: true });
  // The beam is narrow, and the trail may bar all that it tries.
  const lastResort = anyFilling(start, barred);
  if (lastResort.outcome === 'found') lines.push(lastResort.moves);
  for (const line of lines) {
    const { moves, reason } = explain(start, line);
    if (isBreakthrough(reason)) return [{ moves, reason }];
    const end = moves.reduce(pilesAfter, start);
    const leavesRoomForDeal = moves.length < EFFORT.longest;
    if (!countEmpty(end) && leavesRoomForDeal) return [{ moves: [...moves, DEAL], reason: 'fills-column' }];
  }
  return [];
}

/** The beam skips most splits and most lines, so the last word goes to a search of every move. */
function* wayOutHints({ sight, trail, start }: Question): Search<Hint[]> {
  const wayOut = yield* searchShortWayOut({ sight, trail });
  return wayOut.outcome === 'found' ? differentIdeas(start, [wayOut.moves]) : [];
}

/**
 * The hints for what the player sees, best first. `trail` holds the positions that hints have led the player
 * through since a card last turned, a run left or a deal was made. No line meets one of them again.
 */
export function* searchHints(sight: Sight, trail: readonly Sight[] = []): Search<Hint[]> {
  const start = pilesOf(sight);
  const barred = new Set([start, ...trail.map(pilesOf)].map(hashOf));
  const question = { sight, trail, start, barred };
  const useful = yield* usefulHints(question);
  if (useful.length) return useful;
  return yield* sight.dealsLeft ? dealHints(question) : wayOutHints(question);
}

/** Short lines of play and what each gains, best first. Blind to hidden cards and to the stock. */
export const hints = (table: Table): Hint[] => runToEnd(searchHints(sightOf(table)));
