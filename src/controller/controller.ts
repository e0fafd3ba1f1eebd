import type { Move } from '../engine/moves.js';
import { isUnaided, isUnderWay } from '../storage/play.js';
import type { Settings } from '../storage/settings.js';
import type { Stores } from '../storage/stores.js';
import { Actions } from './actions.js';
import { Activities, activityOf, type Context } from './activity.js';
import { type ArgumentsOf, availabilityOf, type Command, type Commands } from './commands.js';
import { CurrentGame } from './current-game.js';
import type { Feature } from './features.js';
import type { Change, News } from './news.js';
import { Playing } from './playing.js';
import { Preview } from './preview.js';
import { Profile } from './profile.js';
import { Slicer } from './slicer.js';
import type { Snapshot } from './snapshot.js';
import { type GameState, stateOf } from './state.js';
import { isDeadEnd } from './stuck-check.js';

type Listener = (news: News, snapshot: Snapshot | undefined) => void;

/** Something outside the controller that takes part in every action, as the coach and the dialogs do. */
export interface Extension {
  /** Commands that apply whatever is on the table, unless the activity there has its own of that name. */
  commands?(): Commands;
  /** Hears that the game has changed. It is given nothing when the game leaves the table, or the element its page. */
  onGameChanged?(change?: Change): void;
  /** Does whatever follows from an action, before that is published. */
  afterAction?(): void;
}

/**
 * The middle layer. Every request is one action here, which ends in one snapshot. A player's requests go through
 * `run`, and must apply to what is on the table. A script acts on `game`, whatever is on show.
 */
export class Controller implements Context {
  readonly actions = new Actions({
    afterAction: () => this.#afterAction(),
    publish: (news) => this.#publish(news),
  });
  readonly activities = new Activities(this.actions);
  readonly slicer = new Slicer(this.actions);
  readonly game: CurrentGame;
  readonly profile: Profile;
  readonly playing: Playing;
  #isAway = false;
  #isDragging = false;
  #isInPage = true;
  #state: GameState | undefined;
  #snapshot: Snapshot | undefined;
  #listeners: Listener[] = [];
  #extensions: Extension[] = [];

