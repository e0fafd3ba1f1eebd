import { type CardMove, DEAL } from '../engine/moves.js';
import { runToEnd, type Search } from '../engine/search.js';
import { COLUMN_COUNT, type Sight, sightOf, type Table } from '../engine/table.js';
import { EFFORT, lookAhead } from './look-ahead.js';
import { countEmpty, type Piles, pilesOf } from './piles.js';
import { explain, type Hint } from './reasons.js';
import { isStuck, wayOut } from './stuck.js';
import { weightsFor } from './weights.js';

export type { Hint, HintReason } from './reasons.js';

const MOST_HINTS = 4;
/** What an empty column costs when a deal is due: so much that filling it always comes first. */
const BLOCKS_DEAL = 1e4;

/** The first line for each gain. Cards turned in different columns are different gains. */
function differentIdeas(start: Piles, lines: CardMove[][]): Hint[] {
  const ideas = new Map<unknown, Hint>();
  for (const line of lines) {
    const { moves, reason } = explain(start, line);
    const gain = reason === 'turns-card' ? moves.at(-1)!.from : reason;
    if (reason && !ideas.has(gain)) ideas.set(gain, { moves, reason });
  }
  return [...ideas.values()].slice(0, MOST_HINTS);
}

/** The deal, after filling the empty columns if the rules ask for that. */
function* dealHint(sight: Sight, start: Piles): Search<Hint> {
  const onTable = sight.columns.reduce((sum, { hidden, cards }) => sum + hidden + cards.length, 0);
  if (!countEmpty(start) || onTable < COLUMN_COUNT) return { moves: [DEAL], reason: 'deal' };
  const weights = { ...weightsFor(sight.suits), firstEmpty: 0, eachEmpty: BLOCKS_DEAL };
  const [line] = yield* lookAhead(sight, weights, true);
  const { moves, reason } = explain(start, line!);
  return reason === 'turns-card' || reason === 'finishes-run'
    ? { moves, reason }
    : { moves: [...moves, DEAL], reason: 'fills-column' };
}

/** The hints for what the player sees, best first. */
export function* searchHints(sight: Sight): Search<Hint[]> {
  const start = pilesOf(sight);
  const ideas = differentIdeas(start, yield* lookAhead(sight, weightsFor(sight.suits), false));
  if (ideas.length) return isStuck(sight) ? [] : ideas;
  if (sight.dealsLeft) return [yield* dealHint(sight, start)];
  // The beam skips most splits and most lines, so the last word goes to a search of every move.
  return differentIdeas(start, [(yield* wayOut(sight, EFFORT.positions)) ?? []]);
}

/** Short lines of play and what each gains, best first. Blind to hidden cards and to the stock. */
export const hints = (table: Table): Hint[] => runToEnd(searchHints(sightOf(table)));
