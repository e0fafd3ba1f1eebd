import { winningLine } from '../advice/hint-line.js';
import { Cancellation, either } from '../controller/cancelling.js';
import type { Commands } from '../controller/commands.js';
import type { Controller, Extension } from '../controller/controller.js';
import { openingOf } from '../controller/game-in-play.js';
import type { Change } from '../controller/news.js';
import { type Step, stepsTo } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { isWon } from '../engine/table.js';
import type { Verdict } from '../solver/solve.js';
import { type Allowance, Verdicts } from '../solver/verdicts.js';
import { Playback } from './playback.js';

/** A pause comes about every 0.2 ms on a desktop computer. */
const ASKED: Allowance = { pauses: 15_000, shortLine: true };
const LIVE: Allowance = { pauses: 1500 };
const FINISH: Allowance = { pauses: 2500, shortLine: true };
/** For each position tried on the way back to a winnable one. */
const PROBE: Allowance = { pauses: 2000 };

/** Milliseconds from one move to the next when the game plays itself. */
const PACE_MS = { watching: 650, finishing: 200 };

/** What the solver has to say of the present position. */
export interface Analysis {
  readonly verdict: Verdict['outcome'] | 'thinking';
  /** The verdict is on show as the answer to "Can I still win?". */
  readonly isAsked: boolean;
  /** The verdict is on show because a setting keeps it there. */
  readonly isLive: boolean;
}

type Progress = 'off' | 'thinking' | 'done';

/** With the stock gone and every card face up, the solver knows no more than the player. */
const isAllKnown = ({ table }: Step): boolean =>
  !table.stock.length && !isWon(table) && table.columns.every(({ hidden }) => !hidden.length);

/** Puts questions about the game's present position to the solver. However it is asked, there is one verdict. */
export class SolverHelp implements Extension {
  readonly verdicts = new Verdicts();
  #asked: Progress = 'off';
  #live: Progress = 'off';
  /** A win has been found, and there is nothing left to find out. */
  #canFinish = false;
  #question = new Cancellation();

  constructor(private readonly controller: Controller) {}

