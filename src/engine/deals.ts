import { type Card, isLevel, KING, type Level, type Suit } from './cards.js';
import { COLUMN_COUNT, type Table } from './table.js';
import { unwrap } from './typed.js';

export const LAST_DEAL = 2 ** 31 - 1;

const SUIT_BLOCKS = { 1: 'SSSS', 2: 'SSHH', 4: 'CSHD' };
const CARD_COUNT = 104;
/** PySolFC's piles in the order of our columns, which puts its four long piles first. */
const PILE_OF_COLUMN = [0, 3, 6, 9, 1, 2, 4, 5, 7, 8];
const LONG_COLUMNS = 4;

const DAILY_DEALS = 32000;
/** The only deals in the daily range for which no four-suit win is known. */
const NEVER_DAILY = [1748, 14934];

export const isDealNumber = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= 1 && (value as number) <= LAST_DEAL;

/** A value as an error should quote it, so that "617" is not mistaken for 617. */
function quoted(value: unknown): string {
  if (typeof value === 'string') return `the string ${JSON.stringify(value)}`;
  return typeof value === 'number' ? String(value) : `a value of type ${typeof value}`;
}

export function checkDeal(suits: unknown, number: unknown): void {
  if (!isLevel(suits)) throw new RangeError(`suits must be the number 1, 2 or 4, not ${quoted(suits)}`);
  if (!isDealNumber(number)) {
    throw new RangeError(`deal must be a whole number from 1 to ${LAST_DEAL}, not ${quoted(number)}`);
  }
}

/** The two packs in the order they are dealt. The shuffle is that of PySolFC's "ms" deals. */
function shuffledCards(suits: Level, number: number): Card[] {
  const order = Array.from({ length: CARD_COUNT }, (_, index) => index);
  let seed = number;
  for (let last = CARD_COUNT - 1; last > 0; last--) {
    seed = (Math.imul(214013, seed) + 2531011) & LAST_DEAL;
    const drawn = (seed >> 16) % (last + 1);
    [order[last], order[drawn]] = [order[drawn]!, order[last]!];
  }
  return order.reverse().map((index, id) => ({
    id,
    rank: (index % KING) + 1,
    suit: SUIT_BLOCKS[suits].charAt(Math.floor(index / KING) % 4) as Suit,
  }));
}

/** The opening table of a numbered deal. A number gives the same cards for ever. */
export function dealTable(suits: Level, number: number): Table {
  checkDeal(suits, number);
  const cards = shuffledCards(suits, number);
  const takeRow = (): Card[] => {
    const row = cards.splice(0, COLUMN_COUNT);
    return PILE_OF_COLUMN.map((pile) => row[pile]!);
  };
  const hiddenRows = [takeRow(), takeRow(), takeRow(), takeRow(), cards.splice(0, LONG_COLUMNS)];
  const columns = takeRow().map((card, column) => ({
    hidden: hiddenRows.flatMap((row) => row[column] ?? []),
    cards: [card],
  }));
  return { suits, columns, stock: Array.from({ length: 5 }, takeRow), runs: [] };
}

/** The deal for a calendar date, given as days since 1970-01-01. */
export function dailyDeal(suits: Level, day: number): number {
  const number = ((7919 * day + 10007 * suits) % DAILY_DEALS) + 1;
  return NEVER_DAILY.includes(number) ? number + 1 : number;
}

/** Reads a deal number as people type it: "617", " #617.", "ms617", "1,000" or "1 000". */
export function parseDealNumber(text: string): number | undefined {
  const digits = /^(?:#|ms|no\.?)?\s*(\d+|\d{1,3}(?:[\s,.'’]+\d{3})+)$/.exec(unwrap(text))?.[1];
  const number = Number(digits?.replace(/\D/g, ''));
  return isDealNumber(number) ? number : undefined;
}
