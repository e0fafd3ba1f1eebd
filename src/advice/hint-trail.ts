import { type Game, goTo } from '../engine/game.js';
import { countBefore, outcomeBetween } from '../engine/history.js';
import { type Move, type Outcome, play, sameMove } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { type Sight, sightOf, type Table } from '../engine/table.js';
import { dealAdvice } from './advice.js';
import { FULL } from './effort.js';
import { type HintLine, hintLineOf, lineAfter } from './hint-line.js';
import { searchHints } from './hints.js';
import { standStill } from './look-ahead.js';
import { questionOf } from './question.js';
import { weightsFor } from './weights.js';
import { whysOf } from './why.js';

/** Where following hints has led since new cards were last seen. */
export interface HintTrail {
  /** The rest of the line that is being followed. Asking afresh at each move could go in circles. */
  readonly kept?: HintLine | undefined;
  /** The positions passed through. No hint returns to one. */
  readonly trail: readonly Sight[];
}

const canBeReversed = ({ move, turned, finished }: Outcome): boolean =>
  move.type === 'move' && !turned.length && !finished.length;

/**
 * The positions that a move along a line leaves behind. One that takes a whole step leaves all that the search
 * passed through, so that later hints are those by which the deal was graded.
 */
function sightsAlong(table: Table, { steps: [step] }: HintLine, move: Move): Sight[] {
  const { detour, moves, whole } = step!;
  const passed = whole && sameMove(whole, move) ? (detour ?? moves).slice(0, -1) : [];
  const tables = [table];
  for (const move of passed) tables.push((play(tables.at(-1)!, move) as { table: Table }).table);
  return tables.map(sightOf);
}

export function* searchLines(table: Table, trail?: readonly Sight[]): Search<HintLine[]> {
  const sight = sightOf(table);
  const hints = yield* searchHints(sight, trail);
  const whys = whysOf(sight, hints);
  return hints.map((hint, index) => ({ ...hintLineOf(sight, hint), why: whys[index] }));
}

/** The best way to fill the empty columns and deal, whether or not a deal is the best move. */
export function* searchFilling(table: Table): Search<HintLine | undefined> {
  const sight = sightOf(table);
  const [advice] = yield* dealAdvice(questionOf(sight, [], FULL), standStill(sight, weightsFor(sight.suits)));
  return advice && hintLineOf(sight, advice.hint);
}

/** Gives nothing if the move follows none of the lines on offer. */
export function trailAfter(
  { trail }: HintTrail,
  offered: readonly HintLine[],
  table: Table,
  outcome: Outcome,
): HintTrail | undefined {
  const followed = offered.find((line) => lineAfter(line, outcome.move));
  if (!followed || !canBeReversed(outcome)) return undefined;
  const rest = lineAfter(followed, outcome.move)!;
  return { kept: rest.steps[0] && rest, trail: [...trail, ...sightsAlong(table, followed, outcome.move)] };
}

/** Works the trail out from a game's moves, so that neither a reload nor an undo changes what is hinted. */
export function* searchTrail(game: Game): Search<HintTrail> {
  const stops = [game];
  while (game.now.outcome && canBeReversed(game.now.outcome))
    stops.push((game = goTo(game, countBefore(game))!));
  let followed: HintTrail | undefined = { trail: [] };
  for (let from = stops.pop()!.now, next; followed && (next = stops.pop()); from = next.now) {
    const outcome = outcomeBetween(from, next.now);
    const offered: HintLine[] = followed.kept
      ? [followed.kept]
      : yield* searchLines(from.table, followed.trail);
    followed = outcome && trailAfter(followed, offered, from.table, outcome);
  }
  return followed ?? { trail: [] };
}
