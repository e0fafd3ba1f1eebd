import type { CardMove } from '../../engine/moves.js';
import { setAttributes, svg } from '../dom.js';
import type { Board } from './board.js';
import type { Box } from './geometry.js';

/** As shares of a card's width. */
const SIZE = { head: 0.16, sag: 0.4, overlap: 0.12 };
const LEAST_HEAD_PX = 7;
const EDGE_PX = 4;

/** Points from the cards of a move to where they go. It passes below the columns between, so it hides no rank. */
export class Arrow {
  #strokes = [svg('path', { class: 'edge' }), svg('path')];
  readonly element = svg('svg', { class: 'arrow', 'aria-hidden': 'true', hidden: true }, ...this.#strokes);

  constructor(private readonly board: Board) {}

  hide(): void {
    setAttributes(this.element, { hidden: true });
  }

  /** The stretch of cloth that the arrow of a move takes. */
  spanOf({ from, to }: CardMove): Box {
    const feet = Array.from({ length: Math.abs(to - from) + 1 }, (_, index) =>
      this.board.footOf(Math.min(from, to) + index),
    );
    const [left, right] = [feet[0]!, feet.at(-1)!].sort((a, b) => a.x - b.x) as [Box, Box];
    const lowest = Math.max(...feet.map(({ y, height }) => y + height)) + left.width * SIZE.sag;
    const height = Math.min(lowest, this.board.element.offsetHeight - EDGE_PX);
    return { x: left.x, y: 0, width: right.x + right.width - left.x, height };
  }

  draw(move: CardMove, kind: 'advised' | 'played'): void {
    const [source, target] = [move.from, move.to].map((column) => this.board.footOf(column)) as [Box, Box];
    const floor = this.spanOf(move).height;
    const bend = source.width * SIZE.sag;
    const [x, endX] = [source, target].map(({ x, width }) => x + width / 2) as [number, number];
    const [y, endY] = [source, target].map(({ y, width, height }) =>
      Math.min(y + height - width * SIZE.overlap, floor - bend),
    ) as [number, number];
    const across = Math.sign(endX - x) * bend;
    const head = Math.max(source.width * SIZE.head, LEAST_HEAD_PX);
    const d =
      `M${x} ${y}V${floor - bend}q0 ${bend} ${across} ${bend}H${endX - across}q${across} 0 ${across} ${-bend}V${endY}` +
      `m${-head * 0.7} ${head}l${head * 0.7} ${-head} ${head * 0.7} ${head}`;
    for (const stroke of this.#strokes) setAttributes(stroke, { d });
    setAttributes(this.element, { hidden: false, 'data-kind': kind });
  }
}
