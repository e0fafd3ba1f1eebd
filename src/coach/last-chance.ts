import type { Step } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { Allowance, Verdicts } from '../solver/verdicts.js';

/** It glances at several positions, and dwells on the one that may have lost the game. */
const GLANCE: Allowance = { pauses: 160 };
const DWELL: Allowance = { pauses: 1400 };

/** With every card known, the last position of a game from which a win was found. */
export interface LastChance {
  readonly step: Step;
  readonly line: readonly Move[];
  /** No line wins after the move that was played there. */
  readonly isProvedLost: boolean;
}

export function* searchLastChance(steps: readonly Step[], verdicts: Verdicts): Search<LastChance | 'never'> {
  const end = steps.at(-1)!;
  yield* verdicts.find(end, GLANCE);
  for (;;) {
    const step = yield* verdicts.latestWinnable(steps, GLANCE);
    const next = steps[step ? step.moveCount + 1 : 0];
    const verdict = next && (yield* verdicts.find(next, DWELL));
    // A longer look has found a win that the glance missed, so the last chance came later.
    if (verdict?.outcome === 'winnable') continue;
    return step
      ? { step, line: verdicts.lineFrom(step), isProvedLost: verdict?.outcome === 'unwinnable' }
      : 'never';
  }
}
