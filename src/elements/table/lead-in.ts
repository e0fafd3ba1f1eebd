import type { Motion } from './motion.js';
import type { SidePiles } from './side-piles.js';

interface LeadInParts {
  frame: HTMLElement;
  piles: Pick<SidePiles, 'stockTop'>;
  motion: Pick<Motion, 'measureBeat' | 'turnAway'>;
}

/**
 * Begins a deal by turning the stock's top card, which needs no painting and so answers the click at once.
 * The ten new cards are drawn a frame later, while that is going on.
 */
export class LeadIn {
  #draw: (() => void) | undefined;

  constructor(private readonly parts: LeadInParts) {
    // Input goes by what is drawn.
    for (const type of ['pointerdown', 'keydown', 'click'])
      parts.frame.addEventListener(type, () => this.end(), { capture: true });
  }

  get isUnderWay(): boolean {
    return !!this.#draw;
  }

  begin(draw: () => void): void {
    const { motion, piles } = this.parts;
    if (!motion.measureBeat()) return draw();
    motion.turnAway(piles.stockTop.firstElementChild as HTMLElement);
    this.#draw = draw;
    requestAnimationFrame(() => setTimeout(() => this.#draw === draw && this.end()));
  }

  end(): void {
    const draw = this.#draw;
    this.#draw = undefined;
    draw?.();
  }
}
