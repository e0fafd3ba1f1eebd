import type { Hint } from '../advice/hints.js';
import { goTo, type Step } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { Verdict } from '../solver/solve.js';
import type { Keeper } from '../storage/keeper.js';
import { Analyst } from './analyst.js';
import { either, unlessCancelled } from './cancelling.js';
import { Hinter } from './hinter.js';
import { Lookout } from './lookout.js';
import { Playback } from './playback.js';
import { Profile } from './profile.js';
import { Sitting } from './sitting.js';
import { Slicer } from './slicer.js';
import type { Advice, Change, News, SittingNews, Snapshot } from './snapshot.js';
import { type GameState, stateOf } from './state.js';

/** Milliseconds from one move to the next when the game plays itself. */
const PACE = { watching: 650, finishing: 200 };

type Listener = (news: News, snapshot: Snapshot | undefined) => void;

/**
 * The middle layer. Every request ends in a call here. It tells its parts of each change in a written order,
 * and then publishes one snapshot. The parts know nothing of each other.
 */
export class Controller {
  /** Which game is on the table. */
  readonly sitting: Sitting;
  readonly profile = new Profile(() => this.sitting.keeper);
  #isResting = false;
  #isDragging = false;
  #slicer = new Slicer(() => this.#isDragging);
  #lookout = new Lookout(this.#slicer);
  #hinter = new Hinter(this.#slicer);
  #analyst = new Analyst(this.#slicer);
  #playback = new Playback((move) => this.play(move));
  #advice: Advice | undefined;
  #lookedAt: Step | undefined;
  #state: GameState | undefined;
  #snapshot: Snapshot | undefined;
  #listeners: Listener[] = [];
  /** Aborted when the position changes, so no answer is ever stale. */
  #position = new AbortController();
  /** Aborted when the player asks for something else. */
  #question = new AbortController();

