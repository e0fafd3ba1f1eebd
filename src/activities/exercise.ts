import { type HintLine, lineAfter } from '../advice/hint-line.js';
import { movesFor } from '../advice/reach.js';
import { Activity, type Context } from '../controller/activity.js';
import { Cancellation, either } from '../controller/cancelling.js';
import type { Commands } from '../controller/commands.js';
import { Preview } from '../controller/preview.js';
import { imagine, type Step, stepAfter } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { Phrase } from '../messages/phrase.js';
import type { Goal, Judgement } from './goals/goal.js';

/** A table with a goal to reach on it. It never touches the player's game. */
export class Exercise extends Activity {
  override readonly hidesGame = true;
  /** What the player has tried, and where that has led. */
  moves: readonly Move[] = [];
  step: Step;
  verdict: Judgement | 'judging' = 'unfinished';
  #judging = new Cancellation();

  constructor(
    context: Context,
    readonly goal: Goal,
  ) {
    super(context);
    this.step = goal.start;
  }

  /** What it asks for, or how it has gone. */
  get words(): Phrase[] {
    return this.goal.describe(this.verdict === 'judging' ? 'unfinished' : this.verdict, this);
  }

  get commands(): Commands {
    const { moves, verdict } = this;
    const back = moves.length > 0 && (() => this.try(moves.slice(0, -1)));
    const isOpen = verdict === 'unfinished';
    const preview = (): void => Preview.show(this.context, this);
    return {
      move: isOpen && ((move) => this.#move(move)),
      back,
      undo: back,
      hint: (isOpen || verdict === 'judging') && (() => this.#hint()),
      preview: isOpen && (() => (this.advice ? preview() : this.#hint(preview))),
      tryIt: verdict === 'missed' && (() => this.try([])),
      showMe: verdict !== 'reached' && (() => this.#showMe()),
      leave: () => this.context.activities.end(this),
    };
  }

  /** Puts the table as it is after some legal moves, and judges them. */
  protected try(moves: readonly Move[]): void {
    const { actions, activities, slicer } = this.context;
    const { goal } = this;
    // Going on from the step on show lets the cards fly as they do for a move.
    const goesOn = this.moves.every((move, index) => move === moves[index]);
    const more = moves.slice(goesOn ? this.moves.length : 0);
    activities.backTo(this);
    this.clearLine();
    this.#judging.cancel();
    this.step = more.reduce((step, move) => this.#stepAfter(step, move), goesOn ? this.step : goal.start);
    this.moves = moves;
    this.#settle(goal.judge(this));
    actions.tell({ viewChanged: true });
    if (this.verdict === 'reached' || !moves.length || !goal.searchVerdict) return;
    void slicer.run(goal.searchVerdict(this), either(this.signal, this.#judging.signal), (verdict) => {
      if (verdict === this.verdict) return;
      this.#settle(verdict);
      actions.tell();
    });
  }

  /** Hears of each verdict, and of help that the player takes. */
  protected onProgress?(event: Exercise['verdict'] | 'helped'): void;

  #settle(verdict: Exercise['verdict']): void {
    this.verdict = verdict;
    this.onProgress?.(verdict);
  }

  /** Where cards stay unseen, one that would turn stays face down, and a deal is judged on the table as it stands. */
  #stepAfter(before: Step, move: Move): Step {
    if (this.goal.showsCards) return stepAfter(before, move) as Step;
    return move.type === 'deal' ? before : (imagine(before, move) as Step);
  }

  #move(move: Move): boolean {
    const { actions, profile } = this.context;
    const legal = movesFor(this.step.table, move, profile.settings);
    const more = (typeof legal !== 'string' && this.goal.refuse?.([...this.moves, ...legal])) || legal;
    const rest = this.advice && lineAfter(this.advice, move);
    if (typeof more === 'string') actions.tell({ refusal: { move, reason: more } });
    else {
      this.try([...this.moves, ...more]);
      if (rest?.steps[0]) this.light(rest, { isNews: false });
    }
    return typeof more !== 'string';
  }

  /** What is left of the solution, if the player has kept to it. */
  get #restOfSolution(): HintLine | undefined {
    let line: HintLine | undefined = this.goal.solution;
    for (const move of this.moves) line = line?.steps[0] && lineAfter(line, move);
    return line?.steps[0] && line;
  }

  *#searchHint(): Search<HintLine | 'start again'> {
    const { goal } = this;
    return this.#restOfSolution ?? (goal.searchHint && (yield* goal.searchHint(this))) ?? 'start again';
  }

  #hint(then?: () => void): unknown {
    return this.context.slicer.run(this.#searchHint(), either(this.signal, this.#judging.signal), (line) => {
      if (line === 'start again') this.try([]);
      this.context.activities.backTo(this);
      this.light(line === 'start again' ? this.goal.solution : line);
      this.onProgress?.('helped');
      then?.();
    });
  }

  /** Previews the solution, from the start if the player has left it. */
  #showMe(): void {
    const rest = this.#restOfSolution;
    this.onProgress?.('helped');
    if (rest) this.light(rest);
    Preview.show(
      this.context,
      this,
      rest ? this.advice : this.adviceFor(this.goal.solution, this.goal.start),
    );
  }
}