  constructor(stores: Pick<Stores, 'of'>, deviceDefaults: Partial<Settings> = {}) {
    this.game = new CurrentGame(stores, this.actions, (change) => this.#onGameChanged(change));
    this.profile = new Profile(stores, this, deviceDefaults);
    this.playing = new Playing(this);
    this.activities.list = [this.playing];
  }

  /** Missing while there is no game on the table. */
  get snapshot(): Snapshot | undefined {
    return this.#snapshot;
  }

  /** The snapshot's state, with the time that has been played since. */
  get state(): GameState | undefined {
    this.#state &&= stateOf(this.game.current!, this.#state.status, this.#state);
    return this.#state;
  }

  /** Resolves when every search, read and save that has begun is over. Only timers may be left. */
  async settled(): Promise<void> {
    await this.actions.settled();
    await this.game.store.saved();
    await this.actions.settled();
  }

  /** Listeners are called in the order in which they subscribed. */
  subscribe(listener: Listener): void {
    this.#listeners.push(listener);
  }

  extend(extension: Extension): void {
    this.#extensions.push(extension);
  }

  /** Whether a command applies. If not, that is news. A preview ends for a move, which is then not made. */
  checkCommand(command: Command): boolean {
    const preview = command === 'move' && activityOf(this.activities.list, Preview);
    const applies = this.#snapshot?.commands.get(command);
    if (preview) this.activities.end(preview);
    else if (applies === false) this.actions.tell({ declined: command });
    return !preview && !!applies;
  }

  /** Carries out a player's command if it applies, and gives what it gave. */
  run<Name extends Command>(command: Name, ...parts: ArgumentsOf<Name>): unknown {
    return this.actions.run(() => {
      const act = this.checkCommand(command) && (this.#commands[command] as (...parts: unknown[]) => unknown);
      return act && act(...parts);
    });
  }

  /** A hint for the game, whatever the player is looking at. */
  hint(): Promise<Move | undefined> {
    return this.actions.run(async () => {
      if (this.activities.hidesGame) this.activities.backTo();
      return this.#snapshot && this.playing.showHint();
    });
  }

  /** The clock and the solver's playback rest while the player is not looking at the table. */
  setAway(isAway: boolean): void {
    if (isAway === this.#isAway) return;
    this.#isAway = isAway;
    this.actions.run(() => {
      this.activities.end(activityOf(this.activities.list, Preview));
      this.activities.setPaused(isAway || this.#isDragging);
    });
  }

  /** Whether the player is not looking at the table. */
  get isAway(): boolean {
    return this.#isAway;
  }

  /** During a drag every frame is needed for the cards, so searches and playback wait. */
  setDragging(isDragging: boolean): void {
    this.#isDragging = isDragging;
    this.slicer.setPaused(isDragging);
    this.activities.setPaused(isDragging || this.#isAway);
  }

  /** A game that has left the page has every search ended, and is let go by the store. */
  setInPage(isInPage: boolean): void {
    this.#isInPage = isInPage;
    this.game.watch(isInPage);
    this.actions.run(() => {
      this.slicer.cancelAll();
      this.#withdrawAdvice();
      if (this.activities.hidesGame) this.activities.backTo();
      this.activities.top.pause?.(true);
      this.#renewPosition();
      this.actions.tell();
    });
  }

  get isInPage(): boolean {
    return this.#isInPage;
  }

  get #commands(): Commands {
    const shared = this.#extensions.map((extension) => extension.commands?.());
    return Object.assign({}, ...shared, this.activities.top.commands) as Commands;
  }

  /** Tells each part, in this order, that the game has changed, or else has left the table. */
  #onGameChanged(change: Change | undefined): void {
    const { activities, playing } = this;
    this.#state = undefined;
    if (!change || !activities.list[1]?.outlasts(change)) activities.backTo();
    if (change) playing.follow(change);
    else playing.clearLine();
    if (change && !this.profile.past) void this.profile.refresh();
    this.#renewPosition(change);
  }

  /** Cancels the searches of the last position, and starts those that need no asking. */
  #renewPosition(change?: Change): void {
    this.playing.position.cancel();
    if (this.#isInPage && this.game.current) this.playing.checkForDeadEnd();
    for (const extension of this.#extensions) extension.onGameChanged?.(change);
  }

  #withdrawAdvice(): void {
    this.activities.end(activityOf(this.activities.list, Preview));
    for (const activity of this.activities.list) activity.clearLine();
  }

  /** Does whatever follows from where an action has left things, so that a snapshot has only to read. */
  #afterAction(): void {
    const { activities, game, playing, profile } = this;
    const play = game.current?.play;
    const isGone = (feature?: Feature): boolean =>
      !!feature && !profile.offers[feature] && !!this.#snapshot?.offers[feature];
    activities.end(activities.list.find(({ feature }) => isGone(feature)));
    if (isGone('solver') || isGone('hint')) this.#withdrawAdvice();
    game.pauseClock(this.#isAway || activities.hidesGame || isDeadEnd(playing.outlook));
    if (play && isDeadEnd(playing.outlook) && isUnderWay(play) && isUnaided(play) && !play.stuckUnaided)
      game.updatePlay({ stuckUnaided: true });
    for (const extension of this.#extensions) extension.afterAction?.();
  }

  #publish(news: News): void {
    this.#snapshot = this.game.current && this.#takeSnapshot();
    this.#state = this.#snapshot?.state;
    for (const listener of this.#listeners) {
      try {
        listener(news, this.#snapshot);
      } catch (error) {
        reportError(error);
      }
    }
  }

  #takeSnapshot(): Snapshot {
    const { place, current, home, replaced } = this.game;
    const { offersGuestGames, isDailyOnly, offers, past, settings } = this.profile;
    const { hidesGame, list, top } = this.activities;
    const { outlook } = this.playing;
    return {
      ...current!,
      ...{
        place,
        home,
        replaced,
        offersGuestGames,
        isDailyOnly,
        offers,
        past,
        settings,
        hidesGame,
        outlook,
      },
      activities: list,
      step: top.step,
      advice: top.advice,
      warnings: top.warnings,
      commands: availabilityOf(this.#commands, offers, hidesGame),
      state: stateOf(current!, outlook === 'no-way-on' ? 'playing' : outlook, this.#state),
    };
  }
}
