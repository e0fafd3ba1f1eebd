import { cardCode, RANK_LETTERS, topRunLength } from '../../src/engine/cards.ts';
import { legalMoves, play } from '../../src/engine/moves.ts';
import { isWon } from '../../src/engine/table.ts';
import { randomFrom } from '../support/random.js';
import { tableOf } from '../support/tables.js';

/**
 * The last few runs of a game, scattered over all ten columns in short pieces. Cards of odd rank, which never
 * fit on each other, tend to come on top and in the stock. That keeps many tables small enough to search in
 * full.
 */
export function smallTable(seed, { suits, deals = 0 }) {
  const random = randomFrom(seed);
  const cards = [...suits].flatMap((suit) => [...RANK_LETTERS].reverse().map((rank) => rank + suit));
  const pieces = [];
  while (cards.length) {
    const piece = cards.splice(0, 1 + random(2));
    const blocks = piece.length === 1 && 'A3579JK'.includes(piece[0][0]);
    pieces.push({ piece, height: random(1000) + (blocks ? 600 * (1 + deals) : 0) });
  }
  const pile = pieces.sort((a, b) => a.height - b.height).map(({ piece }) => piece);
  const stock = Array.from({ length: deals }, () => {
    const row = [];
    while (row.length < 10) row.push(pile.at(-1).length > 1 ? pile.at(-1).pop() : pile.pop()[0]);
    return row.join(' ');
  });
  const diagrams = Array.from({ length: 10 }, (_, index) => {
    const column = pile.filter((_, place) => place % 10 === index).flat();
    const hidden = random(column.length);
    return `${column.slice(0, hidden).join(' ')} | ${column.slice(hidden).join(' ')}`;
  });
  return tableOf(...diagrams, { stock, runs: 'S '.repeat(8 - suits.length) });
}

function keyOf({ columns, stock }) {
  const keys = columns.map(({ hidden, cards }) =>
    [...hidden.map(cardCode), '|', ...cards.map(cardCode)].join(''),
  );
  return stock.length + (stock.length ? keys : keys.sort()).join();
}

const runCount = (cards) => cards.length && 1 + runCount(cards.slice(0, -topRunLength(cards)));
const disorder = ({ columns, stock }) =>
  columns.reduce((sum, { hidden, cards }) => sum + hidden.length + runCount(cards), 20 * stock.length);

/** Tries every legal move on the engine, sharing no code with the solver. */
export function plainOutcome(start, mostTables) {
  const seen = new Set([keyOf(start)]);
  // Tidy tables first, which changes only how soon a win is met.
  const waiting = [[start]];
  for (let tables; (tables = waiting.find((some) => some?.length));) {
    const table = tables.pop();
    if (isWon(table)) return 'winnable';
    if (seen.size > mostTables) return 'unknown';
    for (const move of legalMoves(table)) {
      const next = play(table, move).table;
      if (seen.size < seen.add(keyOf(next)).size) (waiting[disorder(next)] ??= []).push(next);
    }
  }
  return 'unwinnable';
}
