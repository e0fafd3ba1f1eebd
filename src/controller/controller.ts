import { winningLine } from '../advice/hint-line.js';
import type { Fault } from '../coach/faults.js';
import type { Game } from '../engine/game.js';
import type { Grade } from '../engine/grades.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { Verdict } from '../solver/solve.js';
import { Account } from '../storage/account.js';
import type { Backup } from '../storage/backup.js';
import type { ListedGame } from '../storage/games.js';
import { type Play, isUnaided, isUnderWay } from '../storage/play.js';
import type { DealChoice, Place } from '../storage/places.js';
import type { Settings } from '../storage/settings.js';
import type { MergePreview } from '../storage/preview-merge.js';
import type { Stores } from '../storage/stores.js';
import { Actions } from './actions.js';
import { Cancellation, either } from './cancelling.js';
import { Coaching } from './coaching.js';
import { canReview, type Command, commandsFor } from './commands.js';
import { CurrentGame } from './current-game.js';
import { isDailyPlace } from './daily.js';
import { DealRating } from './deal-rating.js';
import { type Feature, type Offers, offersWithout } from './features.js';
import { openingOf } from './game-in-play.js';
import { Habits } from './habits.js';
import { type Aside, asideOf, type Mode, Modes, stepOf } from './mode.js';
import type { Change, News } from './news.js';
import { Playback } from './playback.js';
import { type Past, Profile } from './profile.js';
import type { Reviewing } from './review.js';
import { Slicer } from './slicer.js';
import type { Snapshot } from './snapshot.js';
import { SolverQuestions } from './solver-questions.js';
import { type GameState, stateOf } from './state.js';
import { isDeadEnd, StuckCheck } from './stuck-check.js';
import { Training } from './training.js';

/** Milliseconds from one move to the next when the game plays itself. */
const PACE = { watching: 650, finishing: 200 };

type Listener = (news: News, snapshot: Snapshot | undefined) => void;

/**
 * The middle layer. Every request is one action here, which ends in one snapshot. A player's go through
 * `perform` and `carry`, and must apply to the mode. The others are a script's too, and act on the game.
 */
