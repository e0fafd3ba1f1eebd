import { firstMoveOf, type HintLine, winningLine } from '../advice/hint-line.js';
import { movesFor, type Reach } from '../advice/reach.js';
import { searchLastChance } from '../coach/last-chance.js';
import { type Step, stepsTo } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { isWon } from '../engine/table.js';
import type { Actions } from './actions.js';
import { Cancellation } from './cancelling.js';
import type { CurrentGame } from './current-game.js';
import { attempt } from './exercise.js';
import { HintCycle, searchLines } from './hint-cycle.js';
import { type Advice, adviceOf, type LitLine } from './lit-line.js';
import { type Modes, stepOf, within, withoutPreview } from './mode.js';
import type { Change } from './news.js';
import { preview } from './preview.js';
import { exerciseOnShow, momentOnShow, openReview, type Reviewing } from './review.js';
import type { Slicer } from './slicer.js';
import type { SolverQuestions } from './solver-questions.js';

interface CoachingParts {
  actions: Actions;
  modes: Modes;
  slicer: Slicer;
  game: CurrentGame;
  solver: SolverQuestions;
  reach: () => Reach;
}

/** Lights a line on whichever table is on show, and takes the player through a review and its exercises. */
export class Coaching {
  readonly hints = new HintCycle();
  #lit: LitLine | undefined;
  #search = new Cancellation();

  constructor(private readonly parts: CoachingParts) {}

  get advice(): Advice | undefined {
    const { modes, reach } = this.parts;
    return within(modes.current, 'previewing')?.advice ?? (this.#lit && adviceOf(this.#lit, reach()));
  }

  /** A hint stays lit, move after move, until it has reached its goal. */
  follow(change: Change, now: Step, { keepsHint }: { keepsHint: boolean }): void {
    const lit = this.#lit;
    const wasHint = lit && lit.reason !== 'wins' && !lit.isIntroduction && !this.#review;
    this.unlight();
    this.hints.follow(change, now);
    if (wasHint && keepsHint && this.hints.kept) this.#lit = { ...this.hints.kept, from: now };
  }

  light(line: HintLine, { isHint = false } = {}): void {
    this.parts.modes.leave('previewing');
    this.#lit = { ...line, from: this.#stepOnShow, isIntroduction: false };
    this.parts.actions.tell({ advice: isHint ? 'hint' : 'other' });
  }

  unlight(): void {
    this.#search.cancel();
    this.parts.modes.leave('previewing');
    if (this.#lit) this.parts.actions.tell();
    this.#lit = undefined;
  }

  /** Lights the next hint, and previews it if asked to. Resolves to its first move. */
  hint({ isPreviewed = false } = {}): Promise<Move | undefined> {
    const review = this.#review;
    if (review) this.look(review.at, review.topic);
    return this.parts.slicer.run(this.#searchHint(isPreviewed), this.#search.signal);
  }

  /** Lights a first move for a newcomer. It counts as no hint. */
  introduce(onShown: () => void): void {
    void this.parts.slicer.run(this.#searchIntroduction(onShown), this.#search.signal);
  }

  /** Previews the lit line, or else the hint. Asked again, it stops. */
  preview(): void {
    const { modes } = this.parts;
    const { advice } = this;
    if (modes.current.type === 'previewing') modes.leave('previewing');
    else if (!advice) void this.hint({ isPreviewed: true });
    else if (advice.reason !== 'wins') preview(modes, advice);
  }

  openReview({ game, record }: Pick<Reviewing, 'game' | 'record'>, { peeks }: { peeks: boolean }): void {
    const { modes, slicer, solver } = this.parts;
    const isSought = peeks && !isWon(game.now.table);
    solver.withdraw();
    this.unlight();
    openReview(
      modes,
      slicer,
      { game, record },
      isSought ? searchLastChance(stepsTo(game.now), solver.verdicts) : undefined,
    );
  }

  look(at: number, topic?: Reviewing['topic']): void {
    if (!this.#review?.steps[at]) return;
    this.unlight();
    this.parts.modes.leave('exercise');
    this.parts.modes.update('reviewing', { at, topic }, { look: true });
  }

  /** One move back or on, in the exercise if it has any to take back. */
  browse(by: -1 | 1): void {
    const { moves = [] } = within(this.parts.modes.current, 'exercise') ?? {};
    if (by < 0 && moves.length) this.tryIt(moves.slice(0, -1));
    else this.look(this.#review!.at + by);
  }

  tryIt(moves: readonly Move[] = []): void {
    const { modes, slicer } = this.parts;
    this.unlight();
    attempt(
      modes,
      slicer,
      within(modes.current, 'exercise')?.exercise ?? exerciseOnShow(this.#review!)!,
      moves,
    );
  }

  /** A move in an exercise. */
  attempt(move: Move): boolean {
    const { actions, modes, reach } = this.parts;
    const { moves, step } = within(modes.current, 'exercise')!;
    const more = movesFor(step.table, move, reach());
    if (typeof more === 'string') actions.tell({ refusal: { move, reason: more } });
    else this.tryIt([...moves, ...more]);
    return typeof more !== 'string';
  }

  get #review(): Reviewing | undefined {
    return within(this.parts.modes.current, 'reviewing');
  }

  get #stepOnShow(): Step {
    return stepOf(withoutPreview(this.parts.modes.current)) ?? this.parts.game.current!.game.now;
  }

  *#searchHint(isPreviewed: boolean): Search<Move | undefined> {
    const { actions, game } = this.parts;
    const review = this.#review;
    const line = yield* review ? this.#searchInReview(review) : this.hints.next({ isAsked: true });
    if (!line) return void actions.tell({ fruitless: 'hint' });
    if (!review) game.countHint();
    this.light(line, { isHint: !review });
    if (isPreviewed) this.preview();
    return { ...firstMoveOf(line) };
  }

  /** The better line at a mistake, the solver's at the last chance, and elsewhere the hint. */
  *#searchInReview(review: Reviewing): Search<HintLine | undefined> {
    const moment = momentOnShow(review);
    if (moment?.kind === 'last-chance') return winningLine(moment.lastChance.line);
    return exerciseOnShow(review)?.solution ?? (yield* searchLines(this.#stepOnShow.table))[0];
  }

  *#searchIntroduction(onShown: () => void): Search<void> {
    const line = yield* this.hints.next({ isAsked: false });
    if (!line || this.#lit) return;
    this.#lit = { ...line, from: this.#stepOnShow, isIntroduction: true };
    onShown();
  }
}
