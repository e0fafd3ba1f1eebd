import { isLevel } from './cards.js';
import { isDealNumber } from './deals.js';
import { type Game, startGame, stepAfter } from './game.js';
import { cardMove, DEAL, type Move } from './moves.js';

/*
 * A game is one line: spider1/SUITS/DEAL/MOVES STANDING/MOVES, such as spider1/2/617/3/83a84ax43b.
 * A move is two column digits and a letter for the number of cards (a is 1); x is a deal.
 */
const FORMAT = 1;
const COUNT_LETTERS = 'abcdefghijklm';

export const MOST_MOVES = 100_000;
/** Room for the longest game with a line break and indent after every move. */
const MOST_CHARACTERS = 1_000_000;

export interface GameTextProblem {
  problem:
    'notAGame' | 'newerGame' | 'tooLong' | 'badSuits' | 'badDeal' | 'cutShort' | 'badMove' | 'illegalMove';
  /** Which move is at fault, counted from 1. */
  move?: number;
}

const formatMove = (move: Move): string =>
  move.type === 'deal' ? 'x' : `${move.from}${move.to}${COUNT_LETTERS.charAt(move.count - 1)}`;

function parseMove(word: string): Move | undefined {
  if (word === 'x') return DEAL;
  if (word.length < 3) return undefined;
  return cardMove(Number(word[0]), Number(word[1]), COUNT_LETTERS.indexOf(word.charAt(2)) + 1);
}

export const formatGame = ({ suits, deal, now, moves }: Game): string =>
  `spider${FORMAT}/${suits}/${deal}/${now.moveCount}/${moves.map(formatMove).join('')}`;

/** Replays every move, undone ones too, so a game that comes back is a legal one. */
export function parseGame(text: string): Game | GameTextProblem {
  if (text.length > MOST_CHARACTERS) return { problem: 'tooLong' };
  const line = text.replace(/[\s\p{Cf}]+/gu, '').toLowerCase();
  const header = /^spider(\d+)\/(?:([^/]*)\/([^/]*)\/(\d+)\/(.*))?/.exec(line);
  if (!header) return { problem: 'notAGame' };
  const numbers = header.slice(1, 5).map((digits) => (/^\d+$/.test(digits) ? Number(digits) : NaN));
  const [format, suits, deal, standing] = numbers as [number, number, number, number];
  if (format !== FORMAT) return { problem: format > FORMAT ? 'newerGame' : 'notAGame' };
  if (header[5] === undefined) return { problem: 'cutShort' };
  if (!isLevel(suits)) return { problem: 'badSuits' };
  if (!isDealNumber(deal)) return { problem: 'badDeal' };

  const words = header[5].match(/\d\d[a-m]|./g) ?? [];
  if (words.length > MOST_MOVES) return { problem: 'tooLong' };
  const moves: Move[] = [];
  let step = startGame(suits, deal).now;
  let now = step;
  for (const word of words) {
    const move = parseMove(word);
    if (!move) return { problem: 'badMove', move: moves.length + 1 };
    const next = stepAfter(step, move);
    if (typeof next === 'string') return { problem: 'illegalMove', move: moves.length + 1 };
    step = next;
    if (moves.push(move) === standing) now = step;
  }
  return standing > moves.length ? { problem: 'cutShort' } : { suits, deal, moves, now };
}
