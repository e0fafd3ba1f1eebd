import { type Card, topRunLength } from '../../engine/cards.js';
import { type Column, COLUMN_COUNT, type Table } from '../../engine/table.js';
import { NAME_AS, type SpiderCard } from '../card/spider-card.js';
import { button, html, setAttributes } from '../dom.js';
import { icon } from '../icons.js';
import type { Sentences } from '../sentences.js';
import { cardElement, showFace } from './card-elements.js';
import { Geometry, type Point } from './geometry.js';
import { READABLE_STRIP_PX, type Room, spacingOf } from './spacing.js';

/** The top `count` cards of a column. A count of 0 is the column itself. */
export interface Spot {
  column: number;
  count: number;
}

export type Mark = 'held' | 'dragged' | 'uncovered' | 'target' | 'hint' | 'goal' | 'fault' | 'landed';

/** The ten columns and their cards. It draws a table at once; motion is added around it. */
export class Board {
  readonly columns = Array.from({ length: COLUMN_COUNT }, () =>
    html('spider-column', { part: 'column', role: 'listbox' }),
  );
  readonly surface = html('div', { class: 'columns', role: 'group', tabindex: -1 }, ...this.columns);
  readonly element: HTMLElement;
  readonly geometry: Geometry;
  /** The element of each card on the table, by the card's id. */
  cards = new Map<number, SpiderCard>();
  #spreadButtons: HTMLElement[];
  #drawn: readonly Column[] = [];
  #room: Room | undefined;
  #marked = new Map<Mark, HTMLElement[]>();

  constructor(onSpread: (column: number) => void) {
    this.#spreadButtons = this.columns.map((_, index) =>
      button({ tabindex: -1, hidden: true }, () => onSpread(index), icon('spread')),
    );
    const heads = this.#spreadButtons.map((spread, index) =>
      html('div', {}, html('span', { 'aria-hidden': 'true' }, String(index + 1)), spread),
    );
    this.element = html('div', { class: 'board' }, html('div', { class: 'heads' }, ...heads), this.surface);
    this.geometry = new Geometry(this.element);
  }

  get isDrawn(): boolean {
    return this.#drawn.length > 0;
  }

  /** Draws only the columns that have changed, or all of them when the words or settings have. */
  draw({ columns }: Table, words: Sentences, large: boolean, all = false): void {
    const before = this.cards;
    this.cards = new Map(
      columns.flatMap(({ hidden, cards }) =>
        [...hidden, ...cards].map(({ id }) => [id, before.get(id) ?? cardElement()]),
      ),
    );
    for (const [id, element] of before) if (!this.cards.has(id)) element.remove();
    setAttributes(this.surface, { 'aria-label': words.say('table') });
    columns.forEach((column, index) => {
      if (all || column !== this.#drawn[index]) this.#drawColumn(column, index, words, large);
    });
    this.#drawn = columns;
  }

  /** Spaces every column afresh. A game that is not displayed has no size, and is measured when it shows. */
  measure(largeIndexes: boolean): void {
    const style = getComputedStyle(this.columns[0]!);
    const [cardWidth, height] = [parseFloat(style.width), parseFloat(style.height)];
    if (!cardWidth) return;
    const cardHeight = cardWidth * Number(style.getPropertyValue('--spider-_tall') || 1.4);
    this.#room = { cardWidth, cardHeight, height: height - 2, largeIndexes };
    this.#drawn.forEach((column, index) => this.#space(column, index));
  }

  /** The cards of each column that this table would draw differently. */
  cardsChangedBy({ columns }: Table): Card[] {
    return this.#drawn.flatMap((column, index) =>
      column === columns[index] ? [] : [...column.hidden, ...column.cards],
    );
  }

  /** The elements of a spot's cards, buried card first. */
  cardsAt({ column, count }: Spot): HTMLElement[] {
    return count ? ([...this.columns[column]!.children].slice(-count) as HTMLElement[]) : [];
  }

  /** What a card would be put on: the column's top card, or its empty place. */
  topOf(column: number): HTMLElement {
    return this.cardsAt({ column, count: 1 })[0] ?? this.columns[column]!;
  }

  spotOf(element: EventTarget | null): Spot | undefined {
    const column = this.columns.findIndex((candidate) => candidate.contains(element as Node));
    if (column < 0) return undefined;
    return { column, count: [...this.columns[column]!.children].reverse().indexOf(element as Element) + 1 };
  }

  /** Goes by where cards rest, so that a card still in flight is found at the place it is bound for. */
  spotAt({ x, y }: Point): Spot {
    const distances = this.columns.map((column) => {
      const box = this.geometry.boxOf(column);
      return Math.abs(box.x + box.width / 2 - x);
    });
    const column = distances.indexOf(Math.min(...distances));
    const topFirst = [...this.columns[column]!.children].reverse() as HTMLElement[];
    const depth = topFirst.findIndex((card) => {
      const box = this.geometry.boxOf(card);
      return y >= box.y && y <= box.y + box.height;
    });
    return { column, count: depth + 1 };
  }

  marked(mark: Mark): HTMLElement[] {
    return this.#marked.get(mark) ?? [];
  }

  /** Moves a mark to these elements, and off any others. */
  mark(mark: Mark, elements: HTMLElement[] = []): void {
    for (const element of this.marked(mark)) element.removeAttribute(`data-${mark}`);
    for (const element of elements) element.setAttribute(`data-${mark}`, '');
    this.#marked.set(mark, elements);
  }

  /** Takes off the marks that answered the player's last action. */
  clearAnswers(): void {
    for (const mark of ['hint', 'goal', 'fault', 'landed'] as const) this.mark(mark);
  }

  #drawColumn(column: Column, index: number, words: Sentences, large: boolean): void {
    const element = this.columns[index]!;
    const { hidden, cards } = column;
    const firstMovable = hidden.length + cards.length - topRunLength(cards);
    [...hidden, ...cards].forEach((card, depth) => {
      const child = this.cards.get(card.id)!;
      const faceUp = depth >= hidden.length;
      showFace(child, faceUp ? card : undefined);
      child[NAME_AS](faceUp ? words.card(card) : undefined);
      setAttributes(child, {
        role: faceUp && 'option',
        'aria-hidden': !faceUp && 'true',
        'data-movable': depth >= firstMovable,
        'data-large': large,
      });
      // A card that stays put is left alone, so that it keeps its focus and its animation.
      if (element.children[depth] !== child) element.insertBefore(child, element.children[depth] ?? null);
    });
    setAttributes(element, { 'aria-label': words.column(column, index) });
    setAttributes(this.#spreadButtons[index]!, { 'aria-label': words.say('spread', { column: index + 1 }) });
    this.#space(column, index);
  }

  /** A step that stays the same restyles nothing, which is what keeps a move cheap. */
  #space({ hidden, cards }: Column, index: number): void {
    if (!this.#room) return;
    const spacing = spacingOf(hidden.length, cards.length, this.#room);
    const { style } = this.columns[index]!;
    style.setProperty('--spider-_hidden-step', `${spacing.hidden.toFixed(2)}px`);
    style.setProperty('--spider-_face-step', `${spacing.faceUp.toFixed(2)}px`);
    setAttributes(this.#spreadButtons[index]!, {
      hidden: cards.length < 2 || spacing.faceUp >= READABLE_STRIP_PX,
    });
  }
}
