import { type Card, cardCode, KING, RANK_LETTERS, type Suit, topRunLength } from './cards.js';
import { checkPack } from './pack.js';
import { type Column, COLUMN_COUNT, type Table } from './table.js';

const MOST_CHARACTERS = 10_000;
const MOST_DEALS = 5;
/** How much of a long word, or of a long list of cards, a problem quotes. */
const QUOTED = { characters: 30, cards: 16 };

const SUIT_LETTERS: Record<string, Suit> = {
  '♠': 'S',
  '♤': 'S',
  '♥': 'H',
  '♡': 'H',
  '❤': 'H',
  '♦': 'D',
  '♢': 'D',
  '♣': 'C',
  '♧': 'C',
};

/** Each `problem` is the key of a message, and the rest are its values. */
export type TableProblem =
  | { problem: 'tableTooLong' | 'tableStock' }
  | { problem: 'tableCard' | 'tableUnknown' | 'tableSuit' | 'tableLabel'; word: string }
  | { problem: 'tableColumns'; count: number }
  | { problem: 'tableOrder' | 'tableHiddenTop' | 'tableRun'; column: number }
  | { problem: 'tableMissing' | 'tableExtra' | 'tableMixedUp'; missing: string; extra: string };

/** The cards as written, before anyone has asked whether they make a game. `firstColumn` is 0 or 1, as typed. */
type Layout = Omit<Table, 'suits'> & { firstColumn: number };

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

/** Capitals and suit letters, less the marks that make a symbol an emoji. */
const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\p{Cf}\p{Mn}"“”`]/gu, '')
    .replace(/[♠-♧❤]/g, (symbol) => SUIT_LETTERS[symbol]!);

/** A card, whether or not a space parts it from the next; a bar; or any other word. */
const WORDS = /<?(?:10|[2-9TJQKA]) ?[SHDC]>?(?![EFGILMNOPRUVWXYZ])|\||[^\s,;.|]+/g;
const CARD = /^(<?)(10|[2-9TJQKA]) ?([SHDC])>?$/;
const LABEL = /^(?:(?:COL(?:UMN)?\.?\s*)?(\d{1,2})\s*[:.)]|([A-Z]+)\s*\d?\s*:)/;

const wordsOf = (text: string): string[] => text.match(WORDS) ?? [];
const quote = (word: string): string => word.slice(0, QUOTED.characters);

