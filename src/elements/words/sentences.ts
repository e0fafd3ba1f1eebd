import type { MoveProblem } from '../../controller/news.js';
import { type Card, KING, rankLabel, type Suit } from '../../engine/cards.js';
import { DAY_MS } from '../../engine/dates.js';
import type { Grade } from '../../engine/grades.js';
import type { CardMove, Move, Outcome } from '../../engine/moves.js';
import { type Column, emptyColumns, type Table } from '../../engine/table.js';
import type { Wording } from '../../messages/catalogue.js';
import type { MessageKey } from '../../messages/english.js';
import type { Phrase } from '../../messages/phrase.js';
import type { Play } from '../../storage/play.js';

export const SUIT_NAMES = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' } as const;

const SUIT_SIGNS = { S: '♠', H: '♥', D: '♦', C: '♣' };
/** Or a phone draws the sign as an emoji. */
const AS_TEXT = '\ufe0e';

const RANK_NAMES: Record<number, MessageKey> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

const REFUSALS = {
  'same-column': 'putBack',
  'no-cards': 'noCards',
  'face-down': 'faceDown',
  'not-in-order': 'notInOrder',
  'mixed-suits': 'mixedSuits',
  'no-stock': 'noStock',
  'no-room': 'noRoom',
  'no-deal': 'noDeal',
  'not-taught': 'notTaught',
  'too-long': 'tooLong',
} as const;

const DATE_FORMS = {
  brief: { month: 'short', day: 'numeric' },
  short: { day: 'numeric', month: 'short', year: 'numeric' },
  full: { dateStyle: 'full' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'narrow' },
} as const;

/** Something to be both spoken and written, each in its own style. */
export type Saying = string | ((words: Sentences) => string);

/** Puts the game's cards, moves and refusals into the player's language. */
export class Sentences {
  #wording: Wording;
  #dates: Partial<Record<keyof typeof DATE_FORMS, Intl.DateTimeFormat>> = {};

  constructor(
    wording: Wording,
    readonly style: 'spoken' | 'written' = 'spoken',
  ) {
    this.#wording = wording;
  }

