import { type Card, cardCode, isLevel, type Level } from './cards.js';
import { isDealNumber } from './deals.js';
import { type Game, gameFrom, startGame, stepAfter } from './game.js';
import { cardMove, DEAL, type Move } from './moves.js';
import { COLUMN_COUNT, type Table } from './table.js';
import { looksLikeTable, readTable, type TableProblem } from './table-text.js';
import { unwrap } from './typed.js';

/*
 * A game is one line: spider1/SUITS/DEAL/MOVES STANDING/MOVES, such as spider1/2/617/3/83a84ax43b.
 * A move is two column digits and a letter for the number of cards (a is 1); x is a deal.
 * spider2 has a table in place of DEAL. A numbered deal stays spider1, which every release can read.
 */
const FORMAT = { numbered: 1, ownTable: 2 };
const COUNT_LETTERS = 'abcdefghijklm';

export const MOST_MOVES = 100_000;
/** Room for the longest game with a line break and indent after every move. */
const MOST_CHARACTERS = 1_000_000;

export type GameTextProblem =
  | TableProblem
  | {
      problem:
        | 'notAGame'
        | 'newerGame'
        | 'tooLong'
        | 'textTooLong'
        | 'badSuits'
        | 'badDeal'
        | 'cutShort'
        | 'badMove'
        | 'illegalMove';
      /** Which move is at fault, counted from 1. */
      move?: number;
    };

export const formatMove = (move: Move): string =>
  move.type === 'deal' ? 'x' : `${move.from}${move.to}${COUNT_LETTERS.charAt(move.count - 1)}`;

function parseMove(word: string): Move | undefined {
  if (word === 'x') return DEAL;
  if (word.length < 3) return undefined;
  return cardMove(Number(word[0]), Number(word[1]), COUNT_LETTERS.indexOf(word.charAt(2)) + 1);
}

/** The columns, the stock and the suits of finished runs, parted by stops. A dash follows the hidden cards. */
function packTable({ columns, stock, runs }: Table): string {
  const codes = (cards: readonly Card[]): string => cards.map(cardCode).join('');
  const piles = columns.map(({ hidden, cards }) => `${codes(hidden)}-${codes(cards)}`);
  return [...piles, codes(stock.flat()), runs.join('')].join('.');
}

function unpackTable(packed: string): Table | TableProblem {
  const piles = packed.split('.');
  const [stock = '', runs = ''] = piles.splice(COLUMN_COUNT);
  const columns = piles.map((pile, index) => `${index}: ${pile.replace('-', '|')}`);
  return readTable([...columns, `stock: ${stock}`, `runs: ${runs}`].join('\n'));
}

export function formatGame({ suits, deal, opening, now, moves }: Game): string {
  const [format, start] = deal ? [FORMAT.numbered, deal] : [FORMAT.ownTable, packTable(opening)];
  return `spider${format}/${suits}/${start}/${now.moveCount}/${moves.map(formatMove).join('')}`;
}

/** The text of a numbered deal that has not been played, without the work of dealing it. */
export const formatDeal = (suits: Level, deal: number): string =>
  `spider${FORMAT.numbered}/${suits}/${deal}/0/`;

const wordsOf = (moves: string): string[] => moves.match(/\d\d[a-m]|./g) ?? [];

/** How many of the moves in one text of a game come after it has parted from another. */
export function movesBeyond(text: string, other: string): number {
  const [ours, theirs] = [text, other].map((line) => wordsOf(line.split('/').at(-1)!)) as [
    string[],
    string[],
  ];
  const parting = ours.findIndex((word, index) => word !== theirs[index]);
  return parting < 0 ? 0 : ours.length - parting;
}

const numberIn = (digits: string): number => (/^\d+$/.test(digits) ? Number(digits) : NaN);

function startOf(format: number, suits: number, start: string): Game | GameTextProblem {
  if (!isLevel(suits)) return { problem: 'badSuits' };
  if (format === FORMAT.numbered) {
    return isDealNumber(numberIn(start)) ? startGame(suits, Number(start)) : { problem: 'badDeal' };
  }
  const table = unpackTable(start);
  return 'problem' in table ? table : gameFrom(table);
}

/** Reads a game text or a table text. */
export function parseGameOrTable(text: string): Game | GameTextProblem {
  const game = parseGame(text);
  if (!('problem' in game) || game.problem !== 'notAGame' || !looksLikeTable(text)) return game;
  const table = readTable(text);
  return 'problem' in table ? table : gameFrom(table);
}

/** Replays every move, undone ones too, so a game that comes back is a legal one. */
export function parseGame(text: string): Game | GameTextProblem {
  if (text.length > MOST_CHARACTERS) return { problem: 'textTooLong' };
  const line = unwrap(text).replace(/[\s\p{Cf}]+/gu, '');
  const header = /^spider(\d+)\/(?:([^/]*)\/([^/]*)\/(\d+)\/(.*))?/.exec(line);
  const format = Number(header?.[1] ?? 0);
  if (!header || !format) return { problem: 'notAGame' };
  if (format > FORMAT.ownTable) return { problem: 'newerGame' };
  if (header[5] === undefined) return { problem: 'cutShort' };
  const game = startOf(format, numberIn(header[2]!), header[3]!);
  if ('problem' in game) return game;

  const moveCount = Number(header[4]);
  const words = wordsOf(header[5]);
  if (words.length > MOST_MOVES) return { problem: 'tooLong' };
  const moves: Move[] = [];
  let step = game.now;
  let now = step;
  for (const word of words) {
    const move = parseMove(word);
    if (!move) return { problem: 'badMove', move: moves.length + 1 };
    const next = stepAfter(step, move);
    if (typeof next === 'string') return { problem: 'illegalMove', move: moves.length + 1 };
    step = next;
    if (moves.push(move) === moveCount) now = step;
  }
  return moveCount > moves.length ? { problem: 'cutShort' } : { ...game, moves, now };
}
