import type { Step } from '../engine/game.js';
import { sameMove } from '../engine/moves.js';
import { searchVerdict, type Verdict } from '../solver/solve.js';
import type { Slicer } from './slicer.js';

export interface Effort {
  timeMs: number;
  /** The line will be shown, so it is worth shortening. */
  shortLine?: boolean;
}

interface Finding {
  verdict: Verdict;
  shortLine: boolean;
}

/** Time for each position tried on the way back to a winnable one. */
const PROBE: Effort = { timeMs: 400 };

/** What the solver has found about the positions of a game. */
export class Verdicts {
  #findings = new WeakMap<Step, Finding>();

  constructor(private readonly slicer: Slicer) {}

  knownAt(step: Step): Verdict | undefined {
    return this.#findings.get(step)?.verdict;
  }

  /** A loss stays a loss, and a win is kept while its line is followed: solving afresh goes in circles. */
  carryForward(step: Step): void {
    const finding = this.#findings.get(step.before!);
    if (finding?.verdict.outcome === 'unwinnable') this.#findings.set(step, finding);
    if (finding?.verdict.outcome !== 'winnable') return;
    const [next, ...moves] = finding.verdict.moves;
    if (next && sameMove(next, step.outcome!.move)) {
      this.#findings.set(step, { ...finding, verdict: { outcome: 'winnable', moves } });
    }
  }

  /** Resolves to nothing if it is aborted. */
  async find(
    step: Step,
    { timeMs, shortLine = false }: Effort,
    signal: AbortSignal,
  ): Promise<Verdict | undefined> {
    const known = this.#findings.get(step);
    if (known && (known.shortLine || !shortLine || known.verdict.outcome === 'unwinnable'))
      return known.verdict;
    const found = await this.slicer.run(
      (spentMs) => searchVerdict(step.table, { outOfTime: () => spentMs() >= timeMs, shortLine }),
      signal,
    );
    if (!found) return undefined;
    const verdict = found.outcome === 'unknown' && known ? known.verdict : found;
    if (verdict.outcome !== 'unknown') this.#findings.set(step, { verdict, shortLine });
    return verdict;
  }

  /**
   * The latest step before `now` that is known to be winnable, or `null`. Whatever led to a winnable
   * position was winnable too, so halving finds it.
   */
  async latestWinnable(now: Step, signal: AbortSignal): Promise<Step | null | undefined> {
    const history: Step[] = [];
    for (let step = now.before; step; step = step.before) history[step.moveCount] = step;
    let winnable = history.findLastIndex((step) => this.knownAt(step)?.outcome === 'winnable');
    let doubtful = history.length;
    while (doubtful - winnable > 1) {
      const middle = (winnable + doubtful) >> 1;
      const verdict = await this.find(history[middle]!, PROBE, signal);
      if (!verdict) return undefined;
      if (verdict.outcome === 'winnable') winnable = middle;
      else doubtful = middle;
    }
    return history[winnable] ?? null;
  }
}
