import { liftableCount, type Reach } from '../../advice/reach.js';
import { type Card, fitsOn } from '../../engine/cards.js';
import { type Column, COLUMN_COUNT, type Table } from '../../engine/table.js';
import { NAME_AS, type SpiderCard } from '../card/spider-card.js';
import { NAME_PLACE } from '../column/spider-column.js';
import { button, html, setAttributes } from '../dom.js';
import { icon } from '../icons.js';
import type { Sentences } from '../words/sentences.js';
import { cardElement, showFace } from './card-elements.js';
import { type Box, Geometry, type Point } from './geometry.js';
import { indexFor, isBold, READABLE_STRIP_PX, type Room, spacingOf } from './spacing.js';

/** The top `count` cards of a column. A count of 0 is the column itself. */
export interface Spot {
  column: number;
  count: number;
}

export type Mark =
  // The hand, and the answers to what it does.
  | 'held'
  | 'dragged'
  | 'uncovered'
  | 'target'
  | 'fault'
  | 'landed'
  // A hint's next move, the end of it that takes the cards, and what its whole line gains.
  | 'hint'
  | 'destination'
  | 'goal'
  // The cards that the player moved, where a review finds fault.
  | 'played'
  // A card that is rested on, and those related to it.
  | 'read'
  | 'host'
  | 'heir';

/** The settings that every card's drawing depends on. */
export interface CardStyle extends Reach {
  readonly largeIndexes: boolean;
}

/** Why a face-up card does not carry on the run that it lies on. */
function breakBetween(card: Card, under: Card | undefined): 'rank' | 'suit' | false {
  if (!under) return false;
  return fitsOn(card, under) ? card.suit !== under.suit && 'suit' : 'rank';
}

/** The ten columns and their cards. It draws a table at once; motion is added around it. */
export class Board {
  readonly columns = Array.from({ length: COLUMN_COUNT }, () => html('spider-column', { part: 'column' }));
  readonly surface = html('div', { class: 'columns', role: 'group', tabindex: -1 }, ...this.columns);
  readonly element: HTMLElement;
  readonly geometry: Geometry;
  #cards = new Map<number, SpiderCard>();
  #spreadButtons: HTMLElement[];
  #drawn: Table | undefined;
  #style: CardStyle = { largeIndexes: false, shuffles: false };
  #room: Room | undefined;
  #marked = new Map<Mark, HTMLElement[]>();

  /** `notices` is the row that takes its room from the columns. */
  constructor(
    private readonly words: Sentences,
    private readonly notices: HTMLElement,
    onSpread: (column: number) => void,
  ) {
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
    return !!this.#drawn;
  }

  /** The table that is drawn. Input reaches the board only once there is one. */
  get table(): Table {
    return this.#drawn!;
  }

  get isHolding(): boolean {
    return !!this.#marked.get('held')?.length;
  }

  /** The element of each card on the table, by the card's id. */
  get cards(): ReadonlyMap<number, SpiderCard> {
    return this.#cards;
  }

