import { cardMove, DEAL, play } from '../../src/engine/moves.ts';
import { readLayout } from '../../src/engine/table-text.ts';

export { cardMove as move, DEAL };

/**
 * A table from a diagram: one string a column, such as 'KS 4D | 9S 8H' with hidden cards before the bar.
 * A last argument `{ stock, runs, rest }` adds deals, finished runs and what fills the other columns.
 */
export function tableOf(...columns) {
  const { stock = [], runs = '', rest = '' } = typeof columns.at(-1) === 'object' ? columns.pop() : {};
  const lines = Array.from({ length: 10 }, (_, index) => `${index}: ${columns[index] ?? rest}`);
  const text = [...lines, ...stock.map((deal) => `stock: ${deal}`), `runs: ${runs}`].join('\n');
  const layout = readLayout(text);
  if (layout.problem) throw new Error(JSON.stringify(layout));
  const suits = /[2-9TJQKA ][CD]/.test(text) ? 4 : text.includes('H') ? 2 : 1;
  return { suits, columns: layout.columns, stock: layout.stock, runs: layout.runs };
}

/** `runOf('S', 'K', '2')` is 'KS QS … 2S'. */
export function runOf(suit, high, low) {
  const ranks = 'KQJT98765432A';
  return [...ranks.slice(ranks.indexOf(high), ranks.indexOf(low) + 1)].map((rank) => rank + suit).join(' ');
}

/** Moves written as in winning-lines.json: '3>7x2 deal'. */
export const movesOf = (text) =>
  text.split(' ').map((word) => (word === 'deal' ? DEAL : cardMove(...word.split(/[>x]/).map(Number))));

/** The table after some moves, each of which must be legal. */
export const after = (table, moves) =>
  moves.reduce((before, move, index) => {
    const played = play(before, move);
    if (!played.ok) throw new Error(`move ${index + 1} was refused: ${played.reason}`);
    return played.table;
  }, table);
