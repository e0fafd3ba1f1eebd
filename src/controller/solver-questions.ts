import { type Step, stepsTo } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { isWon } from '../engine/table.js';
import type { Verdict } from '../solver/solve.js';
import { type Allowance, Verdicts } from '../solver/verdicts.js';
import type { Actions } from './actions.js';
import { Cancellation, either } from './cancelling.js';
import type { Change } from './news.js';
import type { Slicer } from './slicer.js';

/** A pause comes about every 0.2 ms on a desktop computer. */
const ASKED: Allowance = { pauses: 15_000, shortLine: true };
const LIVE: Allowance = { pauses: 1500 };
const FINISH: Allowance = { pauses: 2500, shortLine: true };
/** For each position tried on the way back to a winnable one. */
const PROBE: Allowance = { pauses: 2000 };

/** What the solver has to say of the present position. */
export interface Analysis {
  readonly verdict: Verdict['outcome'] | 'thinking';
  /** The verdict is on show as the answer to "Can I still win?". */
  readonly isAsked: boolean;
  /** The verdict is on show because a setting keeps it there. */
  readonly isLive: boolean;
  /** A win has been found, and there is nothing left to find out. */
  readonly canFinish: boolean;
}

type Progress = 'off' | 'thinking' | 'done';

/** With the stock gone and every card face up, the solver knows no more than the player. */
const isOpen = ({ table }: Step): boolean =>
  !table.stock.length && !isWon(table) && table.columns.every(({ hidden }) => !hidden.length);

/** Puts questions about the present position to the solver. However it is asked, there is one verdict. */
export class SolverQuestions {
  readonly verdicts = new Verdicts();
  #now!: Step;
  #asked: Progress = 'off';
  #live: Progress = 'off';
  #canFinish = false;
  #question = new Cancellation();

  /** `position` is cancelled when that changes. */
  constructor(
    private readonly actions: Actions,
    private readonly slicer: Slicer,
    private readonly position: Cancellation,
  ) {}

  get analysis(): Analysis {
    const known = this.verdicts.outcomeAt(this.#now);
    const isThinking = this.#asked === 'thinking' || (this.#live === 'thinking' && !known);
    return {
      verdict: isThinking ? 'thinking' : (known ?? 'unknown'),
      isAsked: this.#asked !== 'off',
      isLive: this.#live !== 'off',
      canFinish: this.#canFinish,
    };
  }

  get line(): Move[] {
    return this.verdicts.lineFrom(this.#now);
  }

  /** A yes that stayed up would tell the player that a move was the solver's, so only an assisted game keeps it. */
  follow({ cause }: Change, now: Step, { assisted }: { assisted: boolean }): void {
    const isMove = cause === 'move';
    this.#now = now;
    if (isMove) this.verdicts.carryForward(now);
    if (!(this.#asked === 'done' && isMove && assisted && this.line.length)) this.#asked = 'off';
    this.#live = 'off';
    // The offer stays up while it is checked, or it would blink and be read out at every move.
    this.#canFinish &&= isMove && isOpen(now);
  }

  solve(): Search<Verdict> {
    return this.verdicts.find(this.#now, ASKED);
  }

  /** Shows that it is thinking, and then the verdict on wherever `question` has left the game. */
  ask(question: Search<unknown> = this.solve()): Promise<void> {
    this.withdraw();
    this.#asked = 'thinking';
    this.actions.tell();
    return this.#seek(
      question,
      () => (this.#asked = 'done'),
      either(this.position.signal, this.#question.signal),
    );
  }

  withdraw(): void {
    this.#question.cancel();
    if (this.#asked !== 'off') this.actions.tell();
    this.#asked = 'off';
  }

  /** The latest earlier step that is found winnable, if any. */
  *searchWayBack(): Search<Step | undefined> {
    const step = yield* this.verdicts.latestWinnable(stepsTo(this.#now).slice(0, -1), PROBE);
    if (step) yield* this.verdicts.find(step, ASKED);
    return step;
  }

  keepLive(isWanted: boolean): void {
    if (isWanted === (this.#live !== 'off')) return;
    this.#live = isWanted ? 'thinking' : 'off';
    this.actions.tell();
    if (isWanted)
      void this.#seek(
        this.verdicts.find(this.#now, LIVE),
        () => this.#live === 'off' || (this.#live = 'done'),
      );
  }

  /** Looks for a win where nothing is hidden. */
  findFinish(then?: () => void): void {
    if (!isOpen(this.#now)) return;
    void this.#seek(this.verdicts.find(this.#now, FINISH), () => {
      this.#canFinish = this.line.length > 0;
      then?.();
    });
  }

  #seek(search: Search<unknown>, then: () => unknown, signal = this.position.signal): Promise<void> {
    const { actions } = this;
    function* seek(): Search<void> {
      yield* search;
      then();
      actions.tell();
    }
    return this.slicer.run(seek(), signal);
  }
}
