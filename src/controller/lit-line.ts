import { firstMoveOf, type HintLine } from '../advice/hint-line.js';
import { movesFor, type Reach } from '../advice/reach.js';
import type { Step } from '../engine/game.js';
import type { Move } from '../engine/moves.js';

/** A hint, or a line from the solver or a review. */
export interface LitLine extends HintLine {
  readonly from: Step;
}

export interface Advice extends LitLine {
  /** Its next move, or its next stack move if the player can make that in one go. */
  readonly lit: Move;
}

export function adviceOf(line: LitLine, reach: Reach): Advice {
  const { whole } = line.strides[0]!;
  const isInReach = whole && typeof movesFor(line.from.table, whole, reach) === 'object';
  return { ...line, lit: isInReach ? whole : firstMoveOf(line) };
}
