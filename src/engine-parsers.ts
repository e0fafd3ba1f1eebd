import { dayOf, parseDate } from './engine/dates.js';
import { checkDeal, dailyDeal as dealOfDay } from './engine/deals.js';
import { parseGame } from './engine/game-text.js';
import { isWon, type Table } from './engine/table.js';
import { readTable } from './engine/table-text.js';
import { GAME_PROBLEMS } from './messages/game-problems.js';
import { fillIn } from './messages/placeholders.js';
import { TABLE_PROBLEMS } from './messages/table-problems.js';

/* The engine's functions that take text, and so have errors to put into words. */

function checkText(name: string, text: unknown): void {
  if (typeof text !== 'string') throw new TypeError(`${name} must be a string, not ${typeof text}`);
}

/** Reads the text of `formatTable`. Throws a `SyntaxError` that names what is wrong with it. */
export function parseTable(text: string): Table {
  checkText('text', text);
  const table = readTable(text);
  if ('problem' in table) throw new SyntaxError(fillIn(TABLE_PROBLEMS[table.problem], table));
  return table;
}

/** What a game text comes to. `deal` is 0 for a game that began from a table text. */
export interface Replay {
  suits: 1 | 2 | 4;
  deal: number;
  moveCount: number;
  score: number;
  won: boolean;
}

/** Plays a game text through by the rules. Throws a `SyntaxError` that names what is wrong with it. */
export function replayGame(text: string): Replay {
  checkText('text', text);
  const game = parseGame(text);
  if ('problem' in game)
    throw new SyntaxError(fillIn({ ...GAME_PROBLEMS, ...TABLE_PROBLEMS }[game.problem], game));
  const { moveCount, score, table } = game.now;
  return { suits: game.suits, deal: game.deal, moveCount, score, won: isWon(table) };
}

/** The number of the daily deal of a date, such as "2027-01-14". */
export function dailyDeal(suits: 1 | 2 | 4, date: string): number {
  checkDeal(suits, 1);
  checkText('date', date);
  const read = parseDate(date);
  if (!read || read === 'ambiguous')
    throw new RangeError(
      `date must have the year first, as in "2027-01-14", not ${JSON.stringify(date.slice(0, 30))}`,
    );
  return dealOfDay(suits, dayOf(read));
}
