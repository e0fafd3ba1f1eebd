import { searchHints } from '../advice/hints.js';
import { type HintLine, hintLineOf, winningLine } from '../advice/hint-line.js';
import { movesFor, type Reach } from '../advice/reach.js';
import { judgeAttempt } from '../coach/attempt.js';
import { searchReview } from '../coach/review.js';
import { imagine, type Step, stepsTo } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import { isWon, sightOf } from '../engine/table.js';
import type { LastChance } from './solver-questions.js';
import { unlessCancelled } from './cancelling.js';
import type { GameInPlay } from './game-in-play.js';
import { type Attempt, momentOnShow, type OpenReview } from './review.js';
import type { Slicer } from './slicer.js';
import type { ReviewNews } from './snapshot.js';

interface ReviewerParts {
  slicer: Slicer;
  findLastChance: (end: Step, signal: AbortSignal) => Promise<LastChance | undefined | 'not-sought'>;
  tell: (news: ReviewNews) => void;
}

/** Owns the review that is open, if any: its searches, the position on show, and the player's attempt. */
export class Reviewer {
  #review: OpenReview | undefined;
  #searches = new AbortController();

  constructor(private readonly parts: ReviewerParts) {}

  get review(): OpenReview | undefined {
    return this.#review;
  }

  /** A lost game opens where it ended. A won one ended on an empty table, and opens at its start. */
  open({ game, record }: Pick<GameInPlay, 'game' | 'record'>): void {
    this.drop();
    const steps = stepsTo(game.now);
    this.#review = {
      record,
      steps,
      findings: { chances: [], mistakes: [], luck: [] },
      lastChance: undefined,
      isNeverWinnable: false,
      progress: 'judging',
      at: isWon(game.now.table) ? 0 : game.now.moveCount,
      topic: 'summary',
      attempt: undefined,
    };
    this.parts.tell({ type: 'look' });
    void unlessCancelled(this.#searches.signal, (signal) => this.#search(steps, signal));
  }

  close(): void {
    this.drop();
    this.parts.tell({ type: 'look' });
  }

  /** Closes it with no news, for a caller that has news of its own. */
  drop(): void {
    this.#searches.abort();
    this.#searches = new AbortController();
    this.#review = undefined;
  }

  look(at: number, topic?: OpenReview['topic']): void {
    if (this.#review?.steps[at]) this.#change({ at, topic, attempt: undefined }, 'look');
  }

  /** One move back, in the attempt if there is one. */
  stepBack(): void {
    const { at, attempt } = this.#review!;
    if (!attempt?.moves.length) return this.look(at - 1);
    const step = attempt.moves.at(-1)!.type === 'deal' ? attempt.step : attempt.step.before!;
    this.#change({ attempt: { moves: attempt.moves.slice(0, -1), step, verdict: 'unfinished' } }, 'look');
  }

  beginAttempt(): void {
    const { at, steps } = this.#review!;
    this.#change({ attempt: { moves: [], step: steps[at]!, verdict: 'unfinished' } }, 'look');
  }

  /** A deal is judged on the table as it stands, and so is not made. */
  attempt(request: Move, reach: Reach): boolean {
    const before = this.#review!.attempt!;
    const moves = movesFor(before.step.table, request, reach);
    if (typeof moves === 'string') {
      this.parts.tell({ type: 'refusal', move: request, reason: moves });
      return false;
    }
    const step = moves.reduce(
      (step, move) => (move.type === 'deal' ? step : (imagine(step, move) as Step)),
      before.step,
    );
    const attempt: Attempt = { moves: [...before.moves, ...moves], step, verdict: 'judging' };
    this.#change({ attempt }, 'look');
    void unlessCancelled(this.#searches.signal, (signal) => this.#judge(attempt, signal));
    return true;
  }

  /** The better line at a mistake, the solver's at the last chance, and elsewhere the hint. */
  async lesson(): Promise<HintLine | 'none' | 'cancelled'> {
    const review = this.#review!;
    const moment = momentOnShow(review);
    const sight = sightOf(review.steps[review.at]!.table);
    this.look(review.at, review.topic);
    if (moment?.kind === 'mistake') return hintLineOf(sight, moment.mistake.better);
    if (moment?.kind === 'last-chance') return winningLine(moment.lastChance.line);
    const hints = await unlessCancelled(this.#searches.signal, (signal) =>
      this.parts.slicer.run(() => searchHints(sight), signal),
    );
    if (hints === 'cancelled' || this.#review?.at !== review.at) return 'cancelled';
    return hints[0] ? hintLineOf(sight, hints[0]) : 'none';
  }

  #change(changes: Partial<OpenReview>, type: 'look' | 'update'): void {
    this.#review = { ...this.#review!, ...changes };
    this.parts.tell({ type });
  }

  async #search(steps: readonly Step[], signal: AbortSignal): Promise<void> {
    const { findLastChance, slicer } = this.parts;
    const moves = steps.slice(1).map(({ outcome }) => outcome!.move);
    const end = steps.at(-1)!;
    const findings = await slicer.run(
      () => searchReview(steps[0]!.table, moves, (findings) => this.#change({ findings }, 'update')),
      signal,
    );
    signal.throwIfAborted();
    this.#change({ findings, progress: 'solving' }, 'update');
    const found = isWon(end.table) ? 'not-sought' : await findLastChance(end, signal);
    signal.throwIfAborted();
    const lastChance = typeof found === 'object' ? found : undefined;
    this.#change({ lastChance, isNeverWinnable: !found, progress: 'done' }, 'update');
  }

  async #judge(attempt: Attempt, signal: AbortSignal): Promise<void> {
    const { at, findings, steps } = this.#review!;
    const mistake = findings.mistakes.find(({ from }) => from === at)!;
    const verdict = await this.parts.slicer.run(
      () => judgeAttempt(steps[at]!.table, [...attempt.moves], mistake),
      signal,
    );
    if (this.#review?.attempt === attempt) this.#change({ attempt: { ...attempt, verdict } }, 'update');
  }
}
