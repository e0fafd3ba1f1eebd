import { factsOf, meets } from '../advice/facts.js';
import { hintLineOf } from '../advice/hint-line.js';
import { type Gain, targetFor } from '../coach/puzzles.js';
import type { Context } from '../controller/activity.js';
import type { Commands } from '../controller/commands.js';
import { type Card, RANK_LETTERS, type Suit } from '../engine/cards.js';
import { gameFrom } from '../engine/game.js';
import { cardMove, DEAL, type Move } from '../engine/moves.js';
import { sightOf, type Table } from '../engine/table.js';
import type { Phrase } from '../messages/phrase.js';
import { Exercise } from './exercise.js';
import type { Goal } from './goals/goal.js';

interface LessonTable {
  /** Names its words. */
  readonly topic: 'Card' | 'Run' | 'Suits' | 'Space' | 'Deal' | 'Finish';
  /** Hidden cards stand before the bar. */
  readonly columns: readonly string[];
  readonly stock?: string;
  readonly goal: Gain | 'deal';
  readonly moves: readonly Move[];
}

const TABLES: readonly LessonTable[] = [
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

function tableOf({ columns, stock }: LessonTable): Table {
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

function goalOf(lesson: LessonTable): Goal {
  const { goal, moves, topic } = lesson;
  const start = gameFrom(tableOf(lesson)).now;
  const isReached = (table: Table): boolean =>
    goal === 'deal' ? !table.stock.length : meets(factsOf(sightOf(table)), targetFor(goal, start.table));
  return {
    start,
    showsCards: true,
    allowsDeal: true,
    solution: hintLineOf(sightOf(start.table), { moves, reason: goal }),
    judge: ({ step }) => (isReached(step.table) ? 'reached' : 'unfinished'),
    describe: (verdict) => [verdict === 'reached' ? `lesson${topic}Done` : `lesson${topic}`],
  };
}

/** One table of the lesson. */
export class Lesson extends Exercise {
  override readonly feature = 'practice';

  constructor(
    context: Context,
    readonly index = 0,
  ) {
    super(context, goalOf(TABLES[index]!));
  }

  get isLast(): boolean {
    return this.index === TABLES.length - 1;
  }

  override get words(): Phrase[] {
    const lead: Phrase = ['lessonOf', { step: this.index + 1, count: TABLES.length }];
    return this.verdict === 'unfinished' ? [lead, ...super.words] : super.words;
  }

  override get commands(): Commands {
    const { activities } = this.context;
    const next = (): unknown =>
      this.isLast ? activities.end(this) : activities.begin(new Lesson(this.context, this.index + 1));
    return { ...super.commands, next: this.verdict === 'reached' && next };
  }
}
