import { type CardMove, DEAL, type Move } from '../engine/moves.js';
import { runToEnd, type Search } from '../engine/search.js';
import { COLUMN_COUNT, type Sight, sightOf, type Table } from '../engine/table.js';
import { costFunction } from './cost.js';
import { lookAhead } from './look-ahead.js';
import {
  finishesRun,
  isEmpty,
  type Pile,
  type Position,
  positionAfter,
  positionOf,
  turnsCard,
} from './position.js';
import { wayOut } from './stuck.js';
import { WEIGHTS } from './weights.js';

export type HintReason =
  'finishes-run' | 'turns-card' | 'empties-column' | 'builds-run' | 'tidies' | 'fills-column' | 'deal';

/** A short line of play, and what the whole line gains. */
export interface Hint {
  moves: Move[];
  reason: HintReason;
}

const MOST_HINTS = 4;

const countEmpty = (position: Position): number => position.filter(isEmpty).length;
const runsIn = (pile: Pile): number => (pile.under ? 1 + runsIn(pile.under) : 0);
const countRuns = (position: Position): number => position.reduce((sum, pile) => sum + runsIn(pile), 0);

function hintFor(start: Position, line: CardMove[], thenDeal: boolean): Hint {
  let position = start;
  const moves: Move[] = [];
  for (const move of line) {
    moves.push(move);
    if (finishesRun(position, move)) return { moves, reason: 'finishes-run' };
    if (turnsCard(position, move)) return { moves, reason: 'turns-card' };
    position = positionAfter(position, move);
  }
  if (thenDeal) return { moves: [...moves, DEAL], reason: 'fills-column' };
  if (countEmpty(position) > countEmpty(start)) return { moves, reason: 'empties-column' };
  return { moves, reason: countRuns(position) < countRuns(start) ? 'builds-run' : 'tidies' };
}

/** The hints for what the player sees, best first. */
export function* searchHints(sight: Sight): Search<Hint[]> {
  const start = positionOf(sight);
  const lines = yield* lookAhead(start, costFunction(WEIGHTS), WEIGHTS.move, false);
  if (lines.length) {
    const found = lines.map((line) => hintFor(start, line, false));
    return found
      .filter((hint, index) => found.findIndex(({ reason }) => reason === hint.reason) === index)
      .slice(0, MOST_HINTS);
  }
  if (!sight.dealsLeft) {
    const line = wayOut(sight);
    return typeof line === 'string' ? [] : [hintFor(start, line, false)];
  }
  const onTable = sight.columns.reduce((sum, { hidden, cards }) => sum + hidden + cards.length, 0);
  if (!countEmpty(start) || onTable < COLUMN_COUNT) return [{ moves: [DEAL], reason: 'deal' }];
  const [line] = yield* lookAhead(start, costFunction({ ...WEIGHTS, emptyColumn: 1e4 }), WEIGHTS.move, true);
  return line ? [hintFor(start, line, true)] : [];
}

/** Short lines of play and what each gains, best first. Blind to hidden cards and to the stock. */
export const hints = (table: Table): Hint[] => runToEnd(searchHints(sightOf(table)));
