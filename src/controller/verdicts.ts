import { type Step, stepsTo } from '../engine/game.js';
import { sameMove } from '../engine/moves.js';
import { searchVerdict, type Verdict } from '../solver/solve.js';
import type { Slicer } from './slicer.js';

export interface Allowance {
  timeMs: number;
  /** The line will be shown, so it is worth shortening. */
  shortLine?: boolean;
}

interface Found {
  verdict: Verdict;
  shortLine: boolean;
}

/** What the solver has found about the positions of a game. */
export class Verdicts {
  #known = new WeakMap<Step, Found>();

  constructor(private readonly slicer: Slicer) {}

  knownAt(step: Step): Verdict | undefined {
    return this.#known.get(step)?.verdict;
  }

  /** A loss stays a loss, and a win is kept while its line is followed: solving afresh goes in circles. */
  carryForward(step: Step): void {
    const earlier = this.#known.get(step.before!);
    if (earlier?.verdict.outcome === 'unwinnable') this.#known.set(step, earlier);
    if (earlier?.verdict.outcome !== 'winnable') return;
    const [next, ...moves] = earlier.verdict.moves;
    if (next && sameMove(next, step.outcome!.move)) {
      this.#known.set(step, { ...earlier, verdict: { outcome: 'winnable', moves } });
    }
  }

  recordLoss(step: Step): void {
    this.#known.set(step, { verdict: { outcome: 'unwinnable' }, shortLine: true });
  }

  async find(step: Step, { timeMs, shortLine = false }: Allowance, signal: AbortSignal): Promise<Verdict> {
    const known = this.#known.get(step);
    if (known && (known.shortLine || !shortLine || known.verdict.outcome === 'unwinnable'))
      return known.verdict;
    const found = await this.slicer.run(
      (spentMs) => searchVerdict(step.table, { outOfTime: () => spentMs() >= timeMs, shortLine }),
      signal,
    );
    // Another search may have settled it meanwhile.
    const latest = this.#known.get(step);
    if (latest?.shortLine) return latest.verdict;
    const verdict = found.outcome === 'unknown' && latest ? latest.verdict : found;
    if (verdict.outcome !== 'unknown') this.#known.set(step, { verdict, shortLine });
    return verdict;
  }

  /**
   * The latest step before `now` that is known to be winnable, if any. Whatever led to a winnable
   * position was winnable too, so halving finds it.
   */
  async latestWinnable(now: Step, probe: Allowance, signal: AbortSignal): Promise<Step | undefined> {
    const history = stepsTo(now).slice(0, -1);
    let winnable = history.map((step) => this.knownAt(step)?.outcome).lastIndexOf('winnable');
    let doubtful = history.length;
    while (doubtful - winnable > 1) {
      const middle = (winnable + doubtful) >> 1;
      const verdict = await this.find(history[middle]!, probe, signal);
      if (verdict.outcome === 'winnable') winnable = middle;
      else doubtful = middle;
    }
    return history[winnable];
  }
}