  /** The same words for the eye, with "3♠" for "3 of spades". */
  get written(): Sentences {
    return new Sentences(this.#wording, 'written');
  }

  readonly say: Wording['say'] = (key, values) => this.#wording.say(key, values);

  phrase([key, values = {}]: Phrase): string {
    const filled = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'object' ? this.list(value.map((phrase) => this.phrase(phrase))) : value,
    ]);
    return this.say(key, Object.fromEntries(filled) as Record<string, number | string>);
  }

  get locale(): string {
    return this.#wording.locale;
  }

  use(wording: Wording): void {
    this.#wording = wording;
    this.#dates = {};
  }

  rank(rank: number): string {
    const name = RANK_NAMES[rank];
    return name ? this.say(name) : String(rank);
  }

  card({ rank, suit }: { rank: number; suit: Suit }): string {
    if (this.style === 'written') return rankLabel(rank) + SUIT_SIGNS[suit] + AS_TEXT;
    return this.say('card', { rank: this.rank(rank), suit: this.say(SUIT_NAMES[suit]) });
  }

  /** Aloud, a run is named by its head and its length, which is all that a move needs. */
  run(cards: readonly Card[]): string {
    const names = cards.map((card) => this.card(card));
    const card = names[0]!;
    if (this.style === 'written') return names.length > 3 ? `${card}…${names.at(-1)}` : names.join('\xa0');
    return cards.length > 1 ? this.say('run', { card, count: cards.length - 1 }) : card;
  }

  list(items: string[], type?: Intl.ListFormatType): string {
    return new Intl.ListFormat(this.locale, { type }).format(items);
  }

  percent(share: number): string {
    return new Intl.NumberFormat(this.locale, { style: 'percent' }).format(share);
  }

  /** Column numbers as people count them, and how many there are. */
  columns(indexes: number[], type?: Intl.ListFormatType): { columns: string; count: number } {
    const numbers = indexes.map((index) => String(index + 1));
    return {
      columns: this.list(numbers, type),
      count: indexes.length,
    };
  }

  column({ hidden, cards }: Column, index: number): string {
    const key = hidden.length ? 'columnHidden' : cards.length ? 'column' : 'columnEmpty';
    return this.say(key, { column: index + 1, count: hidden.length });
  }

  level(count: number): string {
    return this.say('suits', { count });
  }

  deal({ day, deal }: Play): string {
    if (day) return this.say('dailyOf', { date: this.date(day) });
    return deal ? this.say('dealNumber', { deal: String(deal) }) : this.say('ownLayout');
  }

  /** "2 suits · Gentle" */
  difficulty({ suits }: Play, grade: Grade | undefined): string {
    return grade ? `${this.level(suits)} · ${this.say(grade)}` : this.level(suits);
  }

  /** `day` counts from 1970, in no time zone. The calendar's grid is Gregorian in every language, so its names are too. */
  date(day: number, form: keyof typeof DATE_FORMS = 'short'): string {
    this.#dates[form] ??= new Intl.DateTimeFormat(this.locale, {
      ...DATE_FORMS[form],
      calendar: 'gregory',
      timeZone: 'UTC',
    });
    return this.#dates[form].format(day * DAY_MS);
  }

  /** "in 5 hours" */
  after(milliseconds: number): string {
    const minutes = Math.ceil(milliseconds / 60_000);
    const format = new Intl.RelativeTimeFormat(this.locale);
    return minutes < 90 ? format.format(minutes, 'minute') : format.format(Math.round(minutes / 60), 'hour');
  }

  game({ suits, day, deal, moveCount }: Play): string {
    return this.say(day ? 'dailySummary' : deal ? 'gameSummary' : 'layoutSummary', {
      date: day ? this.date(day) : '',
      suits: this.level(suits),
      deal: String(deal),
      count: moveCount,
    });
  }

  time(milliseconds: number): string {
    const seconds = Math.floor(milliseconds / 1000);
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(
      seconds < 3600 ? 1 : 0,
    );
    return parts.map((part, index) => String(part).padStart(index ? 2 : 1, '0')).join(':');
  }

  /** If the focus follows the cards, a screen reader names them and their column by itself. */
  played({ move, moved, finished, turned }: Outcome, { isFollowed = false } = {}): string {
    return [
      move.type === 'deal'
        ? this.say('dealt', {
            cards: moved.map((card, column) => `${column + 1}: ${this.card(card)}`).join(', '),
          })
        : this.say(isFollowed ? 'movedHere' : 'moved', { cards: this.run(moved), column: move.to + 1 }),
      ...finished.map(({ cards }) => this.say('runFinished', { suit: this.say(SUIT_NAMES[cards[0]!.suit]) })),
      ...turned.map(({ card }) => this.say('turnedUp', { card: this.card(card) })),
    ].join(' ');
  }

  undone({ move, moved }: Outcome): string {
    return move.type === 'deal'
      ? this.say('undidDeal')
      : this.say('undidMove', { cards: this.run(moved), column: move.from + 1 });
  }

  refusal(table: Table, move: Move, reason: MoveProblem): string {
    if (reason === 'empty-column') return this.say('emptyColumn', this.columns(emptyColumns(table)));
    if (reason !== 'wrong-rank') return this.say(REFUSALS[reason]);
    const { from, count } = move as CardMove;
    return this.needs(table.columns[from]!.cards.at(-count)!);
  }

  /** "This 6 needs a 7." English has "an" before 8 alone. */
  needs({ rank }: Card): string {
    if (rank === KING) return this.say('kingNeedsSpace');
    return this.say(rank === 7 ? 'needsEight' : 'needs', {
      rank: this.rank(rank),
      higher: this.rank(rank + 1),
    });
  }
}
