import { imagine, type Step } from '../engine/game.js';
import { after } from './cancelling.js';
import type { Advice } from './lit-line.js';
import type { Modes } from './mode.js';

/** Milliseconds that a position stays on show. */
const PAUSE = { inStackMove: 380, afterStride: 800, atEnd: 1400 };

export interface Previewing {
  readonly type: 'previewing';
  readonly advice: Advice;
  readonly step: Step;
  /** Which of the line's strides is on show, from 1. */
  readonly stride: number;
}

/**
 * Plays a line on the table without playing it in the game, and then puts the table back. A deal is left out,
 * and a card that would turn stays face down, so it gives nothing away.
 */
export function preview(modes: Modes, advice: Advice): void {
  let step = advice.from;
  const frames = advice.strides.flatMap(({ moves }, index) =>
    moves.flatMap((move) =>
      move.type === 'deal' ? [] : { step: (step = imagine(step, move) as Step), stride: index + 1 },
    ),
  );
  if (!frames[0]) return;
  const signal = modes.enter({ type: 'previewing', advice, ...frames[0] });
  const goOn = ([frame, next, ...later]: typeof frames): void => {
    if (!next) return after(PAUSE.atEnd, signal, () => modes.leave('previewing'));
    after(next.stride === frame!.stride ? PAUSE.inStackMove : PAUSE.afterStride, signal, () => {
      goOn([next, ...later]);
      modes.update('previewing', next, { look: true });
    });
  };
  goOn(frames);
}
