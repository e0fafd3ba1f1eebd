import type { HintLine } from '../advice/hint-line.js';
import { imagine, type Step } from '../engine/game.js';

/** Milliseconds that a position stays on show. */
const PAUSE = { inShuffle: 380, afterStride: 800, atEnd: 1400 };

interface Frame {
  readonly step: Step;
  /** Which of the lesson's strides it belongs to, from 1. */
  readonly stride: number;
}

/** A deal is left out, and a card that would turn stays face down, so the preview gives nothing away. */
function framesOf(start: Step, { strides }: HintLine): Frame[] {
  const frames: Frame[] = [];
  strides.forEach(({ moves }, index) => {
    for (const move of moves) {
      if (move.type === 'move')
        frames.push({ step: imagine(frames.at(-1)?.step ?? start, move) as Step, stride: index + 1 });
    }
  });
  return frames;
}

/** Plays a hint's line on the table without playing it in the game, and then puts the table back. */
export class Preview {
  #frames: Frame[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onFrame: () => void) {}

  get frame(): Frame | undefined {
    return this.#frames[0];
  }

  start(step: Step, lesson: HintLine): void {
    this.stop();
    this.#frames = framesOf(step, lesson);
    this.#show();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#frames = [];
  }

  #show(): void {
    const [frame, next] = this.#frames;
    if (frame) {
      const pause = !next ? 'atEnd' : next.stride === frame.stride ? 'inShuffle' : 'afterStride';
      this.#timer = setTimeout(() => {
        this.#frames.shift();
        this.#show();
      }, PAUSE[pause]);
    }
    this.onFrame();
  }
}
