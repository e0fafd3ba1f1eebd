import { DAY_MS } from '../controller/dealing.js';
import type { Advice } from '../controller/snapshot.js';
import { type Card, KING, type Suit } from '../engine/cards.js';
import type { Move, Outcome, Refusal } from '../engine/moves.js';
import { type Column, emptyColumns, type Table } from '../engine/table.js';
import type { Wording } from '../messages/catalogue.js';
import type { MessageKey } from '../messages/english.js';
import type { GameRecord } from '../storage/game-record.js';

export const SUIT_NAMES = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' } as const;

const RANK_NAMES: Record<number, MessageKey> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

const GAINS: Record<Advice['reason'], MessageKey> = {
  'finishes-run': 'hintFinishesRun',
  'turns-card': 'hintTurnsCard',
  'empties-column': 'hintEmptiesColumn',
  'builds-run': 'hintBuildsRun',
  tidies: 'hintTidies',
  'fills-column': 'hintFillsColumn',
  deal: 'hintFillsColumn',
  wins: 'hintWins',
};

const REFUSALS = {
  'same-column': 'putBack',
  'no-cards': 'noCards',
  'face-down': 'faceDown',
  'not-in-order': 'notInOrder',
  'mixed-suits': 'mixedSuits',
  'no-stock': 'noStock',
  'too-long': 'tooLong',
} as const;

/** Puts the game's cards, moves and refusals into the player's language. */
export class Sentences {
  #wording: Wording;
  #dates: Intl.DateTimeFormat | undefined;

  constructor(wording: Wording) {
    this.#wording = wording;
  }

  readonly say: Wording['say'] = (key, values) => this.#wording.say(key, values);

  get locale(): string {
    return this.#wording.locale;
  }

  use(wording: Wording): void {
    this.#wording = wording;
    this.#dates = undefined;
  }

  card({ rank, suit }: { rank: number; suit: Suit }): string {
    const name = RANK_NAMES[rank];
    return this.say('card', { rank: name ? this.say(name) : String(rank), suit: this.say(SUIT_NAMES[suit]) });
  }

  /** A run is named by its head and its length, which is all that a move needs. */
  run(cards: readonly Card[]): string {
    const card = this.card(cards[0]!);
    return cards.length > 1 ? this.say('run', { card, count: cards.length - 1 }) : card;
  }

  /** Column numbers as people count them, and how many there are. */
  columns(indexes: number[], type?: Intl.ListFormatType): { columns: string; count: number } {
    const numbers = indexes.map((index) => String(index + 1));
    return {
      columns: new Intl.ListFormat(this.locale, { type }).format(numbers),
      count: indexes.length,
    };
  }

  column({ hidden, cards }: Column, index: number): string {
    const key = hidden.length ? 'columnHidden' : cards.length ? 'column' : 'columnEmpty';
    return this.say(key, { column: index + 1, count: hidden.length });
  }

  /** NVDA's browse mode reads only a list box's name and its first option, which is the most buried card. */
  columnWithTop(column: Column, index: number): string {
    const top = column.cards.at(-1);
    const name = this.column(column, index);
    return top ? this.say('columnTop', { column: name, card: this.card(top) }) : name;
  }

  level(count: number): string {
    return this.say('suits', { count });
  }

  deal({ day, deal }: GameRecord): string {
    return deal
      ? this.say(day ? 'dailyNumber' : 'dealNumber', { deal: String(deal) })
      : this.say('ownLayout');
  }

  /** `day` counts from 1970, in no time zone. */
  date(day: number): string {
    this.#dates ??= new Intl.DateTimeFormat(this.locale, { dateStyle: 'medium', timeZone: 'UTC' });
    return this.#dates.format(day * DAY_MS);
  }

  game({ suits, deal, moveCount }: GameRecord): string {
    return this.say(deal ? 'gameSummary' : 'layoutSummary', {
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

  played({ move, moved, finished, turned }: Outcome): string {
    return [
      move.type === 'deal'
        ? this.say('dealt', { cards: moved.map((card) => this.card(card)).join(', ') })
        : this.say('moved', { cards: this.run(moved), column: move.to + 1 }),
      ...finished.map(({ cards }) => this.say('runFinished', { suit: this.say(SUIT_NAMES[cards[0]!.suit]) })),
      ...turned.map(({ card }) => this.say('turnedUp', { card: this.card(card) })),
    ].join(' ');
  }

  undone({ move, moved }: Outcome): string {
    return move.type === 'deal'
      ? this.say('undidDeal')
      : this.say('undidMove', { cards: this.run(moved), column: move.from + 1 });
  }

  refusal(table: Table, move: Move, reason: Refusal | 'too-long'): string {
    if (reason === 'empty-column') return this.say('emptyColumn', this.columns(emptyColumns(table)));
    if (reason !== 'wrong-rank') return this.say(REFUSALS[reason]);
    const [head] = carried(table, move);
    return head!.rank === KING
      ? this.say('kingNeedsSpace')
      : this.say('wrongRank', { card: this.card(head!) });
  }

  advice(table: Table, { moves, reason }: Advice): string {
    const move = moves[0]!;
    if (move.type === 'deal') return this.say('hintDeal');
    const gain = this.say(GAINS[reason]);
    const count = moves.length - Number(reason === 'fills-column');
    return this.say('hintMove', {
      cards: this.run(carried(table, move)),
      column: move.to + 1,
      gain: count > 1 ? this.say('hintLine', { gain, count }) : gain,
    });
  }
}

const carried = (table: Table, move: Move): readonly Card[] =>
  move.type === 'move' ? table.columns[move.from]!.cards.slice(-move.count) : [];