  get analysis(): Analysis {
    const known = this.verdicts.outcomeAt(this.#now);
    const isThinking = this.#asked === 'thinking' || (this.#live === 'thinking' && !known);
    const verdict = isThinking ? 'thinking' : (known ?? 'unknown');
    return { verdict, isAsked: this.#asked !== 'off', isLive: this.#live !== 'off' };
  }

  commands(): Commands {
    const { activities, playing } = this.controller;
    const answer = this.#asked !== 'off' && this.analysis.verdict;
    if (activities.hidesGame) return {};
    return {
      canIWin: playing.outlook !== 'won' && (() => this.#ask(this.verdicts.find(this.#now, ASKED))),
      closeAnswer: answer && (() => this.#closeAnswer()),
      showMove: answer === 'winnable' && (() => playing.light(winningLine(this.#takeLine()))),
      watch: answer === 'winnable' && (() => this.#playOut(this.#takeLine(), PACE_MS.watching)),
      goBack:
        this.#now.moveCount > 0 &&
        (answer === 'unwinnable' || answer === 'unknown') &&
        (() => this.#goBack()),
      finish: this.#canFinish && (() => this.#findFinish(() => this.#playOut(this.#line, PACE_MS.finishing))),
    };
  }

  /** A yes that stayed up would tell the player that a move was the solver's, so only an assisted game keeps it. */
  onGameChanged(change?: Change): void {
    const isMove = change?.cause === 'move';
    const { game, isInPage } = this.controller;
    if (isMove) this.verdicts.carryForward(this.#now);
    const keepsAnswer = this.#asked === 'done' && isMove && game.current!.play.assisted && this.#line[0];
    if (!keepsAnswer) this.#asked = 'off';
    this.#live = 'off';
    // The offer stays up while it is checked, or it would blink and be read out at every move.
    this.#canFinish &&= isMove && isAllKnown(this.#now);
    if (game.current && isInPage) this.#findFinish();
  }

  afterAction(): void {
    const { activities, game, isAway, isInPage, playing, profile } = this.controller;
    if (!game.current) return;
    if (activities.hidesGame || !profile.offers.solver) this.#withdraw();
    if (playing.outlook === 'stuck') this.verdicts.recordLoss(this.#now);
    const isLiveWanted = profile.offers.solver && profile.settings.liveVerdict && playing.outlook !== 'won';
    if (!isLiveWanted || !isAway) this.#keepLive(isLiveWanted && isInPage);
    const { isAsked, isLive, verdict } = this.analysis;
    if ((isAsked || isLive) && verdict !== 'thinking') this.#countAsHelp();
  }

  /** A verdict for the page's script. One that is cancelled is no help. */
  solve(signal?: AbortSignal): Promise<Verdict | undefined> {
    return this.#seek(this.verdicts.find(this.#now, ASKED), signal, (verdict) => {
      this.#countAsHelp();
      if (verdict.outcome === 'winnable' && !this.#now.moveCount)
        this.controller.game.updatePlay({ givenLine: openingOf(verdict.moves) });
    });
  }

  get #now(): Step {
    return this.controller.playing.step;
  }

  get #line(): Move[] {
    return this.verdicts.lineFrom(this.#now);
  }

  /** Taking a move from the solver is help, even before the first move. */
  #takeLine(): Move[] {
    this.controller.game.markAssisted();
    return this.#line;
  }

  #closeAnswer(): void {
    this.#withdraw();
    this.controller.playing.clearLine();
  }

  /** Shows that it is thinking, and then the verdict. It takes the place of whatever is lit or playing. */
  #ask<Answer>(question: Search<Answer>, use?: (answer: Answer) => void): Promise<unknown> {
    const { actions, activities, playing } = this.controller;
    playing.clearLine();
    activities.backTo(playing);
    this.#withdraw();
    this.#asked = 'thinking';
    actions.tell();
    return this.#seek(question, this.#question.signal, (answer) => {
      use?.(answer);
      this.#asked = 'done';
    });
  }

  #withdraw(): void {
    if (this.#asked === 'off') return;
    this.#question.cancel();
    this.#asked = 'off';
    this.controller.actions.tell();
  }

  #goBack(): Promise<unknown> {
    const { actions, game } = this.controller;
    return this.#ask(this.#searchWayBack(), (step) => {
      this.#countAsHelp();
      if (step) game.goTo(step.moveCount);
      else actions.tell({ declined: 'goBack' });
    });
  }

  /** The latest earlier step that is found winnable, if any. */
  *#searchWayBack(): Search<Step | undefined> {
    const step = yield* this.verdicts.latestWinnable(stepsTo(this.#now).slice(0, -1), PROBE);
    if (step) yield* this.verdicts.find(step, ASKED);
    return step;
  }

  #keepLive(isWanted: boolean): void {
    if (isWanted === (this.#live !== 'off')) return;
    this.#live = isWanted ? 'thinking' : 'off';
    this.controller.actions.tell();
    if (!isWanted) return;
    void this.#seek(this.verdicts.find(this.#now, LIVE), undefined, () => {
      if (this.#live !== 'off') this.#live = 'done';
    });
  }

  #findFinish(then?: () => void): void {
    if (!isAllKnown(this.#now)) return;
    void this.#seek(this.verdicts.find(this.#now, FINISH), undefined, () => {
      this.#canFinish = this.#line.length > 0;
      // The player may have gone on to something else meanwhile.
      if (this.controller.snapshot?.commands.get('finish')) then?.();
    });
  }

  #playOut(line: readonly Move[], paceMs: number): void {
    const { activities, playing } = this.controller;
    playing.clearLine();
    if (line[0]) activities.begin(new Playback(this.controller, playing, line, paceMs)).reschedule();
  }

  /** A verdict on the opening tells only that the deal is a fair one. */
  #countAsHelp(): void {
    if (this.#now.moveCount) this.controller.game.markAssisted();
  }

  /** Runs a search about the present position, which ends if that changes. */
  #seek<Answer>(
    search: Search<Answer>,
    signal: AbortSignal | undefined,
    use: (answer: Answer) => void,
  ): Promise<Answer | undefined> {
    const { actions, playing, slicer } = this.controller;
    const { position } = playing;
    return slicer.run(search, signal ? either(position.signal, signal) : position.signal, (answer) => {
      use(answer);
      actions.tell();
    });
  }
}
