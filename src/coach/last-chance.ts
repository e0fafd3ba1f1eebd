import { type Game, goTo, type Step, stepsTo } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { isWon } from '../engine/table.js';
import type { Verdicts } from '../solver/verdicts.js';

/** In pauses of the solver: for each position tried while halving, in one round after another. */
const LOOKS = [400, 1200, 3500];
/** For the position that may have lost the game, and for the whole search. */
const DWELL = 3500;
export const BUDGET = 15_000;

/** With every card known, the last position of a game from which a win was found. */
export interface LastChance {
  readonly step: Step;
  readonly line: readonly Move[];
  /** No line wins after the move that was played there. */
  readonly isProvedLost: boolean;
}

/** `never` is a proof that the game was lost from its opening. */
export type LastChanceFinding = LastChance | 'never' | undefined;

function* searchRounds(steps: readonly Step[], verdicts: Verdicts): Search<LastChanceFinding> {
  for (const pauses of LOOKS) {
    const step = yield* verdicts.latestWinnable(steps, { pauses });
    const next = steps[step ? step.moveCount + 1 : 0];
    const outcome = next && (yield* verdicts.find(next, { pauses: DWELL })).outcome;
    // Dwelling has found a win that the halving missed, so the last chance came later.
    if (outcome === 'winnable') continue;
    if (step) return { step, line: verdicts.lineFrom(step), isProvedLost: outcome === 'unwinnable' };
    return outcome === 'unwinnable' ? 'never' : undefined;
  }
  return undefined;
}

/** `knownWin` is a line from the opening. Running out of work is no finding. */
export function* searchLastChance(
  game: Game,
  verdicts: Verdicts,
  knownWin?: readonly Move[],
): Search<LastChanceFinding> {
  const steps = stepsTo(game.now);
  const undoneWin = isWon((goTo(game, game.moves.length) ?? game).now.table) ? game.moves : undefined;
  for (const line of [knownWin, undoneWin]) {
    if (line) verdicts.recordWin(steps[0]!, line);
    for (const step of steps.slice(1)) verdicts.carryForward(step);
  }
  const search = searchRounds(steps, verdicts);
  for (let left = BUDGET; left; left--) {
    const progress = search.next();
    if (progress.done) return progress.value;
    yield;
  }
  return undefined;
}
