import { imagine, type Step, stepAfter } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import { after } from './cancelling.js';
import type { Advice } from './lit-line.js';
import type { Modes } from './mode.js';

/** Milliseconds that a position stays on show. */
const PAUSE = { inStackMove: 380, afterStride: 800, atEnd: 1400 };

interface Frame {
  readonly step: Step;
  /** Which of the line's strides it belongs to, from 1. */
  readonly stride: number;
}

/** A line that is shown on the table without being played in the game. */
export interface Previewing extends Frame {
  readonly type: 'previewing';
  /** Missing for a whole game. */
  readonly advice: Advice | undefined;
  /** The first is the position that the line starts from. */
  readonly frames: readonly Frame[];
  readonly at: number;
  readonly isPaused: boolean;
}

/** Unless it is paused, the line goes on by itself, and then puts the table back. */
export function showFrame(
  modes: Modes,
  line: Pick<Previewing, 'advice' | 'frames' | 'at' | 'isPaused'>,
): void {
  const { advice, frames, at, isPaused } = line;
  const [frame, next] = [frames[at]!, frames[at + 1]];
  const signal = modes.enter({ type: 'previewing', advice, frames, at, isPaused, ...frame });
  if (isPaused) return;
  if (!next) return after(PAUSE.atEnd, signal, () => modes.leave('previewing'));
  const pause = next.stride === frame.stride ? PAUSE.inStackMove : PAUSE.afterStride;
  after(pause, signal, () => showFrame(modes, { ...line, at: at + 1 }));
}

/** A deal is left out, and a card that would turn stays face down, so it gives nothing away. */
export function preview(modes: Modes, advice: Advice): void {
  let step = advice.from;
  const frames = advice.strides.flatMap(({ moves }, index) =>
    moves.flatMap((move) =>
      move.type === 'deal' ? [] : { step: (step = imagine(step, move) as Step), stride: index + 1 },
    ),
  );
  if (frames[0])
    showFrame(modes, {
      advice,
      frames: [{ step: advice.from, stride: 0 }, ...frames],
      at: 1,
      isPaused: false,
    });
}

/** Shows some play as it really goes, with every card that it turns or deals. */
export function watch(modes: Modes, from: Step, moves: readonly Move[]): void {
  const frames = [{ step: from, stride: 0 }];
  for (const move of moves)
    frames.push({ step: stepAfter(frames.at(-1)!.step, move) as Step, stride: frames.length });
  showFrame(modes, { advice: undefined, frames, at: 0, isPaused: false });
}