/** Hidden cards come before a bar, or each in angle brackets as PySolFC writes them. */
function readColumn(text: string, nextId: () => number): Column | TableProblem {
  const words = wordsOf(text);
  const bar = words.indexOf('|');
  const names = words.filter((_, index) => index !== bar);
  const cards: Card[] = [];
  for (const word of names) {
    const [, , rank, suit] = CARD.exec(word) ?? [];
    if (/^<?(X+|[?#*_-]+)>?$/.test(word)) return { problem: 'tableUnknown', word: quote(word) };
    if (!rank) return { problem: 'tableCard', word: quote(word) };
    cards.push({ id: nextId(), rank: RANK_LETTERS.indexOf(rank.replace('10', 'T')) + 1, suit: suit as Suit });
  }
  const hidden = Math.max(bar, names.map((word) => word.startsWith('<')).lastIndexOf(true) + 1);
  return { hidden: cards.slice(0, hidden), cards: cards.slice(hidden) };
}

/** Some people write "HJ" for "JH". A text is read that way only if none of its words is a card as it stands. */
const rankFirst = (text: string): string =>
  /\b(10|[2-9TJQKA])[SHDC]\b/.test(text) ? text : text.replace(/\b([SHDC])(10|[2-9TJQKA])\b/g, '$2$1');

/** Leaves out a title, and numbers the columns where they follow the stock with nothing to tell them from it. */
function linesOf(text: string): string[] {
  const lines = rankFirst(plain(text))
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
  const isTitle = (line: string): boolean =>
    !/^(\d|COL|STOCK|TALON|RUNS)/.test(line) && !wordsOf(line).some((word) => CARD.test(word));
  while (lines[1] && isTitle(lines[0]!)) lines.shift();
  const bare = lines.filter((line) => !LABEL.test(line));
  const isStockFirst =
    /^(STOCK|TALON|DEAL)/.test(lines[0] ?? '') && !lines.some((line) => LABEL.exec(line)?.[1]);
  let column = isStockFirst && bare.length >= COLUMN_COUNT ? COLUMN_COUNT - bare.length : -Infinity;
  return lines.map((line) => (!LABEL.test(line) && ++column > 0 ? `${column}: ${line}` : line));
}

/** Columns may be numbered from 0, from 1 or not at all, and the stock may be on one line or several. */
export function readLayout(text: string): Layout | TableProblem {
  if (text.length > MOST_CHARACTERS) return { problem: 'tableTooLong' };
  const columns: Column[] = [];
  const stock: Card[][] = [];
  const runs: Suit[] = [];
  let firstColumn = 1;
  let id = 0;
  let isInStock = false;

  for (const line of linesOf(text)) {
    const [label = '', number, name] = LABEL.exec(line) ?? [];
    const rest = line.slice(label.length);
    if (name === 'RUNS') {
      const word = wordsOf(rest).find((word) => /[^SHDC]/.test(word));
      if (word) return { problem: 'tableSuit', word: quote(word) };
      runs.push(...((rest.match(/[SHDC]/g) ?? []) as Suit[]));
      continue;
    }
    if (name && !['STOCK', 'TALON', 'DEAL'].includes(name))
      return { problem: 'tableLabel', word: quote(label) };
    if (label) isInStock = !!name;
    const column = readColumn(rest, () => id++);
    if ('problem' in column) return column;
    if (isInStock) {
      const cards = [...column.hidden, ...column.cards];
      while (cards.length) stock.push(cards.splice(0, COLUMN_COUNT));
      continue;
    }
    if (number === '0' && !columns.length) firstColumn = 0;
    if (number && Number(number) !== firstColumn + columns.length)
      return { problem: 'tableOrder', column: Number(number) };
    columns.push(column);
  }
  return { columns, stock, runs, firstColumn };
}

/** Such as "KS ×2, 4H". */
function listOf(all: string[]): string {
  const names = [...new Set(all)].map((code) => {
    const copies = all.filter((other) => other === code).length;
    return code.replace('T', '10') + (copies > 1 ? ` ×${copies}` : '');
  });
  return names.slice(0, QUOTED.cards).join(', ') + (names.length > QUOTED.cards ? ', …' : '');
}

function columnProblem({ hidden, cards }: Column, column: number): TableProblem | undefined {
  if (hidden.length && !cards.length) return { problem: 'tableHiddenTop', column };
  const holdsRun = cards.some(
    (_, end) => topRunLength(cards.slice(Math.max(end + 1 - KING, 0), end + 1)) === KING,
  );
  return holdsRun ? { problem: 'tableRun', column } : undefined;
}

/** Reads the text of `formatTable`, and the same as a person would type it. */
export function readTable(text: string): Table | TableProblem {
  const layout = readLayout(text);
  if ('problem' in layout) return layout;
  const { columns, stock, runs, firstColumn } = layout;
  if (columns.length !== COLUMN_COUNT) return { problem: 'tableColumns', count: columns.length };

  const { suits, missing, extra } = checkPack(layout);
  if (missing.length || extra.length) {
    const problem = !extra.length ? 'tableMissing' : missing.length ? 'tableMixedUp' : 'tableExtra';
    return { problem, missing: listOf(missing), extra: listOf(extra) };
  }
  if (stock.length > MOST_DEALS || stock.some((deal) => deal.length < COLUMN_COUNT))
    return { problem: 'tableStock' };
  const problems = columns.map((column, index) => columnProblem(column, firstColumn + index));
  return problems.find(Boolean) ?? { suits, columns, stock, runs };
}

/** Whether a text is meant as a table, however wrong it may be. */
export const looksLikeTable = (text: string): boolean =>
  plain(text.slice(0, MOST_CHARACTERS))
    .split(/[\r\n]/)
    .some(
      (line) => wordsOf(line).filter((word) => CARD.test(word)).length >= (LABEL.test(line.trim()) ? 1 : 3),
    );