export class Controller {
  #actions = new Actions({ followUp: () => this.#followUp(), publish: (news) => this.#publish(news) });
  #modes = new Modes(this.#actions);
  #slicer = new Slicer(this.#actions);
  /** Cancelled when the position changes, so no answer is ever stale. */
  #position = new Cancellation();
  #stuckCheck = new StuckCheck();
  #solver = new SolverQuestions(this.#actions, this.#slicer, this.#position);
  #rating = new DealRating(this.#actions, this.#slicer, (record, grade) =>
    this.#game.note({ grade }, record),
  );
  #playback = new Playback(this.#modes, (move) => this.play(move));
  #game: CurrentGame;
  #profile: Profile;
  #coaching: Coaching;
  #habits: Habits;
  #training: Training;
  /** Hears that stored data has changed. */
  onSaved: (() => void) | undefined;
  #leftOut: readonly Feature[] = [];
  #isAway = false;
  #isDragging = false;
  #isInPage = true;
  #state: GameState | undefined;
  #snapshot: Snapshot | undefined;
  #listeners: Listener[] = [];

  /** What each command does, of those that need no dialog. */
  #deeds: Partial<Record<Command, () => unknown>> = {
    undo: () => (this.#aside ? this.#coaching.browse(-1) : this.undo() || this.reopen(this.#game.replaced!)),
    redo: () => (this.#aside ? this.#coaching.browse(1) : this.redo()),
    restart: () => this.goTo(0),
    hint: () => this.#hint(),
    preview: () => this.#coaching.preview(),
    leave: () => this.#stepOut(),
    canIWin: () => this.#ask(),
    closeAnswer: () => this.#withdrawAdvice(),
    showMove: () => this.#withSolverHelp(() => this.#coaching.light(winningLine(this.#solver.line))),
    watch: () => this.#withSolverHelp(() => this.#playOut(PACE.watching)),
    goBack: () => this.#ask(this.#searchWayBack()),
    finish: () => this.#solver.findFinish(() => this.#playOut(PACE.finishing)),
    pause: () => this.#playback.pause(),
    step: () => this.#playback.step(),
    takeOver: () => this.#modes.leave('playing-back'),
    tryIt: () => this.#coaching.tryIt(),
    showMe: () => this.#coaching.showMe(),
    playOn: () => this.#coaching.playOn(),
    back: () => this.#coaching.browse(-1),
    forward: () => this.#coaching.browse(1),
    pauseLine: () => this.#coaching.pauseLine(),
    watchHints: () => this.#coaching.watchHints(),
    learn: () => this.#training.learn(0),
    practice: () => this.practise(),
    next: () => this.#actions.run(() => this.#training.next()),
    stopTraining: () => this.#leaveAside(),
  };

  constructor(stores: Pick<Stores, 'of'>, deviceDefaults: Partial<Settings> = {}) {
    this.#game = new CurrentGame(
      stores,
      this.#actions,
      (change) => this.#follow(change),
      () => this.onSaved?.(),
    );
    this.#profile = new Profile(
      stores,
      () => this.#game.store,
      () => this.#actions.tell(),
      deviceDefaults,
    );
    this.#coaching = new Coaching({
      actions: this.#actions,
      modes: this.#modes,
      slicer: this.#slicer,
      game: this.#game,
      solver: this.#solver,
      reach: () => this.settings,
    });
    this.#habits = new Habits(this.#profile, this.#slicer);
    this.#training = new Training({
      coaching: this.#coaching,
      game: this.#game,
      habits: this.#habits,
      modes: this.#modes,
      profile: this.#profile,
      slicer: this.#slicer,
    });
  }

  /** Missing while there is no game on the table. */
  get snapshot(): Snapshot | undefined {
    return this.#snapshot;
  }

  /** The snapshot's state, with the time that has been played since. */
  get state(): GameState | undefined {
    this.#state &&= stateOf(this.#game.current!, this.#state.status, this.#state);
    return this.#state;
  }

  get settings(): Settings {
    return this.#profile.settings;
  }

  /** Resolves when there is a game on the table, even if storage fails. */
  get ready(): Promise<void> {
    return this.#game.ready;
  }

  get saved(): Promise<void> {
    return this.#game.store.saved().then(() => undefined);
  }

  /** Resolves when every search, read and save that has begun is over. Only timers may be left. */
  async settled(): Promise<void> {
    await this.#actions.settled();
    await this.saved;
    await this.#actions.settled();
  }

  /** Listeners are called in the order in which they subscribed. */
  subscribe(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Whether a command applies. If not, that is news. A preview ends for a move, which is then not made. */
  admit(command: Command): boolean {
    const { commands, mode } = this.#snapshot ?? {};
    const isEndingPreview = command === 'move' && mode?.type === 'previewing';
    if (isEndingPreview) this.#modes.leave('previewing');
    else if (commands?.get(command) === false) this.#actions.tell({ fruitless: command });
    return !isEndingPreview && !!commands?.get(command);
  }

  perform(command: Command): void {
    void this.#actions.run(() => this.admit(command) && this.#deeds[command]?.());
  }

  /** The player's own move, on the table that they see. */
  carry = (move: Move): boolean =>
    this.#actions.run(() => {
      if (!this.admit('move')) return false;
      const isExercise = this.#modes.current.type === 'exercise';
      return isExercise ? this.#coaching.attempt(move) : this.#game.play(move, this.settings);
    });

  look = (at: number, topic?: Reviewing['topic']): void =>
    this.#actions.run(() => this.#coaching.look(at, topic));
  review = (wanted: Play): Promise<void> =>
    this.#actions.run(async () => {
      if (!canReview(wanted, this.#snapshot!)) return;
      await this.#game.borrow(wanted, (game, record) => {
        const isOver = game === this.#snapshot!.game && this.#snapshot!.outlook !== 'playing';
        this.#coaching.openReview(game, record, { isOver, peeks: this.#offers.solver });
      });
    });
  practise = (fault?: Fault): Promise<void> => this.#actions.run(() => this.#training.practise(fault));
  /** Brings the player's habits up to date. It stops when they are back at the table. */
  study = (): Promise<void> =>
    this.#actions.run(async () => {
      if (this.#offers.practice) await this.#habits.study(this.#game.asked.storageKey);
    });
  backToGame = (): void => this.#actions.run(() => this.#leaveAside());

  play = (move: Move): boolean => this.#actions.run(() => this.#game.play(move, { shuffles: false }));
  undo = (): boolean => this.#actions.run(() => this.#game.undo());
  redo = (): boolean => this.#actions.run(() => this.#game.redo());
  goTo = (moveCount: number): boolean => this.#actions.run(() => this.#game.goTo(moveCount));

  open = (place: Place, link?: DealChoice): Promise<void> =>
    this.#actions.run(async () => {
      await this.#game.open(place, link);
      await this.#profile.lookForGuestGames();
    });
  close = (): void => this.#actions.run(() => this.#game.close());
  leaveLink = (): Promise<void> => this.#actions.run(() => this.#game.leaveLink());
  newGame: CurrentGame['newGame'] = (...choice) => this.#actions.run(() => this.#game.newGame(...choice));
  importGame = (game: Game): void => this.#actions.run(() => this.#game.importGame(game));
  reopen = (record: Play): Promise<void> => this.#actions.run(() => this.#game.reopen(record));

  /** Reads the player's results, and any newer play in another tab. */
  refresh = (): Promise<Past> =>
    this.#actions.run(async () => {
      const past = await this.#profile.readPast();
      void this.#slicer.run(past.history.prepare(), this.#position.signal);
      return past;
    });
  games = (): Promise<ListedGame[]> =>
    this.#actions.run(() => this.#profile.games(this.#game.asked.storageKey));
  backup = (): ReturnType<Profile['backup']> => this.#actions.run(() => this.#profile.backup());
  readBackup = (text: string): ReturnType<Profile['readBackup']> =>
    this.#actions.run(() => this.#profile.readBackup(text, this.#game.asked.storageKey));
  previewMerge = (backup: Backup): MergePreview => this.#profile.previewMerge(backup);
  /** Settles once the merge is stored, or cannot be, and says which: a player who is told that it is done may close the page. */
  merge = (backup: Backup, erased?: MergePreview['erased']): Promise<boolean> => {
    this.#actions.run(() => {
      this.#game.merge(backup, { canSeat: !this.#aside });
      if (erased) this.#profile.bringBack(erased);
    });
    return this.#game.store.saved();
  };
  /** The game's side of its player's account. A guest has none, and nor has a game that stores nothing. */
  account(): Account | undefined {
    const { store } = this.#game;
    const merge = (backup: Backup): unknown =>
      this.#snapshot && store === this.#game.store
        ? this.merge(backup)
        : store.edit({ type: 'merge', backup });
    return (store.player && store.tab && new Account(store, merge)) || undefined;
  }
  answerOfGuest = (isAdded: boolean): void => {
    const games = this.#profile.settleGuest();
    if (isAdded) void this.merge(games);
  };
  gradeOf = (record: Play): Promise<Grade | undefined> =>
    this.#actions.run(() => this.#rating.gradeOf(record));
  changeSettings = (changes: Partial<Settings>): void => this.#profile.changeSettings(changes);
  resetStatistics = (): void => this.#actions.run(() => this.#profile.resetStatistics());

  /** A hint for the game, whatever the player is looking at. */
  hint(): Promise<Move | undefined> {
    return this.#actions.run(async () => {
      this.#leaveAside();
      return this.#snapshot && this.#hint();
    });
  }

  /** A verdict for the page's script. One that is cancelled is no help. */
  solve(signal = this.#position.signal): Promise<Verdict | undefined> {
    return this.#slicer.run(this.#searchVerdict(), either(this.#position.signal, signal));
  }

  /** The features that the page has left out. */
  leaveOut(features: readonly Feature[]): void {
    this.#leftOut = features;
    this.#actions.tell();
  }

  /** The clock and the solver's playback rest while the player is not looking at the table. */
  rest(isAway: boolean): void {
    if (isAway === this.#isAway) return;
    this.#isAway = isAway;
    this.#actions.run(() => {
      this.#modes.leave('previewing');
      this.#playback.hold(isAway || this.#isDragging);
      if (isAway) return;
      this.#rating.stopListed();
      if (this.#snapshot?.outlook !== 'won') this.#habits.stop();
    });
  }

  /** Whether the player has cards in the hand, by any means. */
  hold = (isHolding: boolean): void => this.#game.hold(isHolding);

  /** During a drag every frame is needed for the cards, so searches and playback wait. */
  drag(isDragging: boolean): void {
    this.#isDragging = isDragging;
    this.#slicer.hold(isDragging);
    this.#playback.hold(isDragging || this.#isAway);
  }

  /** A game that has left the page has every search ended, and is let go by the store. */
  setInPage(isInPage: boolean): void {
    this.#isInPage = isInPage;
    this.#game.watch(isInPage);
    this.#actions.run(() => {
      this.#rating.stop();
      this.#withdrawAdvice();
      this.#solver.keepLive(false);
      this.#leaveAside();
      this.#playback.pause(true);
      this.#renewPosition();
      this.#actions.tell();
    });
  }

  get #offers(): Offers {
    return offersWithout(this.#leftOut, this.settings);
  }

  get #aside(): Aside | undefined {
    return asideOf(this.#modes.current);
  }

  /** Only a review has anything to show beneath its exercise. */
  #stepOut(): void {
    const { type, under } = this.#modes.current;
    if (type === 'previewing' || under!.type === 'reviewing') this.#leave(type);
    else this.#leaveAside();
  }

  #leaveAside(): void {
    this.#training.stop();
    this.#habits.stop();
    if (this.#aside) this.#leave(this.#aside.type);
  }

  #hint(): Promise<Move | undefined> {
    this.#playback.pause(true);
    return this.#coaching.hint();
  }

  #leave(type: Mode['type']): void {
    if (type !== 'previewing') this.#coaching.unlight();
    this.#modes.leave(type);
  }

  /** A question to the solver takes the place of any other, and of whatever is lit or playing. */
  #ask(question?: Search<void>): Promise<void> {
    this.#coaching.unlight();
    this.#modes.leave('playing-back');
    return this.#solver.ask(question);
  }

  *#searchVerdict(): Search<Verdict> {
    const verdict = yield* this.#solver.solve();
    this.#countAsHelp();
    if (verdict.outcome === 'winnable' && !this.#state!.moveCount)
      this.#game.note({ givenLine: openingOf(verdict.moves) });
    return verdict;
  }

  *#searchWayBack(): Search<void> {
    const step = yield* this.#solver.searchWayBack();
    this.#countAsHelp();
    if (step) this.goTo(step.moveCount);
    else this.#actions.tell({ fruitless: 'goBack' });
  }

  #withdrawAdvice(): void {
    this.#solver.withdraw();
    this.#coaching.unlight();
  }

  /** Taking a move from the solver is help, even before the first move. */
  #withSolverHelp(take: () => void): void {
    this.#game.markAssisted();
    take();
  }

  /** A verdict on the opening tells only that the deal is a fair one. */
  #countAsHelp(): void {
    if (this.#game.current?.game.now.moveCount) this.#game.markAssisted();
  }

  #playOut(paceMs: number): void {
    this.#coaching.unlight();
    this.#playback.start(this.#solver.line, paceMs);
  }

  /** Tells each part, in this order, that the game has changed, or else has left the table. */
  #follow(change: Change | undefined): void {
    this.#state = undefined;
    const keepsAside = !!change?.isCatchUp && !!this.#aside;
    if (!keepsAside) {
      this.#training.stop();
      this.#habits.stop();
    }
    if (change?.firstWin) void this.study();
    if (!change) this.#rating.stop();
    if (change) {
      const { game, record } = this.#game.current!;
      this.#stuckCheck.follow(change, game.now);
      if (keepsAside) this.#coaching.hints.follow(change, game);
      else this.#coaching.follow(change, game, { keepsHint: this.#offers.hint });
      this.#solver.follow(change, game.now, record);
      if (!this.#profile.past) void this.refresh();
    } else this.#coaching.unlight();
    if (!keepsAside && (!change || !this.#playback.follow(change))) this.#modes.leave('playing');
    this.#renewPosition();
  }

  /** Cancels the searches of the last position, and starts those that need no asking. */
  #renewPosition(): void {
    this.#position.cancel();
    const now = this.#isInPage && this.#game.current?.game.now;
    if (!now || now.table.stock.length) return;
    const check = this.#stuckCheck.lookFurther(now, this.#coaching.hints.all());
    void this.#slicer.run(check, this.#position.signal).then((isNews) => isNews && this.#actions.tell());
    this.#solver.findFinish();
  }

  /** Does whatever follows from where an action has left things, so that a snapshot has only to read. */
  #followUp(): void {
    if (!this.#game.current) return this.#game.rest(this.#isAway);
    const { game, record } = this.#game.current;
    const { outlook } = this.#stuckCheck;
    const offers = this.#offers;
    const isGone = (feature: Feature): boolean => !offers[feature] && !!this.#snapshot?.offers[feature];
    if (isGone('solver')) this.#modes.leave('playing');
    if (isGone('review')) this.#leave('reviewing');
    if (isGone('practice')) this.#leaveAside();
    if (offers.practice) this.#training.follow();
    if (isGone('solver') || isGone('hint')) this.#withdrawAdvice();

    this.#game.rest(this.#isAway || !!this.#aside || isDeadEnd(outlook));
    if (outlook === 'stuck') this.#solver.verdicts.recordLoss(game.now);
    if (isDeadEnd(outlook) && isUnderWay(record) && isUnaided(record) && !record.stuckUnaided)
      this.#game.note({ stuckUnaided: true });
    const isLiveWanted = offers.solver && this.settings.liveVerdict && outlook !== 'won';
    if (!isLiveWanted || !this.#isAway) this.#solver.keepLive(isLiveWanted && this.#isInPage);
    const { isAsked, isLive, verdict } = this.#solver.analysis;
    if ((isAsked || isLive) && verdict !== 'thinking') this.#countAsHelp();
    if (this.#isInPage) this.#rating.follow(game, record);
  }

  #publish(news: News): void {
    this.#snapshot = this.#game.current && this.#takeSnapshot();
    this.#state = this.#snapshot?.state;
    for (const listener of this.#listeners) listener(news, this.#snapshot);
  }

  #takeSnapshot(): Snapshot {
    const { asked, atHome, current, home, replaced } = this.#game;
    const { asksOfGuest, past, settings } = this.#profile;
    const { outlook } = this.#stuckCheck;
    const mode = this.#modes.current;
    const situation = {
      ...current!,
      mode,
      offers: this.#offers,
      outlook,
      analysis: this.#solver.analysis,
      replaced,
      isDailyOnly: isDailyPlace(home.deal, this.#leftOut),
    };
    return {
      ...situation,
      ...{ asked, asksOfGuest, atHome, home, past, settings },
      commands: commandsFor(situation),
      step: stepOf(mode) ?? current!.game.now,
      advice: this.#coaching.advice,
      state: stateOf(current!, outlook === 'no-way-on' ? 'playing' : outlook, this.#state),
      rating: this.#rating.rating,
    };
  }
}