  constructor(keeper: Keeper) {
    this.sitting = new Sitting(keeper, (news) => this.#hear(news));
  }

  /** Missing while there is no game on the table. */
  get snapshot(): Snapshot | undefined {
    return this.#snapshot;
  }

  /** Listeners are called in the order in which they subscribed. */
  subscribe(listener: Listener): void {
    this.#listeners.push(listener);
  }

  play(move: Move): boolean {
    return this.sitting.play(move);
  }

  undo(): boolean {
    return !!this.#state && this.goTo(this.#state.moveCount - 1);
  }

  redo(): boolean {
    return !!this.#state && this.goTo(this.#state.moveCount + 1);
  }

  /** Undoes or redoes until `moveCount` moves stand. A restart goes to 0. */
  goTo(moveCount: number): boolean {
    return this.sitting.goTo(moveCount);
  }

  /** Shows the position after `moveCount` moves. That is not playing it: it saves nothing and is no undo. */
  look(moveCount: number): void {
    if (!this.#snapshot) return;
    this.#lookedAt = goTo(this.#snapshot.game, moveCount)?.now;
    this.#advice = undefined;
    this.#playback.pause(true);
    this.#publish({ type: 'look' });
  }

  /** Lights the next hint. */
  async hint(): Promise<Hint | 'none' | 'cancelled'> {
    if (!this.#snapshot) return 'cancelled';
    if (this.#snapshot.state.status !== 'playing') return 'none';
    this.#playback.pause(true);
    const { now } = this.#snapshot.game;
    const signal = this.#position.signal;
    const question = this.#question;
    const hint = await unlessCancelled(signal, () => this.#hinter.next(now, signal));
    if (signal.aborted) return 'cancelled';
    // The solver may have been asked meanwhile.
    if (typeof hint === 'object' && question === this.#question) this.#advise(hint);
    return hint;
  }

  /** A verdict for the page's script. One that is cancelled is no help. */
  async solve(signal = this.#position.signal): Promise<Verdict | 'cancelled'> {
    const verdict = await unlessCancelled(either(this.#position.signal, signal), (stop) =>
      this.#analyst.solve(stop),
    );
    if (verdict === 'cancelled') return verdict;
    this.#countAsHelp();
    this.#publish();
    return verdict;
  }

  /** "Can I still win?" */
  async ask(): Promise<void> {
    await this.#inquire((signal) => this.#analyst.ask(signal));
    this.#publish();
  }

  /** Resolves to the number of moves taken back, which is 0 if no winnable position was found. */
  async goBackToWinnable(): Promise<number | 'cancelled'> {
    const from = this.#state!.moveCount;
    const step = await this.#inquire((signal) => this.#analyst.findWayBack(signal));
    if (step === 'cancelled') return step;
    this.#countAsHelp();
    if (!step) {
      this.#publish();
      return 0;
    }
    this.goTo(step.moveCount);
    await this.ask();
    return from - step.moveCount;
  }

  dismissAnswer(): void {
    this.#withdrawQuestion();
    this.#publish();
  }

  /** Taking a move from the solver is help, even before the first move. */
  showWinningMove(): void {
    this.sitting.markAssisted();
    this.#advise({ moves: this.#analyst.line, reason: 'wins' });
  }

  watchWin(): void {
    this.sitting.markAssisted();
    this.#playOut(PACE.watching);
  }

  async finish(): Promise<void> {
    const found = await unlessCancelled(this.#position.signal, (signal) => this.#analyst.findFinish(signal));
    if (found === true) this.#playOut(PACE.finishing);
  }

  pausePlayback(isPaused: boolean): void {
    this.#playback.pause(isPaused);
    this.#publish();
  }

  stepPlayback(): void {
    this.#playback.step();
  }

  stopPlayback(): void {
    this.#playback.stop();
    this.#publish();
  }

  /** The clock and the solver's playback rest while the player is not looking at the table. */
  rest(isResting: boolean): void {
    if (isResting === this.#isResting) return;
    this.#isResting = isResting;
    this.sitting.rest(isResting);
    this.#playback.hold(isResting || this.#isDragging);
    this.#hear({ type: 'update' });
  }

  /** During a drag every frame is needed for the cards, so searches and playback wait. */
  drag(isDragging: boolean): void {
    this.#isDragging = isDragging;
    this.#playback.hold(isDragging || this.#isResting);
  }

  /** Ends every search, for a game that has left the page. */
  suspend(): void {
    this.sitting.watch(false);
    this.#cancelSearches();
    this.#withdrawQuestion();
    this.#analyst.stopLive();
    this.#playback.pause(true);
  }

  resume(): void {
    this.sitting.watch(true);
    this.#renewPosition();
    this.#hear({ type: 'update' });
  }

  #hear(news: SittingNews): void {
    if (news.type === 'change') this.#follow(news);
    if (news.type === 'close') {
      this.#renewPosition();
      this.#playback.stop();
    }
    this.#keepLive();
    this.#publish(news);
  }

  #follow(change: Change): void {
    const { game, record } = this.sitting.current!;
    const { now } = game;
    this.#advice = this.#lookedAt = this.#state = undefined;
    this.#lookout.follow(change, now);
    this.#hinter.follow(change, now);
    this.#analyst.follow(change, now, record);
    this.#playback.follow(change);
    this.#renewPosition();
  }

  #cancelSearches(): void {
    this.#position.abort();
    this.#position = new AbortController();
  }

  /** Cancels the searches of the last position, and starts those that need no asking. */
  #renewPosition(): void {
    this.#cancelSearches();
    const now = this.sitting.current?.game.now;
    if (!now) return;
    this.#inBackground((signal) => {
      const hasHint = async (): Promise<boolean> => (await this.#hinter.all(now, signal)).length > 0;
      return this.#lookout.lookFurther(now, hasHint, signal);
    });
    this.#inBackground((signal) => this.#analyst.findFinish(signal));
  }

  #keepLive(): void {
    const isWanted =
      this.sitting.current && this.profile.settings.liveVerdict && this.#lookout.outlook !== 'won';
    if (!isWanted) this.#analyst.stopLive();
    else if (!this.#isResting && !this.#analyst.analysis.isLive) {
      this.#inBackground((signal) => this.#analyst.goLive(signal).then(() => true));
    }
  }

  /** `search` resolves to whether it has anything to publish. */
  #inBackground(search: (signal: AbortSignal) => Promise<boolean>): void {
    void unlessCancelled(this.#position.signal, search).then((isNews) => isNews === true && this.#publish());
  }

  /** A question to the solver takes the place of any other, and of whatever is lit or playing. */
  #inquire<Answer>(question: (signal: AbortSignal) => Promise<Answer>): Promise<Answer | 'cancelled'> {
    this.#withdrawQuestion();
    this.#playback.stop();
    const answer = unlessCancelled(either(this.#position.signal, this.#question.signal), question);
    this.#publish();
    return answer;
  }

  #withdrawQuestion(): void {
    this.#question.abort();
    this.#question = new AbortController();
    this.#analyst.withdrawQuestion();
    this.#advice = undefined;
  }

  #advise(advice: Advice): void {
    this.#advice = advice;
    this.#lookedAt = undefined;
    this.#publish({ type: 'advice' });
  }

  #playOut(paceMs: number): void {
    this.#advice = undefined;
    this.#playback.start(this.#analyst.line, paceMs);
    this.#publish();
  }

  /** A verdict on the opening tells only that the deal is a fair one. */
  #countAsHelp(): void {
    if (this.sitting.current?.game.now.moveCount) this.sitting.markAssisted();
  }

  #publish(news: News = { type: 'update' }): void {
    this.#snapshot = this.sitting.current && this.#takeSnapshot();
    this.#state = this.#snapshot?.state;
    for (const listener of this.#listeners) listener(news, this.#snapshot);
  }

  #takeSnapshot(): Snapshot {
    const { outlook } = this.#lookout;
    if (outlook === 'stuck') this.#analyst.recordLoss();
    const { analysis } = this.#analyst;
    if ((analysis.isAsked || analysis.isLive) && analysis.verdict !== 'thinking') this.#countAsHelp();

    const { clock, game, record } = this.sitting.current!;
    const status = outlook === 'no-way-on' ? 'playing' : outlook;
    return {
      game,
      record,
      step: this.#lookedAt ?? game.now,
      state: this.#state?.status === status ? this.#state : stateOf(game, status),
      clock,
      outlook,
      advice: this.#advice,
      analysis,
      playback: this.#playback.progress,
      settings: this.profile.settings,
      statistics: this.profile.statistics,
      replaced: this.sitting.replaced,
      atHome: this.sitting.atHome,
    };
  }
}
