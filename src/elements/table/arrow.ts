import type { CardMove } from '../../engine/moves.js';
import { setAttributes, svg } from '../dom.js';
import type { Board } from './board.js';
import type { Box, Point } from './geometry.js';

/** As shares of a card's width. */
const SIZE = { head: 0.2, sag: 0.55 };
const LEAST_HEAD_PX = 9;

/** Points from the cards of a move to where they go. It runs between the cards' feet, clear of their indexes. */
export class Arrow {
  #strokes = [svg('path', { class: 'edge' }), svg('path')];
  readonly element = svg('svg', { class: 'arrow', 'aria-hidden': 'true', hidden: true }, ...this.#strokes);

  constructor(private readonly board: Board) {}

  hide(): void {
    setAttributes(this.element, { hidden: true });
  }

  draw({ from, to }: CardMove, kind: 'advised' | 'played'): void {
    const [source, target] = [from, to].map((column) => this.board.footOf(column)) as [Box, Box];
    const [start, end] = [source, target].map(({ x, y, width, height }) => ({
      x: x + width / 2,
      y: y + height * 0.8,
    })) as [Point, Point];
    const bend = { x: (start.x + end.x) / 2, y: Math.max(start.y, end.y) + source.width * SIZE.sag };
    const heading = Math.atan2(end.y - bend.y, end.x - bend.x);
    const length = Math.max(source.width * SIZE.head, LEAST_HEAD_PX);
    const barb = (turn: number): string =>
      `${end.x - length * Math.cos(heading + turn)} ${end.y - length * Math.sin(heading + turn)}`;
    const tip = `${end.x} ${end.y}`;
    const d = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${tip}M${barb(0.55)}L${tip} ${barb(-0.55)}`;
    for (const stroke of this.#strokes) setAttributes(stroke, { d });
    setAttributes(this.element, { hidden: false, 'data-kind': kind });
  }
}
