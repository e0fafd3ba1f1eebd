import type { Step } from '../engine/game.js';
import { type Move, sameMove } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { searchVerdict, type Verdict } from './solve.js';

export interface Allowance {
  /** How often the search may pause. That is its work, so a slow device comes to the same verdict. */
  pauses: number;
  /** The line will be shown, so it is worth shortening. */
  shortLine?: boolean;
}

/** What the solver has found about the positions of a game. */
export class Verdicts {
  #known = new WeakMap<Step, { verdict: Verdict; shortLine: boolean }>();

  outcomeAt(step: Step): Verdict['outcome'] | undefined {
    return this.#known.get(step)?.verdict.outcome;
  }

  /** The winning line from a position; empty if none is known. */
  lineFrom(step: Step): Move[] {
    const verdict = this.#known.get(step)?.verdict;
    return verdict?.outcome === 'winnable' ? verdict.moves : [];
  }

  /** A loss stays a loss, and a win is kept while its line is followed: solving afresh goes in circles. */
  carryForward(step: Step): void {
    const earlier = this.#known.get(step.before!);
    if (earlier?.verdict.outcome === 'unwinnable') this.#known.set(step, earlier);
    const [next, ...moves] = this.lineFrom(step.before!);
    if (next && sameMove(next, step.outcome!.move))
      this.#known.set(step, { ...earlier!, verdict: { outcome: 'winnable', moves } });
  }

  recordWin(step: Step, moves: readonly Move[]): void {
    this.#known.set(step, { verdict: { outcome: 'winnable', moves: [...moves] }, shortLine: false });
  }

  recordLoss(step: Step): void {
    this.#known.set(step, { verdict: { outcome: 'unwinnable' }, shortLine: true });
  }

  *find(step: Step, { pauses, shortLine = false }: Allowance): Search<Verdict> {
    const known = this.#known.get(step);
    if (known && (known.shortLine || !shortLine || known.verdict.outcome === 'unwinnable'))
      return known.verdict;
    const found = yield* searchVerdict(step.table, { outOfTime: () => --pauses < 0, shortLine });
    // Another search may have settled it meanwhile.
    const latest = this.#known.get(step);
    if (latest?.shortLine) return latest.verdict;
    const verdict = found.outcome === 'unknown' && latest ? latest.verdict : found;
    if (verdict.outcome !== 'unknown') this.#known.set(step, { verdict, shortLine });
    return verdict;
  }

  /** The latest of these steps that is found winnable. Whatever led to one was winnable too, so halving finds it. */
  *latestWinnable(steps: readonly Step[], probe: Allowance): Search<Step | undefined> {
    const outcomes = steps.map((step) => this.outcomeAt(step));
    let winnable = outcomes.lastIndexOf('winnable');
    let doubtful = outcomes.includes('unwinnable') ? outcomes.indexOf('unwinnable') : steps.length;
    while (doubtful - winnable > 1) {
      const middle = (winnable + doubtful) >> 1;
      if ((yield* this.find(steps[middle]!, probe)).outcome === 'winnable') winnable = middle;
      else doubtful = middle;
    }
    return steps[winnable];
  }
}
