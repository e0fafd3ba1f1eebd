import { type Card, RANK_LETTERS, type Suit } from '../engine/cards.js';
import { cardMove, DEAL, type Move } from '../engine/moves.js';
import type { Table } from '../engine/table.js';

/**
 * Each table has a topic, which names its words; its columns, with hidden cards before the bar; the lines that solve
 * it, where "021" moves 1 card from column 0 to column 2 and "x" deals; and perhaps a stock.
 */
export const LESSONS = {
  firstLesson: [
    ['Card', '2S|6S, 9S|JS, 5S|7S', '021'],
    ['Run', 'QS|9S, 5S|2S, 3S|8S 7S 6S', '203'],
    ['Suits', '9H|5S 4H, KS|6H 5H, QS|7S 6S', '011 021'],
    ['Space', '3S|KS, |, 7S|9S', '011'],
    ['Deal', '2S|QS, 7S|9S, JS|4S', 'x', '8S 3S 7S'],
    ['Finish', '|KS QS JS TS 9S 8S 7S, 3S|6S 5S 4S 3S 2S AS, 8S|TS', '106'],
  ],
  secondLesson: [
    ['Borrow', 'QS|7H 6S, |, 2S|8H', '011 021 121'],
    ['Swap', '3H|9S 8H, |, 5S|9H 8S', '011 201 121, 211 021 101'],
    ['Tidy', '2S|6S, 4H|8H, |QS 7H', '211 011'],
    ['Order', '3H|6S, QH|7H, 2S|8S', '121 021'],
    ['Choose', 'KS 2H 4S 9S|6H, 3S|7H, TH|6H', '211'],
    ['Ready', '3H|KS 8H, 4S|QS 7H, |, 9H|JS 5S', '101 321 x, 321 101 x', '6H JS 4S TS'],
  ],
} as const;

export type LessonName = keyof typeof LESSONS;

export function tableOf(columns: string, stock?: string): Table {
  let id = 0;
  const cardsIn = (text: string): Card[] =>
    (text.match(/\w\w/g) ?? []).map(([rank, suit]) => ({
      id: id++,
      rank: RANK_LETTERS.indexOf(rank!) + 1,
      suit: suit as Suit,
    }));
  return {
    suits: 2,
    columns: columns
      .split(',')
      .map((text) => text.split('|').map(cardsIn))
      .map(([hidden, cards]) => ({ hidden: hidden!, cards: cards! })),
    stock: stock ? [cardsIn(stock)] : [],
    runs: [],
  };
}

export const linesOf = (text: string): Move[][] =>
  text
    .split(', ')
    .map((line) => line.split(' ').map(([from, to, count]) => (to ? cardMove(+from!, +to, +count!) : DEAL)));
