import { COLUMN_COUNT } from '../../engine/table.js';
import { button, html, setAttributes, setText } from '../dom.js';
import type { Board } from '../table/board.js';
import type { Box, Point } from '../table/geometry.js';

const CLEARANCE_PX = 10;

export interface BubbleContent {
  title: string;
  text: string;
  why?: string;
  /** The label of its button, if it has one. */
  action: string | false;
}

/** A hint's words. They stand on the open cloth nearest to its cards, or in the notices' row if there is none. */
export class Bubble {
  #title = html('b');
  #text = html('span');
  #why = html('small');
  #button: HTMLElement;
  readonly element: HTMLElement;

  constructor(
    private readonly board: Board,
    private readonly notices: HTMLElement,
    onAction: () => void,
  ) {
    this.#button = button({ class: 'plain' }, onAction);
    this.element = html(
      'div',
      { class: 'caption bubble', part: 'notice' },
      html('p', {}, this.#title, ' ', this.#text, ' ', this.#why),
      this.#button,
    );
  }

  /** Whether it is taking room from the columns. */
  get isDocked(): boolean {
    return this.element.parentNode === this.notices;
  }

  hide(): void {
    this.element.remove();
  }

  /** Once docked it stays so, or the room that it takes would send it back and forth. */
  draw({ title, text, why = '', action }: BubbleContent, near: Point, arrow?: Box): void {
    const { element } = this;
    setText(this.#title, title);
    setText(this.#text, text);
    setText(this.#why, why);
    setText(this.#button, action || '');
    setAttributes(this.#button, { hidden: !action });
    if (!element.parentNode) this.board.element.append(element);
    if (this.isDocked) return;
    const [place] = this.#openPlaces(arrow).sort((a, b) => this.#distance(a, near) - this.#distance(b, near));
    element.style.translate = place ? `${place.x}px ${place.y}px` : '';
    if (!place) this.notices.prepend(element);
  }

  #distance({ x, y }: Point, near: Point): number {
    return Math.hypot(x + this.element.offsetWidth / 2 - near.x, y - near.y);
  }

  /** Under each column in turn, below every column that it would span there, and below the arrow. */
  #openPlaces(arrow: Box | undefined): Point[] {
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const { offsetWidth: fullWidth, offsetHeight: fullHeight } = this.board.element;
    const feet = Array.from({ length: COLUMN_COUNT }, (_, column) => this.board.footOf(column));
    return feet.flatMap((foot) => {
      const x = Math.max(0, Math.min(foot.x + (foot.width - width) / 2, fullWidth - width));
      const spanned = [...feet, arrow ?? foot].filter(
        (other) => other.x < x + width && other.x + other.width > x,
      );
      const y = Math.max(...spanned.map((other) => other.y + other.height)) + CLEARANCE_PX;
      return y + height <= fullHeight ? [{ x, y }] : [];
    });
  }
}
