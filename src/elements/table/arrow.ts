import { setAttributes, svg } from '../dom.js';
import type { Board } from './board.js';
import type { Box } from './geometry.js';

/** Its length, as a share of a card's width and at the least. */
const LENGTH = { share: 0.4, leastPx: 22 };
const GAP_PX = 8;

/** Points up at the place where a move's cards go. It stands on the cloth, so it crosses no other card. */
export class Arrow {
  #strokes = [svg('path', { class: 'edge' }), svg('path')];
  readonly element = svg('svg', { class: 'arrow', 'aria-hidden': 'true', hidden: true }, ...this.#strokes);

  constructor(private readonly board: Board) {}

  hide(): void {
    setAttributes(this.element, { hidden: true });
  }

  /** Under a column, or on its top card if there is no cloth left. */
  boxUnder(column: number): Box {
    const foot = this.board.footOf(column);
    const height = Math.max(foot.width * LENGTH.share, LENGTH.leastPx);
    const y = Math.min(foot.y + foot.height + GAP_PX, this.board.element.offsetHeight - height - GAP_PX / 2);
    return { ...foot, y, height };
  }

  draw(column: number, kind: 'advised' | 'played'): void {
    const { x, y, width, height } = this.boxUnder(column);
    const barb = height * 0.4;
    const d = `M${x + width / 2} ${y + height}V${y}m${-barb} ${barb}l${barb} ${-barb} ${barb} ${barb}`;
    for (const stroke of this.#strokes) setAttributes(stroke, { d });
    setAttributes(this.element, { hidden: false, 'data-kind': kind });
  }
}
