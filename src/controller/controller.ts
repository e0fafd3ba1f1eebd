import { firstMoveOf, type HintLine, winningLine } from '../advice/hint-line.js';
import { movesFor } from '../advice/reach.js';
import type { Step } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { Verdict } from '../solver/solve.js';
import type { GameRecord } from '../storage/game-record.js';
import type { Store } from '../storage/store.js';
import type { Settings } from '../storage/settings.js';
import { SolverQuestions } from './solver-questions.js';
import { DealRating } from './deal-rating.js';
import { either, unlessCancelled } from './cancelling.js';
import { type Feature, type Offers, offersWithout } from './features.js';
import { HintCycle } from './hint-cycle.js';
import { StuckCheck } from './stuck-check.js';
import { Playback } from './playback.js';
import { Preview } from './preview.js';
import { Profile } from './profile.js';
import { stepOnShow } from './review.js';
import { Reviewer } from './reviewer.js';
import { CurrentGame } from './current-game.js';
import { Slicer } from './slicer.js';
import {
  type Advice,
  type Change,
  isDeadEnd,
  type News,
  type ReviewNews,
  type GameNews,
  type Snapshot,
} from './snapshot.js';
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
  readonly currentGame: CurrentGame;
  readonly profile: Profile;
  #leftOut: readonly Feature[] = [];
  #isAway = false;
  #isDragging = false;
  #slicer = new Slicer(() => this.#isDragging);
  #stuckCheck = new StuckCheck(this.#slicer);
  #hints = new HintCycle(this.#slicer);
  #solver = new SolverQuestions(this.#slicer);
  #rating = new DealRating(this.#slicer, () => this.#publish());
  #playback = new Playback((move) => this.play(move));
  #preview = new Preview(() => this.#publish({ type: 'look' }));
  readonly reviewer = new Reviewer({
    slicer: this.#slicer,
    findLastChance: async (end, signal) =>
      this.#offers.solver ? this.#solver.findLastChance(end, signal) : 'not-sought',
    tell: (news) => this.#hearReview(news),
  });
  /** The line that is lit. */
  #lesson: HintLine | undefined;
  #introduction: HintLine | undefined;
  #isInPage = true;
  #state: GameState | undefined;
  #snapshot: Snapshot | undefined;
  #listeners: Listener[] = [];
  /** Aborted when the position changes, so no answer is ever stale. */
  #position = new AbortController();
  /** Aborted when the player asks for something else. */
  #question = new AbortController();

  constructor(store: Store, deviceDefaults: Partial<Settings> = {}) {
    this.profile = new Profile(() => this.currentGame.store, deviceDefaults);
    this.currentGame = new CurrentGame(store, (news) => this.#hear(news));
  }

  /** Missing while there is no game on the table. */
  get snapshot(): Snapshot | undefined {
    return this.#snapshot;
  }

  /** The snapshot's state, with the time that has been played since. */
  get state(): GameState | undefined {
    this.#state &&= stateOf(this.currentGame.current!, this.#state.status, this.#state);
    return this.#state;
  }

  /** The features that the page has left out. */
  leaveOut(features: readonly Feature[]): void {
    this.#leftOut = features;
    this.#hear({ type: 'update' });
  }

  /** Listeners are called in the order in which they subscribed. */
  subscribe(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** One legal move in the game, whatever is on show. */
  play(move: Move): boolean {
    return this.currentGame.play(move, { shuffles: false });
  }

  /** The player's own move, on the table that they see. */
  carry(move: Move): boolean {
    const { settings } = this.profile;
    return this.reviewer.review
      ? this.reviewer.attempt(move, settings)
      : this.currentGame.play(move, settings);
  }

  undo(): boolean {
    return this.currentGame.undo();
  }

  redo(): boolean {
    return this.currentGame.redo();
  }

  /** Undoes or redoes until `moveCount` moves stand. A restart goes to 0. */
  goTo(moveCount: number): boolean {
    return this.currentGame.goTo(moveCount);
  }

  /** Lights the next hint for the position on show. */
  async hint(): Promise<HintLine | 'none' | 'cancelled'> {
    if (!this.#snapshot) return 'cancelled';
    const isReviewing = !!this.reviewer.review;
    if (!isReviewing && this.#snapshot.state.status !== 'playing') return 'none';
    this.#playback.pause(true);
    const signal = this.#position.signal;
    const question = this.#question;
    const lesson = await (isReviewing
      ? this.reviewer.lesson()
      : unlessCancelled(signal, () => this.#hints.next(signal)));
    if (signal.aborted) return 'cancelled';
    // The solver may have been asked meanwhile.
    if (typeof lesson === 'object' && question === this.#question) {
      if (!isReviewing) this.currentGame.countHint();
      this.#advise(lesson, { isHint: !isReviewing });
    }
    return lesson;
  }

  /** Lights a first move for a newcomer, once. It counts as no hint. */
  async introduce(): Promise<void> {
    const lesson = await unlessCancelled(this.#position.signal, (signal) => this.#hints.first(signal));
    if (typeof lesson !== 'object' || this.#lesson) return;
    this.#lesson = this.#introduction = lesson;
    this.profile.changeSettings({ introduced: true });
  }

  /** Plays the lit line as a preview. */
  preview(): void {
    this.endPreview();
    const { advice, step } = this.#snapshot!;
    if (advice && advice.reason !== 'wins') this.#preview.start(step, advice);
  }

  endPreview(): void {
    if (!this.#preview.frame) return;
    this.#preview.stop();
    this.#publish({ type: 'look' });
  }

  async review(record: GameRecord): Promise<void> {
    const signal = this.#position.signal;
    const borrowed = await this.currentGame.borrow(record);
    if (!borrowed || signal.aborted) return;
    this.#withdrawQuestion();
    this.#playback.stop();
    this.reviewer.open(borrowed);
  }

  /** Makes the reviewed position the game's present one, with any moves that the player has tried from it. */
  async playOn(): Promise<void> {
    const { at, attempt, record } = this.reviewer.review!;
    const isOnTable = (): boolean => this.currentGame.current?.record.id === record.id;
    if (!isOnTable()) await this.currentGame.reopen(record);
    // Another tab may have played on in it since.
    if (isOnTable() && this.currentGame.current!.record.text === record.text) {
      this.goTo(at);
      for (const move of attempt?.moves ?? []) this.play(move);
    }
    this.reviewer.close();
  }

  /** A verdict for the page's script. One that is cancelled is no help. */
  async solve(signal = this.#position.signal): Promise<Verdict | 'cancelled'> {
    const verdict = await unlessCancelled(either(this.#position.signal, signal), (stop) =>
      this.#solver.solve(stop),
    );
    if (verdict === 'cancelled') return verdict;
    this.#countAsHelp();
    this.#publish();
    return verdict;
  }

  /** "Can I still win?" */
  async ask(): Promise<void> {
    await this.#inquire((signal) => this.#solver.ask(signal));
    this.#publish();
  }

  /** Resolves to the number of moves taken back, which is 0 if no winnable position was found. */
  async goBackToWinnable(): Promise<number | 'cancelled'> {
    const from = this.#state!.moveCount;
    const step = await this.#inquire((signal) => this.#solver.findWayBack(signal));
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
    this.currentGame.markAssisted();
    this.#advise(winningLine(this.#solver.line), { isHint: false });
  }

  watchWin(): void {
    this.currentGame.markAssisted();
    this.#playOut(PACE.watching);
  }

  async finish(): Promise<void> {
    const found = await unlessCancelled(this.#position.signal, (signal) => this.#solver.findFinish(signal));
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
  rest(isAway: boolean): void {
    if (isAway === this.#isAway) return;
    this.#isAway = isAway;
    this.#preview.stop();
    this.#playback.hold(isAway || this.#isDragging);
    this.#hear({ type: 'update' });
  }

  /** During a drag every frame is needed for the cards, so searches and playback wait. */
  drag(isDragging: boolean): void {
    this.#isDragging = isDragging;
    this.#playback.hold(isDragging || this.#isAway);
  }

  /** Ends every search, for a game that has left the page. */
  suspend(): void {
    this.#isInPage = false;
    this.currentGame.watch(false);
    this.#rating.stop();
    this.#cancelSearches();
    this.#withdrawQuestion();
    this.reviewer.drop();
    this.#solver.stopLive();
    this.#playback.pause(true);
  }

  resume(): void {
    this.#isInPage = true;
    this.currentGame.watch(true);
    this.#renewPosition();
    this.#hear({ type: 'update' });
  }

  #hear(news: GameNews): void {
    if (news.type === 'change') this.#follow(news);
    if (news.type === 'close') {
      this.#renewPosition();
      this.#playback.stop();
      this.#unlight();
      this.reviewer.drop();
    }
    this.#keepToOffers();
    this.#keepLive();
    this.#publish(news);
    if (news.type === 'change' && !news.outcome) void this.profile.readDailies().then(() => this.#publish());
  }

  #hearReview(news: ReviewNews): void {
    if (news.type === 'look') this.#unlight();
    this.#publish(news);
  }

  #follow(change: Change): void {
    const { game, record } = this.currentGame.current!;
    const { now } = game;
    const wasHintLit = this.#isHintLit && this.#lesson !== this.#introduction;
    this.#state = undefined;
    this.#unlight();
    this.reviewer.drop();
    this.#stuckCheck.follow(change, now);
    this.#hints.follow(change, now);
    // A hint stays lit, move after move, until it has reached its goal.
    if (wasHintLit && this.#offers.hint) this.#lesson = this.#hints.kept;
    this.#solver.follow(change, now, record);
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
    const now = this.currentGame.current?.game.now;
    if (!now) return;
    this.#inBackground((signal) => {
      const hasHint = async (): Promise<boolean> => (await this.#hints.all(signal)).length > 0;
      return this.#stuckCheck.lookFurther(now, hasHint, signal);
    });
    this.#inBackground((signal) => this.#solver.findFinish(signal));
  }

  get #isHintLit(): boolean {
    return !!this.#lesson && this.#lesson.reason !== 'wins' && !this.reviewer.review;
  }

  get #offers(): Offers {
    return offersWithout(this.#leftOut, this.profile.settings);
  }

  /** Ends whatever is on show of a feature that has just been taken away. */
  #keepToOffers(): void {
    const offers = this.#offers;
    const isGone = (feature: Feature): boolean => !offers[feature] && !!this.#snapshot?.offers[feature];
    if (isGone('solver')) this.#playback.stop();
    if (isGone('solver') || isGone('hint')) this.#withdrawQuestion();
    if (isGone('solver') || isGone('review')) this.reviewer.drop();
  }

  #keepLive(): void {
    const isWanted =
      this.currentGame.current &&
      this.#offers.solver &&
      this.profile.settings.liveVerdict &&
      this.#stuckCheck.outlook !== 'won';
    if (!isWanted) this.#solver.stopLive();
    else if (!this.#isAway && !this.#solver.analysis.isLive) {
      this.#inBackground((signal) => this.#solver.goLive(signal).then(() => true));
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
    this.reviewer.drop();
    const answer = unlessCancelled(either(this.#position.signal, this.#question.signal), question);
    this.#publish();
    return answer;
  }

  #withdrawQuestion(): void {
    this.#question.abort();
    this.#question = new AbortController();
    this.#solver.withdrawQuestion();
    this.#unlight();
  }

  #unlight(): void {
    this.#lesson = undefined;
    this.#preview.stop();
  }

  #advise(lesson: HintLine, { isHint }: { isHint: boolean }): void {
    this.#unlight();
    this.#introduction = undefined;
    this.#lesson = lesson;
    this.#publish({ type: 'advice', isHint });
  }

  #playOut(paceMs: number): void {
    this.#unlight();
    this.#playback.start(this.#solver.line, paceMs);
    this.#publish();
  }

  /** A verdict on the opening tells only that the deal is a fair one. */
  #countAsHelp(): void {
    if (this.currentGame.current?.game.now.moveCount) this.currentGame.markAssisted();
  }

  #publish(news: News = { type: 'update' }): void {
    this.currentGame.rest(this.#isAway || !!this.reviewer.review);
    this.#snapshot = this.currentGame.current && this.#takeSnapshot();
    this.#state = this.#snapshot?.state;
    for (const listener of this.#listeners) listener(news, this.#snapshot);
  }

  #adviceAt({ table }: Step, lesson: HintLine): Advice {
    const { whole } = lesson.strides[0]!;
    const isInReach = whole && typeof movesFor(table, whole, this.profile.settings) === 'object';
    return {
      ...lesson,
      lit: isInReach ? whole : firstMoveOf(lesson),
      isIntroduction: lesson === this.#introduction,
    };
  }

  #takeSnapshot(): Snapshot {
    const { outlook } = this.#stuckCheck;
    if (outlook === 'stuck') this.#solver.recordLoss();
    if (isDeadEnd(outlook)) this.currentGame.markStuck();
    const { analysis } = this.#solver;
    if ((analysis.isAsked || analysis.isLive) && analysis.verdict !== 'thinking') this.#countAsHelp();

    const current = this.currentGame.current!;
    const { clock, game, record } = current;
    const status = outlook === 'no-way-on' ? 'playing' : outlook;
    const { review } = this.reviewer;
    const step = review ? stepOnShow(review) : game.now;
    return {
      game,
      record,
      step: this.#preview.frame?.step ?? step,
      state: stateOf(current, status, this.#state),
      clock,
      outlook,
      advice: this.#lesson && this.#adviceAt(step, this.#lesson),
      previewed: this.#preview.frame?.stride,
      review,
      analysis,
      playback: this.#playback.progress,
      settings: this.profile.settings,
      offers: this.#offers,
      statistics: this.profile.statistics,
      dailies: this.profile.hasDailies ? this.profile.dailies : undefined,
      rating: this.#rating.appraise(game, {
        isDaily: this.#isInPage && !!record.day,
        isOver: this.#isInPage && outlook !== 'playing',
      }),
      replaced: this.currentGame.replaced,
      atHome: this.currentGame.atHome,
      asked: this.currentGame.asked,
    };
  }
}