  /** Draws only the columns that have changed, or all of them when the words or settings have. */
  draw(table: Table, style: CardStyle, { all }: { all: boolean }): void {
    const before = this.#cards;
    const { length } = table.columns;
    const isResized =
      style.largeIndexes !== this.#style.largeIndexes ||
      length !== (this.#drawn?.columns.length ?? COLUMN_COUNT);
    this.#style = style;
    this.#cards = new Map(
      table.columns.flatMap(({ hidden, cards }) =>
        [...hidden, ...cards].map(({ id }) => [id, before.get(id) ?? cardElement()]),
      ),
    );
    for (const [id, element] of before) if (!this.#cards.has(id)) element.remove();
    setAttributes(this.surface, { 'aria-label': this.words.say('table') });
    table.columns.forEach((column, index) => {
      if (all || column !== this.#drawn?.columns[index]) this.#drawColumn(column, index);
    });
    this.#drawn = table;
    if (!isResized) return this.#sizeIndexes();
    // A lesson's table has only a few columns.
    this.columns.forEach((column, index) => {
      column.hidden = this.#spreadButtons[index]!.parentElement!.hidden = index >= length;
    });
    this.element.style.setProperty('--spider-_columns', String(length));
    this.element.toggleAttribute('data-few', length < COLUMN_COUNT);
    this.measure();
  }

  /** Spaces every column afresh. A game that is not displayed has no size, and is measured when it shows. */
  measure(): void {
    const style = getComputedStyle(this.columns[0]!);
    const cardWidth = parseFloat(style.width);
    if (!cardWidth) return;
    const height = parseFloat(style.height) - 2;
    this.#room = {
      cardWidth,
      cardHeight: cardWidth * Number(style.getPropertyValue('--spider-_tall') || 1.4),
      height,
      fullHeight: height + (parseFloat(getComputedStyle(this.notices).height) || 0),
      largeIndexes: this.#style.largeIndexes,
    };
    this.element.style.setProperty('--spider-_card-width', `${cardWidth}px`);
    setAttributes(this.element, { 'data-faces': isBold(this.#room) ? 'bold' : 'full' });
    this.#drawn?.columns.forEach((column, index) => this.#space(column, index));
    this.#sizeIndexes();
  }

  /** The cards of each column that this table would draw differently. */
  cardsChangedBy({ columns }: Table): Card[] {
    return (this.#drawn?.columns ?? []).flatMap((column, index) =>
      column === columns[index] ? [] : [...column.hidden, ...column.cards],
    );
  }

  /** The elements of a spot's cards, buried card first. */
  cardsAt({ column, count }: Spot): HTMLElement[] {
    return count ? ([...this.columns[column]!.children].slice(-count) as HTMLElement[]) : [];
  }

  /** The elements of those of these cards that are on the table. */
  elementsOf(cards: readonly Card[]): HTMLElement[] {
    return cards.flatMap(({ id }) => this.#cards.get(id) ?? []);
  }

  /** What a card would be put on: the column's top card, or its empty place. */
  topOf(column: number): HTMLElement {
    return this.cardsAt({ column, count: 1 })[0] ?? this.columns[column]!;
  }

  /** Measures the columns once. What it gives says where any card rests, then or after a drawing, with no layout. */
  survey(): (card: HTMLElement) => Box {
    const boxes = new Map(this.columns.map((column) => [column as Node, this.geometry.boxOf(column)]));
    return (card) => {
      const { x, y, width } = boxes.get(card.parentNode!)!;
      return { x, y: y + (parseFloat(card.style.top) || 0), width, height: this.#room?.cardHeight ?? 0 };
    };
  }

  /** Where a column's top card rests, or its empty place. */
  footOf(column: number): Box {
    const box = this.geometry.boxOf(this.topOf(column));
    return { ...box, height: Math.min(box.height, this.#room?.cardHeight ?? 0) };
  }

  spotOf(element: EventTarget | null): Spot | undefined {
    const column = this.columns.findIndex((candidate) => candidate.contains(element as Node));
    if (column < 0) return undefined;
    return { column, count: [...this.columns[column]!.children].reverse().indexOf(element as Element) + 1 };
  }

  /** Goes by where cards rest, so that a card still in flight is found at the place it is bound for. */
  spotAt({ x, y }: Point): Spot {
    const distances = this.columns.slice(0, this.table.columns.length).map((column) => {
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

  /** Marks the cards that are in the hand, and the columns that can take them. */
  hold(cards: HTMLElement[], targets: number[]): void {
    for (const card of this.#marked.get('held') ?? []) card.removeAttribute('aria-selected');
    for (const card of cards) card.setAttribute('aria-selected', 'true');
    this.clearAnswers();
    this.mark('held', cards);
    this.mark(
      'target',
      targets.map((column) => this.topOf(column)),
    );
    this.surface.toggleAttribute('data-holding', cards.length > 0);
  }

  /** Moves a mark to these elements, and off any others. */
  mark(mark: Mark, elements: HTMLElement[] = []): void {
    for (const element of this.#marked.get(mark) ?? []) element.removeAttribute(`data-${mark}`);
    for (const element of elements) element.setAttribute(`data-${mark}`, '');
    this.#marked.set(mark, elements);
    const isColumnNamed =
      this.#marked.get('hint')?.length || this.#marked.get('fault')?.[0]?.matches('spider-column');
    this.element.toggleAttribute('data-numbered', !!isColumnNamed);
  }

  /** Takes off the marks that answered the player's last action. */
  clearAnswers(): void {
    for (const mark of ['fault', 'landed'] as const) this.mark(mark);
  }

  #drawColumn(column: Column, index: number): void {
    const { words } = this;
    const element = this.columns[index]!;
    const { hidden, cards } = column;
    const firstMovable = hidden.length + cards.length - liftableCount(column, this.#style);
    [...hidden, ...cards].forEach((card, depth) => {
      const child = this.#cards.get(card.id)!;
      const faceUp = depth >= hidden.length;
      showFace(child, faceUp ? card : undefined);
      child[NAME_AS](faceUp ? words.card(card) : undefined);
      setAttributes(child, {
        role: faceUp && 'option',
        'aria-hidden': !faceUp && 'true',
        'data-movable': depth >= firstMovable,
        'data-break': faceUp && breakBetween(card, cards[depth - hidden.length - 1]),
      });
      // A card that stays put is left alone, so that it keeps its focus and its animation.
      if (element.children[depth] !== child) element.insertBefore(child, element.children[depth] ?? null);
    });
    // As a button, an empty column would make a screen reader take the game's keys for its own.
    // In a list with one choice, a browser would call the card under the cursor selected, as if it were in the hand.
    setAttributes(element, {
      role: 'listbox',
      'aria-multiselectable': 'true',
      'aria-label': words.column(column, index),
    });
    if (!cards.length) element[NAME_PLACE](words.say('emptyPlace'));
    const spread = words.say('spread', { column: index + 1 });
    setAttributes(this.#spreadButtons[index]!, { 'aria-label': spread, title: spread });
    this.#space(column, index);
  }

  #sizeIndexes(): void {
    const room = this.#room;
    if (!room || !this.#drawn) return;
    const strips = this.#drawn.columns.map(
      ({ hidden, cards }) => spacingOf(hidden.length, cards.length, room).faceUp,
    );
    this.element.style.setProperty('--spider-_index', `${indexFor(Math.min(...strips), room).toFixed(2)}px`);
  }

  /** Each card is placed by itself, so a move lays out only the cards that it has shifted. */
  #space({ hidden, cards }: Column, index: number): void {
    if (!this.#room) return;
    const spacing = spacingOf(hidden.length, cards.length, this.#room);
    let top = 0;
    this.elementsOf([...hidden, ...cards]).forEach(({ style }, depth) => {
      style.top = `${top.toFixed(2)}px`;
      top += depth < hidden.length ? spacing.hidden : spacing.faceUp;
    });
    this.columns[index]!.style.setProperty('--spider-_face-step', `${spacing.faceUp.toFixed(2)}px`);
    setAttributes(this.#spreadButtons[index]!, {
      hidden: cards.length < 2 || spacing.faceUp >= READABLE_STRIP_PX,
    });
  }
}
