import { hintLineOf } from '../advice/hint-line.js';
import { type Gain, targetFor } from '../coach/puzzles.js';
import { type Card, RANK_LETTERS, type Suit } from '../engine/cards.js';
import { gameFrom } from '../engine/game.js';
import { cardMove, DEAL, type Move } from '../engine/moves.js';
import { sightOf, type Table } from '../engine/table.js';
import type { Exercise } from './exercise.js';

export interface Learning {
  readonly type: 'learning';
  readonly index: number;
}

interface Lesson {
  /** Names its words. */
  readonly topic: 'Card' | 'Run' | 'Suits' | 'Space' | 'Deal' | 'Finish';
  /** Hidden cards stand before the bar. */
  readonly columns: readonly string[];
  readonly stock?: string;
  readonly goal: Gain | 'deal';
  readonly moves: readonly Move[];
}

export const LESSONS: readonly Lesson[] = [
  {
    topic: 'Card',
    columns: ['2S | 6S', '9S | JS', '5S | 7S'],
    goal: 'turns-card',
    moves: [cardMove(0, 2, 1)],
  },
  {
    topic: 'Run',
    columns: ['QS | 9S', '5S | 2S', '3S | 8S 7S 6S'],
    goal: 'turns-card',
    moves: [cardMove(2, 0, 3)],
  },
  {
    topic: 'Suits',
    columns: ['9H | 5S 4H', 'KS | 6H 5H', 'QS | 7S 6S'],
    goal: 'turns-card',
    moves: [cardMove(0, 1, 1), cardMove(0, 2, 1)],
  },
  { topic: 'Space', columns: ['3S | KS', '|', '7S | 9S'], goal: 'turns-card', moves: [cardMove(0, 1, 1)] },
  {
    topic: 'Deal',
    columns: ['2S | QS', '7S | 9S', 'JS | 4S'],
    stock: '8S 3S 7S',
    goal: 'deal',
    moves: [DEAL],
  },
  {
    topic: 'Finish',
    columns: ['| KS QS JS TS 9S 8S 7S', '3S | 6S 5S 4S 3S 2S AS', '8S | TS'],
    goal: 'finishes-run',
    moves: [cardMove(1, 0, 6)],
  },
];

function tableOf({ columns, stock }: Lesson): Table {
  let id = 0;
  const cardsIn = (text = ''): Card[] =>
    (text.match(/\w\w/g) ?? []).map(([rank, suit]) => ({
      id: id++,
      rank: RANK_LETTERS.indexOf(rank!) + 1,
      suit: suit as Suit,
    }));
  return {
    suits: 2,
    columns: columns
      .map((text) => text.split('|').map(cardsIn))
      .map(([hidden, cards]) => ({ hidden: hidden!, cards: cards! })),
    stock: stock ? [cardsIn(stock)] : [],
    runs: [],
  };
}

export function lessonAt(index: number): Exercise {
  const lesson = LESSONS[index]!;
  const { goal, moves, topic } = lesson;
  const start = gameFrom(tableOf(lesson)).now;
  return {
    start,
    goal: goal === 'deal' ? goal : targetFor(goal, start.table),
    showsCards: true,
    solution: hintLineOf(sightOf(start.table), { moves, reason: goal }),
    words: { unfinished: `lesson${topic}`, reached: `lesson${topic}Done`, missed: `lesson${topic}` },
  };
}
