import type { Step } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import { isWon } from '../engine/table.js';
import type { Verdict } from '../solver/solve.js';
import type { Controller } from './controller.js';
import { Emitter } from './emitter.js';
import type { Slicer } from './slicer.js';
import { type Effort, Verdicts } from './verdicts.js';

const ASKED: Effort = { timeMs: 3000, shortLine: true };
const LIVE: Effort = { timeMs: 300 };
const FINISH: Effort = { timeMs: 500, shortLine: true };

export type Answer = Verdict['outcome'] | 'thinking';

/** With the stock gone and every card face up, the solver knows no more than the player. */
const isOpen = ({ table }: Step): boolean =>
  !table.stock.length && table.columns.every(({ hidden }) => !hidden.length);

/** Puts the player's questions to the solver. Any change of position cancels them, so no answer is stale. */
export class Analyst extends Emitter<{ update: undefined }> {
  /** The answer to "Can I still win?", while it stands. */
  answer: Answer | undefined;
  /** The verdict that a setting keeps on the table. */
  live: Answer | undefined;
  /** A win has been found, and there is nothing left to find out. */
  canFinish = false;
  /** The line that finishes the present position; empty if none is found. */
  finish: Promise<Move[]> = Promise.resolve([]);
  #verdicts: Verdicts;
  #position = new AbortController();
  #question = new AbortController();

  constructor(
    private readonly controller: Controller,
    slicer: Slicer,
  ) {
    super();
    this.#verdicts = new Verdicts(slicer);
    controller.on('change', ({ cause, game }) => {
      if (cause === 'move') this.#verdicts.carryForward(game.now);
      const stillOnLine = this.answer === 'winnable' && cause === 'move' && !!this.#lineAt(game.now)?.length;
      // The offer stays up while it is checked, or it would blink and be read out at every move.
      const stillOffered = this.canFinish && cause === 'move' && !isWon(game.now.table);
      this.cancel();
      if (stillOnLine) this.answer = 'winnable';
      this.canFinish = stillOffered;
      this.resume();
    });
    controller.on('close', () => this.cancel());
    controller.on('update', () => void this.#keepLive());
  }

  /** Stops every search, and forgets what was on show. */
  cancel(): void {
    this.#position.abort();
    this.#position = new AbortController();
    this.answer = this.live = undefined;
    this.canFinish = false;
  }

  /** Starts the searches that need no asking. */
  resume(): void {
    this.finish = this.#findFinish();
    void this.#keepLive();
  }

  /** A verdict on the present table. One that is cancelled is `unknown`, and no help. */
  async solve(signal?: AbortSignal): Promise<Verdict | undefined> {
    const now = this.#now;
    const stop = AbortSignal.any([this.#position.signal, ...(signal ? [signal] : [])]);
    const verdict = now && (await this.#verdicts.find(now, ASKED, stop));
    if (!verdict || stop.aborted) return undefined;
    this.#countAsHelp(now);
    return verdict;
  }

  async ask(): Promise<void> {
    const verdict = await this.solve(this.#think());
    if (verdict) this.#answerWith(verdict.outcome);
  }

  dismiss(): void {
    this.#question.abort();
    this.#answerWith(undefined);
  }

  /** The winning line behind a yes. Taking it is help, even before the first move. */
  takeLine(): Move[] {
    this.controller.markAssisted();
    return this.#lineAt(this.#now!) ?? [];
  }

  /** Resolves to the number of moves taken back: 0 if no winnable position was found, nothing if cancelled. */
  async goBack(): Promise<number | undefined> {
    const now = this.#now!;
    const stop = AbortSignal.any([this.#position.signal, this.#think()]);
    const step = await this.#verdicts.latestWinnable(now, stop);
    if (step) await this.#verdicts.find(step, ASKED, stop);
    if (stop.aborted) return undefined;
    this.#countAsHelp(now);
    if (step) this.controller.goTo(step.moveCount);
    this.#answerWith(step && this.#now === step ? 'winnable' : undefined);
    return step ? now.moveCount - step.moveCount : 0;
  }

  get #now(): Step | undefined {
    return this.controller.record?.game.now;
  }

  #lineAt(step: Step): Move[] | undefined {
    const verdict = this.#verdicts.knownAt(step);
    return verdict?.outcome === 'winnable' ? verdict.moves : undefined;
  }

  #think(): AbortSignal {
    this.#question.abort();
    this.#question = new AbortController();
    this.#answerWith('thinking');
    return this.#question.signal;
  }

  #answerWith(answer: Answer | undefined): void {
    this.answer = answer;
    this.emit('update');
  }

  #countAsHelp(step: Step): void {
    if (step.moveCount) this.controller.markAssisted();
  }

  async #keepLive(): Promise<void> {
    const now = this.#now;
    if (!now || isWon(now.table) || !this.controller.settings.liveVerdict) this.live = undefined;
    else if (!this.live && !this.controller.resting) {
      const { signal } = this.#position;
      this.live = 'thinking';
      const verdict = await this.#verdicts.find(now, LIVE, signal);
      if (!verdict || signal.aborted || !this.live) return;
      this.live = verdict.outcome;
      this.#countAsHelp(now);
      this.emit('update');
    }
  }

  async #findFinish(): Promise<Move[]> {
    const now = this.#now;
    if (!now || !isOpen(now) || isWon(now.table)) return [];
    const { signal } = this.#position;
    await this.#verdicts.find(now, FINISH, signal);
    if (signal.aborted) return [];
    const line = this.#lineAt(now);
    this.canFinish = !!line;
    this.emit('update');
    return line ?? [];
  }
}
