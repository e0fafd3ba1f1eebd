import { searchLines } from '../advice/course.js';
import { firstMoveOf, type HintLine, lineAfter, moveByMove, winningLine } from '../advice/hint-line.js';
import { movesFor, type Reach } from '../advice/reach.js';
import { searchTargets } from '../coach/goal-search.js';
import { isBetterLine } from '../coach/goals.js';
import { searchLastChance } from '../coach/last-chance.js';
import type { Game, Step } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { isWon, sightOf } from '../engine/table.js';
import { canStillCount, type Play } from '../storage/play.js';
import type { Actions } from './actions.js';
import { Cancellation } from './cancelling.js';
import type { CurrentGame } from './current-game.js';
import { attempt, type Exercise, type Exercising } from './exercise.js';
import { HintCycle } from './hint-cycle.js';
import { type Advice, adviceOf, type LitLine } from './lit-line.js';
import { type Aside, asideOf, type Modes, stepOf, within, withoutPreview } from './mode.js';
import type { Change } from './news.js';
import { preview, showFrame, watch } from './preview.js';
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
  follow(change: Change, game: Game, { keepsHint }: { keepsHint: boolean }): void {
    const lit = this.#lit;
    const wasHint = lit && lit.reason !== 'wins' && !asideOf(this.parts.modes.current);
    this.unlight();
    this.hints.follow(change, game);
    if (wasHint && keepsHint && this.hints.kept) this.#lit = { ...this.hints.kept, from: game.now };
  }

  light(line: HintLine, { isHint = false } = {}): void {
    this.parts.modes.leave('previewing');
    this.#lit = { ...line, from: this.#stepOnShow };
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
    return this.parts.slicer.run(this.#searchHint(isPreviewed), this.#search.signal);
  }

  /** Puts a lesson or a puzzle on the table. */
  begin(aside: Aside, exercise: Exercise): void {
    const { modes, slicer, solver } = this.parts;
    solver.withdraw();
    this.unlight();
    modes.enter(aside);
    attempt(modes, slicer, exercise);
  }

  /** Previews the lit line, or else the hint. Asked again, it stops. */
  preview(): void {
    const { modes } = this.parts;
    const { advice } = this;
    if (modes.current.type === 'previewing') modes.leave('previewing');
    else if (!advice) void this.hint({ isPreviewed: true });
    else if (advice.reason !== 'wins') preview(modes, advice);
    else if (this.#review)
      this.#watch(
        advice.from,
        advice.strides.flatMap(({ moves }) => moves),
      );
  }

  /** Shows the hints' game on the cards under review. That is a look at hidden cards, if the game can still count. */
  watchHints(): void {
    const { byHints, record, steps } = this.#review!;
    if (canStillCount(record)) this.parts.game.markAssisted(record);
    this.parts.modes.leave('exercise');
    this.#watch(steps[0]!, byHints!.moves);
  }

  /** Stops the line on show, or sets it going again. */
  pauseLine(): void {
    const line = within(this.parts.modes.current, 'previewing')!;
    showFrame(this.parts.modes, { ...line, isPaused: !line.isPaused });
  }

  /** Previews the better line, from the start of the exercise if the player has left it. */
  showMe(): void {
    const { modes, reach } = this.parts;
    const { exercise } = this.#exercise ?? {};
    const line = this.#lineOfMoment();
    if (modes.current.type === 'previewing') return modes.leave('previewing');
    if (!line) return preview(modes, adviceOf({ ...exercise!.solution, from: exercise!.start }, reach()));
    this.light(line);
    this.preview();
  }

  /** While a game can still count and is not over, its review counts as a hint, and does not peek. */
  openReview(game: Game, record: Play, { isOver, peeks }: { isOver: boolean; peeks: boolean }): void {
    const { modes, slicer, solver } = this.parts;
    const isAdvice = canStillCount(record) && !isOver;
    const isSought = peeks && !isWon(game.now.table) && (!isAdvice || record.assisted);
    if (isAdvice) this.parts.game.note({ hints: record.hints + 1 }, record);
    solver.withdraw();
    this.unlight();
    openReview(
      modes,
      slicer,
      { game, record },
      {
        tellsOfHints: !isAdvice,
        lastChance: isSought ? (win) => searchLastChance(game, solver.verdicts, win) : undefined,
      },
    );
  }

  /** Makes the position on show the game's present one. A line that is lit there stays lit. */
  playOn(): void {
    const { game, modes } = this.parts;
    const [review, moves, lit] = [this.#review!, this.#exercise?.moves, this.#lit];
    this.unlight();
    modes.leave('reviewing');
    game.playOn(review, moves ?? []);
    if (!lit || game.current!.game.now.moveCount !== lit.from.moveCount) return;
    if (lit.reason !== 'wins') this.hints.offer(lit);
    this.light(lit);
  }

  look(at: number, topic?: Reviewing['topic']): void {
    if (!this.#review?.steps[at]) return;
    this.unlight();
    this.parts.modes.leave('exercise');
    this.parts.modes.update('reviewing', { at, topic }, { look: true });
  }

  /** One move back or on, in whichever line is on show. */
  browse(by: -1 | 1): void {
    const line = within(this.parts.modes.current, 'previewing');
    if (line) showFrame(this.parts.modes, { ...line, at: line.at + by, isPaused: true });
    else if (this.#exercise) this.tryIt(this.#exercise.moves.slice(0, -1));
    else this.look(this.#review!.at + by);
  }

  tryIt(moves: readonly Move[] = []): void {
    const { modes, slicer } = this.parts;
    this.unlight();
    attempt(modes, slicer, this.#exercise?.exercise ?? exerciseOnShow(this.#review!)!, moves);
  }

  /** A move in an exercise. */
  attempt(move: Move): boolean {
    const { moves, step } = this.#exercise!;
    const { goal, showsCards } = this.#exercise!.exercise;
    const isBarredDeal = move.type === 'deal' && !showsCards && !isBetterLine(goal);
    const more = isBarredDeal ? 'no-deal' : movesFor(step.table, move, this.parts.reach());
    const rest = this.#lit && lineAfter(this.#lit, move);
    if (typeof more === 'string') {
      this.parts.actions.tell({ refusal: { move, reason: more } });
      return false;
    }
    this.tryIt([...moves, ...more]);
    if (rest?.strides.length) this.#lit = { ...rest, from: this.#stepOnShow };
    return true;
  }

  #watch(from: Step, moves: readonly Move[]): void {
    this.unlight();
    watch(this.parts.modes, from, moves);
  }

  get #exercise(): Exercising | undefined {
    return within(this.parts.modes.current, 'exercise');
  }

  get #review(): Reviewing | undefined {
    return within(this.parts.modes.current, 'reviewing');
  }

  get #stepOnShow(): Step {
    return stepOf(withoutPreview(this.parts.modes.current)) ?? this.parts.game.current!.game.now;
  }

  /** The better line at a mistake, or what is left of it, and the solver's at the last chance, which is help. */
  #lineOfMoment(): HintLine | undefined {
    const review = this.#review;
    const moment = review && momentOnShow(review);
    if (review && moment?.kind === 'last-chance') {
      if (canStillCount(review.record)) this.parts.game.markAssisted(review.record);
      return winningLine(moment.lastChance.line);
    }
    let line = (this.#exercise?.exercise ?? exerciseOnShow(review!))?.solution;
    for (const move of this.#exercise?.moves ?? []) line = line?.strides[0] && lineAfter(line, move);
    return line?.strides[0] && line;
  }

  /** A line to an exercise's target from where the player has got to, or else from its start. */
  *#searchWayOn({ exercise, step }: Exercising): Search<HintLine> {
    const { goal, showsCards, solution } = exercise;
    const canSearch = !showsCards && goal !== 'deal' && !isBetterLine(goal);
    const [line] = canSearch ? (yield* searchTargets(sightOf(step.table), [goal])).lines : [];
    if (!line) attempt(this.parts.modes, this.parts.slicer, exercise);
    return line ? moveByMove(line, solution.reason) : solution;
  }

  *#searchAsideHint(): Search<HintLine | undefined> {
    const tried = this.#exercise;
    const line = this.#lineOfMoment();
    if (line) return line;
    if (tried && !isBetterLine(tried.exercise.goal)) return yield* this.#searchWayOn(tried);
    return (yield* searchLines(this.#stepOnShow.table))[0];
  }

  *#searchHint(isPreviewed: boolean): Search<Move | undefined> {
    const { actions, game, modes } = this.parts;
    const isInGame = !asideOf(modes.current);
    const line = yield* isInGame ? this.hints.next() : this.#searchAsideHint();
    if (!line) return void actions.tell({ fruitless: 'hint' });
    if (isInGame) game.note({ hints: game.current!.record.hints + 1 });
    this.light(line, { isHint: isInGame });
    if (isPreviewed) this.preview();
    return { ...firstMoveOf(line) };
  }
}
