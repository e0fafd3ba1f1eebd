import { type Step, stepsTo } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import { isWon } from '../engine/table.js';
import type { Verdict } from '../solver/solve.js';
import type { Slicer } from './slicer.js';
import type { Analysis, Change } from './snapshot.js';
import { type Allowance, Verdicts } from './verdicts.js';

const ASKED: Allowance = { timeMs: 3000, shortLine: true };
const LIVE: Allowance = { timeMs: 300 };
const FINISH: Allowance = { timeMs: 500, shortLine: true };
/** For each position tried on the way back to a winnable one. */
const PROBE: Allowance = { timeMs: 400 };
/** A review has other work to do. It glances at several positions, and dwells on the one that may have lost the game. */
const REVIEW = { glance: { timeMs: 80 }, dwell: { timeMs: 700 } };

/** With every card known, the last position of a game from which a win was found. */
export interface LastChance {
  readonly step: Step;
  readonly line: readonly Move[];
  /** No line wins after the move that was played there. */
  readonly isProvedLost: boolean;
}

type Progress = 'off' | 'thinking' | 'done';

/** With the stock gone and every card face up, the solver knows no more than the player. */
const isOpen = ({ table }: Step): boolean =>
  !table.stock.length && !isWon(table) && table.columns.every(({ hidden }) => !hidden.length);

/** Puts questions about the present position to the solver. However it is asked, there is one verdict. */
export class SolverQuestions {
  #verdicts: Verdicts;
  #now!: Step;
  #asked: Progress = 'off';
  #live: Progress = 'off';
  #canFinish = false;

  constructor(slicer: Slicer) {
    this.#verdicts = new Verdicts(slicer);
  }

  get analysis(): Analysis {
    const known = this.#verdicts.knownAt(this.#now)?.outcome;
    const isThinking = this.#asked === 'thinking' || (this.#live === 'thinking' && !known);
    return {
      verdict: isThinking ? 'thinking' : (known ?? 'unknown'),
      isAsked: this.#asked !== 'off',
      isLive: this.#live !== 'off',
      canFinish: this.#canFinish,
    };
  }

  /** The winning line from here; empty if none is known. */
  get line(): Move[] {
    return this.#lineFrom(this.#now);
  }

  /** A yes that stayed up would tell the player that a move was the solver's, so only an assisted game keeps it. */
  follow({ cause }: Change, now: Step, { assisted }: { assisted: boolean }): void {
    const isMove = cause === 'move';
    this.#now = now;
    if (isMove) this.#verdicts.carryForward(now);
    if (!(this.#asked === 'done' && isMove && assisted && this.line.length)) this.#asked = 'off';
    this.#live = 'off';
    // The offer stays up while it is checked, or it would blink and be read out at every move.
    this.#canFinish &&= isMove && isOpen(now);
  }

  recordLoss(): void {
    this.#verdicts.recordLoss(this.#now);
  }

  withdrawQuestion(): void {
    this.#asked = 'off';
  }

  stopLive(): void {
    this.#live = 'off';
  }

  async solve(signal: AbortSignal): Promise<Verdict> {
    const verdict = await this.#verdicts.find(this.#now, ASKED, signal);
    signal.throwIfAborted();
    return verdict;
  }

  async ask(signal: AbortSignal): Promise<void> {
    this.#asked = 'thinking';
    await this.solve(signal);
    this.#asked = 'done';
  }

  /** The latest earlier step that is known to be winnable, if any. */
  async findWayBack(signal: AbortSignal): Promise<Step | undefined> {
    this.#asked = 'thinking';
    const step = await this.#verdicts.latestWinnable(this.#now, PROBE, signal);
    if (step) await this.#verdicts.find(step, ASKED, signal);
    signal.throwIfAborted();
    this.#asked = 'off';
    return step;
  }

  /** Gives nothing if no win is found even from the opening. */
  async findLastChance(end: Step, signal: AbortSignal): Promise<LastChance | undefined> {
    const steps = stepsTo(end);
    await this.#verdicts.find(end, REVIEW.glance, signal);
    for (;;) {
      const isOpenEnded = this.#verdicts.knownAt(end)?.outcome === 'winnable';
      const step = isOpenEnded ? end : await this.#verdicts.latestWinnable(end, REVIEW.glance, signal);
      const next = steps[step ? step.moveCount + 1 : 0];
      const verdict = next && (await this.#verdicts.find(next, REVIEW.dwell, signal));
      // A longer look has found a win that the glance missed, so the last chance came later.
      if (verdict?.outcome === 'winnable') continue;
      return step && { step, line: this.#lineFrom(step), isProvedLost: verdict?.outcome === 'unwinnable' };
    }
  }

  async goLive(signal: AbortSignal): Promise<void> {
    this.#live = 'thinking';
    await this.#verdicts.find(this.#now, LIVE, signal);
    signal.throwIfAborted();
    if (this.#live === 'thinking') this.#live = 'done';
  }

  /** Resolves to whether there was anything to look for. */
  async findFinish(signal: AbortSignal): Promise<boolean> {
    if (!isOpen(this.#now)) return false;
    await this.#verdicts.find(this.#now, FINISH, signal);
    signal.throwIfAborted();
    this.#canFinish = this.line.length > 0;
    return true;
  }

  #lineFrom(step: Step): Move[] {
    const verdict = this.#verdicts.knownAt(step);
    return verdict?.outcome === 'winnable' ? verdict.moves : [];
  }
}
