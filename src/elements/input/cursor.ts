import { focusedNear } from '../dom.js';
import type { Board, Spot } from '../table/board.js';

const within = (value: number, least: number, most: number): number => Math.max(Math.min(value, most), least);

/** The keyboard's place on the table, which is the table's one tab stop. */
export class Cursor {
  #spot: Spot = { column: 0, count: 1 };
  #element: HTMLElement | undefined;

  constructor(private readonly board: Board) {
    // A screen reader can move the focus by itself.
    board.surface.addEventListener('focusin', ({ target }) => {
      const spot = board.spotOf(target);
      if (spot && target !== this.#element) this.moveTo(spot);
    });
  }

  get spot(): Spot {
    return this.#spot;
  }

  get columnCount(): number {
    return this.board.table.columns.length;
  }

  /** True when the focus is on a card or a column, where its ring shows. */
  get hasFocus(): boolean {
    return !!this.#element && focusedNear(this.board.surface) === this.#element;
  }

  /** Goes to the nearest face-up card, or to the column itself if it is empty. */
  moveTo({ column, count }: Spot, { focus } = { focus: true }): void {
    const { board } = this;
    column = within(column, 0, this.columnCount - 1);
    const faceUp = board.table.columns[column]!.cards.length;
    this.#spot = { column, count: faceUp && within(count, 1, faceUp) };

    const before = this.#element;
    const element = (this.#element = board.cardsAt(this.#spot)[0] ?? board.columns[column]!);
    element.tabIndex = 0;
    if (focus) element.focus({ preventScroll: true });
    if (before !== element) before?.removeAttribute('tabindex');
  }
}
