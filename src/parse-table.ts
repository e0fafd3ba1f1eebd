import type { Table } from './engine/table.js';
import { readTable } from './engine/table-text.js';
import { fillIn } from './messages/placeholders.js';
import { TABLE_PROBLEMS } from './messages/table-problems.js';

/** Reads the text of `formatTable`. Throws a `SyntaxError` that names what is wrong with it. */
export function parseTable(text: string): Table {
  if (typeof text !== 'string') throw new TypeError(`text must be a string, not ${typeof text}`);
  const table = readTable(text);
  if ('problem' in table) throw new SyntaxError(fillIn(TABLE_PROBLEMS[table.problem], table));
  return table;
}
