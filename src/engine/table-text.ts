import {
  type Card,
  cardCode,
  KING,
  type Level,
  RANK_LETTERS,
  type Suit,
  SUITS,
  topRunLength,
} from './cards.js';
import { type Column, COLUMN_COUNT, RUNS_TO_WIN, type Table } from './table.js';

const MOST_CHARACTERS = 10_000;
const MOST_DEALS = 5;

const codes = (cards: readonly Card[]): string[] => cards.map(cardCode);

/**
 * A whole position as text. Columns read from the buried card to the top, with hidden cards before a bar:
 *
 *     0: 3S AS KS | 8S 7S
 *     …
 *     9:
 *     stock: QS QS 4S TS 9S 2S 3S AS KS 6S
 *     runs: S H
 */
export function formatTable(table: Table): string {
  const { columns, stock, runs } = table;
  const lines = [
    ...columns.map(({ hidden, cards }, index) => [
      `${index}:`,
      ...(hidden.length ? [...codes(hidden), '|'] : []),
      ...codes(cards),
    ]),
    ...stock.map((deal) => ['stock:', ...codes(deal)]),
    ['runs:', ...runs],
  ];
  return lines.map((words) => words.join(' ')).join('\n');
}

function fail(message: string): never {
  throw new SyntaxError(`Not a Spider table: ${message}`);
}

const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];

/** Reads the text of `formatTable` without asking that the cards make two packs. */
export function parseLayout(text: string): Table {
  if (typeof text !== 'string') throw new TypeError(`text must be a string, not ${typeof text}`);
  if (text.length > MOST_CHARACTERS) fail(`it is longer than ${MOST_CHARACTERS} characters`);
  const suitsSeen = new Set<string>();
  let nextId = 0;
  const readSuit = (word: string): Suit => {
    suitsSeen.add(word);
    return SUITS.find((suit) => suit === word) ?? fail(`"${word}" is not a suit`);
  };
  const readCards = (list: string): Card[] =>
    wordsOf(list).map((word) => {
      const [, rank, suit] =
        /^([2-9TJQKA])([SHDC])$/.exec(word.replace(/^10/, 'T')) ?? fail(`"${word}" is not a card`);
      return { id: nextId++, rank: RANK_LETTERS.indexOf(rank!) + 1, suit: readSuit(suit!) };
    });

  const columns: Column[] = [];
  const stock: Card[][] = [];
  const runs: Suit[] = [];
  for (const line of text.toUpperCase().split(/[\r\n]/)) {
    if (!line.trim()) continue;
    const [, label, rest = ''] =
      /^(\d|STOCK|RUNS)\s*:(.*)$/.exec(line.trim()) ??
      fail(`"${line.trim()}" does not start with a column, "stock:" or "runs:"`);
    if (label === 'RUNS') runs.push(...wordsOf(rest).map(readSuit));
    else if (label === 'STOCK') stock.push(readCards(rest));
    else if (Number(label) !== columns.length) fail(`column ${label} is out of order`);
    else {
      const bar = rest.indexOf('|');
      columns.push({
        hidden: readCards(rest.slice(0, Math.max(bar, 0))),
        cards: readCards(rest.slice(bar + 1)),
      });
    }
  }
  const suits: Level = suitsSeen.has('C') || suitsSeen.has('D') ? 4 : suitsSeen.has('H') ? 2 : 1;
  return { suits, columns, stock, runs };
}

function checkPacks({ suits, columns, stock, runs }: Table): void {
  const all = codes([...columns.flatMap(({ hidden, cards }) => [...hidden, ...cards]), ...stock.flat()]);
  const expected = RUNS_TO_WIN / suits;
  for (const suit of SUITS.slice(0, suits)) {
    const finished = runs.filter((run) => run === suit).length;
    for (const rank of RANK_LETTERS) {
      const found = finished + all.filter((code) => code === rank + suit).length;
      if (found !== expected)
        fail(`it has ${found} of ${rank + suit}, where a ${suits}-suit game has ${expected}`);
    }
  }
}

/** Reads the text of `formatTable`. Throws a `SyntaxError` that names what is wrong with it. */
export function parseTable(text: string): Table {
  const table = parseLayout(text);
  const { columns, stock } = table;
  if (columns.length !== COLUMN_COUNT) fail(`it has ${columns.length} columns, not ${COLUMN_COUNT}`);
  if (stock.length > MOST_DEALS) fail(`its stock has more than ${MOST_DEALS} deals`);
  if (stock.some((deal) => deal.length !== COLUMN_COUNT)) fail('each stock line needs ten cards');
  columns.forEach(({ hidden, cards }, index) => {
    if (hidden.length && !cards.length) fail(`column ${index} ends in a hidden card`);
    if (cards.some((_, end) => topRunLength(cards.slice(0, end + 1)) === KING)) {
      fail(`column ${index} holds a finished run`);
    }
  });
  checkPacks(table);
  return table;
}
