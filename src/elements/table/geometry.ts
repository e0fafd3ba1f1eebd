import { html } from '../dom.js';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

const PROBE_SPAN = 100;

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export const contains = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

export const overlap = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** Measures in the board's own pixels, whatever the page has scaled, turned or scrolled. Nothing is kept. */
export class Geometry {
  #probes = [
    [0, 0],
    [PROBE_SPAN, 0],
    [0, PROBE_SPAN],
  ].map(([left, top]) => {
    const probe = html('i', { class: 'probe' });
    probe.style.translate = `${left}px ${top}px`;
    return probe;
  });

  constructor(private readonly board: HTMLElement) {
    board.append(...this.#probes);
  }

  /** Where an element rests, leaving out any flight or drag. */
  boxOf(element: HTMLElement): Box {
    const box = { x: 0, y: 0, width: element.offsetWidth, height: element.offsetHeight };
    // The piles are beside the board, in the same parent.
    if (!this.board.contains(element)) [box.x, box.y] = [-this.board.offsetLeft, -this.board.offsetTop];
    for (let step: HTMLElement | null = element; step; step = step.offsetParent as HTMLElement | null) {
      if (step.contains(this.board)) break;
      box.x += step.offsetLeft;
      box.y += step.offsetTop;
    }
    return box;
  }

  /** Three probes show how the board lies on the screen, and the pointer is mapped back through that. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const [origin, across, down] = this.#probes.map((probe) => probe.getBoundingClientRect()) as [
      DOMRect,
      DOMRect,
      DOMRect,
    ];
    const axes = [across.x - origin.x, across.y - origin.y, down.x - origin.x, down.y - origin.y];
    const onScreen = new DOMMatrix([...axes.map((length) => length / PROBE_SPAN), origin.x, origin.y]);
    return onScreen.inverse().transformPoint({ x: clientX, y: clientY });
  }
}
