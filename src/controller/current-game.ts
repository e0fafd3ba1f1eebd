import { movesFor, type Reach } from '../advice/reach.js';
import { advance, type Game, goTo } from '../engine/game.js';
import { MOST_MOVES } from '../engine/game-text.js';
import { advanceInOneGo, countAfter, countBefore, outcomeBetween } from '../engine/history.js';
import type { Move } from '../engine/moves.js';
import { unlessFirstVisit } from '../storage/database.js';
import type { Backup } from '../storage/backup.js';
import { type Edit, placeChosenBy } from '../storage/edits.js';
import { currentPlay, findPlay, isGivenUp, playsOf } from '../storage/game-records.js';
import { dealPlay, type DealContext } from '../storage/open-game.js';
import { bookmarkKey, type DealChoice, nameOf, type Place, playAt } from '../storage/places.js';
import {
  gameIdOf,
  gameOf,
  isAtStake,
  isFinished,
  isUnderWay,
  isUntouched,
  type Play,
} from '../storage/play.js';
import type { Readable } from '../storage/records.js';
import { ownPlay } from '../storage/saving.js';
import { chosenIn } from '../storage/settings.js';
import type { Store } from '../storage/store.js';
import { StoreLink } from '../storage/store-link.js';
import type { Stores } from '../storage/stores.js';
import type { Actions } from './actions.js';
import { isRunning } from './clock.js';
import { currentDealContext, today } from './dealing.js';
import { type GameInPlay, importedPlay, inPlay, playAfter, timed } from './game-in-play.js';
import type { Change, MoveProblem } from './news.js';

/** Owns the game on the table: which one it is, each change to it, and its following of other tabs. */
export class CurrentGame {
  /** Hears that stored data has changed. */
  onSaved: (() => void) | undefined;
  #storeLink: StoreLink;
  /** The element's own place, and the link that has been followed from there, if any. */
  #home: Place | undefined;
  #link: Place | undefined;
  #current: GameInPlay | undefined;
  /** Goes up each time that a game is asked for. A read that ends after the next request is not acted on. */
  #requests = 0;
  #isOpen = false;
  #isResting = false;
  /** While cards are in the player's hand, the table catches up with nothing. */
  #hand: 'empty' | 'full' | 'behind' = 'empty';
  #becomeReady!: () => void;
  #ready = this.#nextGame();

  /** `onChange` is given nothing when the game leaves the table. */
  constructor(
    stores: Pick<Stores, 'of'>,
    private readonly actions: Actions,
    private readonly onChange: (change: Change | undefined) => void,
  ) {
    this.#storeLink = new StoreLink(stores, {
      read: (records) => this.#read(records),
      changed: (edit) => actions.run(() => this.#catchUp(edit)),
      saved: () => this.onSaved?.(),
      // A game that has been closed for another player's must not open the last one's again.
      forgotten: () => this.#isOpen && void this.open(this.#home!, this.#link),
    });
  }

  /** Missing until a place has opened. */
  get current(): GameInPlay | undefined {
    return this.#current;
  }

  get store(): Store {
    return this.#storeLink.store;
  }

  /** Resolves when there is a game on the table, even if storage fails. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  /** The game that New has just replaced, or that storage gave too late, which can still be had back. */
  get replaced(): Play | undefined {
    const own = this.#current!.play;
    const games = [
      playAt(this.store, this.place, 'replaced'),
      own.begun ? undefined : playAt(this.store, this.place),
    ];
    return games.find((play) => play && isAtStake(play) && gameIdOf(play) !== gameIdOf(own));
  }

  /** The player's own game, while a link's is on the table. */
  get homeGame(): Play | undefined {
    const play = this.#link && playAt(this.store, this.#home!);
    return play && isUnderWay(play) && play.id !== this.#current?.play.id ? play : undefined;
  }

  /** What the page has asked for. */
  get home(): Place {
    return this.#home!;
  }

  /** What the page or a link has asked for. */
  get place(): Place {
    return this.#link ?? this.#home!;
  }

  /** Takes the game off the table, and makes `ready` wait for the next. */
  close(): void {
    this.actions.run(() => {
      this.#requests++;
      this.#isOpen = false;
      if (!this.#current) return;
      this.#saveTime();
      this.#current = undefined;
      this.#ready = this.#nextGame();
      this.onChange(undefined);
      this.actions.tell({ closed: true });
    });
  }

  /** Resumes the game of a place, or of a link followed from there. */
  open(place: Place, link?: DealChoice): Promise<void> {
    return this.actions.run(() => {
      const dealContext = currentDealContext();
      this.close();
      this.#isOpen = true;
      this.#home = place;
      this.#link = link && { ...link, storageKey: place.storageKey, isLink: true };
      if (this.#storeLink.use(place.storageKey, place.player ?? '')) this.actions.tell({ otherPlayer: true });
      this.#storeLink.edit({
        type: 'open',
        place: this.place,
        dealContext,
        inTab: this.store.tab?.recall(this.place),
      });
      return this.#afterReading(undefined, () => {
        this.#showPlace(dealContext);
        this.#tellOfStorage();
      });
    });
  }

  leaveLink(): Promise<void> {
    return this.actions.run(() => {
      this.#goHome();
      return this.open(this.#home!);
    });
  }

  watch(isWatching: boolean): void {
    this.#storeLink.watch(isWatching);
  }

  pauseClock(isResting: boolean): void {
    if (isResting === this.#isResting) return;
    this.#isResting = isResting;
    if (!this.#current) return;
    this.#saveTime();
    this.#current = inPlay(this.#current.game, timed(this.#current), { isResting });
    if (isRunning(this.#current.clock)) this.actions.tell();
  }

  setHoldingCards(isHolding: boolean): void {
    // The cards are put down first, in the same turn.
    if (!isHolding && this.#hand === 'behind') queueMicrotask(() => this.actions.run(() => this.#catchUp()));
    this.#hand = isHolding ? 'full' : 'empty';
  }

  /** Plays a move, or a stack move as one change. */
  play(move: Move, reach: Reach = { shuffles: false }): boolean {
    if (!this.#current) return false;
    const before = this.#current.game;
    let moves: readonly Move[] | MoveProblem = movesFor(before.now.table, move, reach);
    if (typeof moves === 'object' && before.now.moveCount + moves.length > MOST_MOVES) moves = 'too-long';
    if (typeof moves === 'string') {
      this.actions.tell({ refusal: { move, reason: moves } });
      return false;
    }
    const game = advanceInOneGo(before, moves);
    this.#proceed(game, { cause: 'move', outcome: outcomeBetween(before.now, game.now) });
    return true;
  }

  undo(): boolean {
    return !!this.#current && this.goTo(countBefore(this.#current.game));
  }

  redo(): boolean {
    return !!this.#current && this.goTo(countAfter(this.#current.game));
  }

  /** Undoes or redoes until `moveCount` moves stand. */
  goTo(moveCount: number): boolean {
    const before = this.#current?.game;
    const game = before && goTo(before, moveCount);
    if (!game) return false;
    const undone = moveCount === countBefore(before) && outcomeBetween(game.now, before.now);
    const redone = moveCount === countAfter(before) && outcomeBetween(before.now, game.now);
    if (undone) this.#proceed(game, { cause: 'undo', outcome: undone });
    else this.#proceed(game, redone ? { cause: 'move', outcome: redone } : { cause: 'jump' });
    return true;
  }

  /** Notes a fact about the game on the table, or about one that is being reviewed. */
  updatePlay(facts: Partial<Play>, { id } = this.#current!.play): void {
    this.actions.run(() => {
      const stored = currentPlay(this.store, id);
      const isOnTable = [id, stored?.id].includes(this.#current!.play.id);
      const before = isOnTable ? timed(this.#current!) : stored;
      if (!before) return;
      const play = { ...ownPlay(this.store, before, this.store.tabId), ...facts };
      if (isOnTable) this.#current = { ...this.#current!, play };
      this.#save(play, play.edits);
      this.actions.tell();
    });
  }

  isAssisted({ id }: Play): boolean {
    return !!currentPlay(this.store, id)?.assisted;
  }

  markAssisted(play = this.#current!.play): void {
    if (!play.assisted && !play.win) this.updatePlay({ assisted: true }, play);
  }

  /** A daily that has been begun goes on. Any other choice is dealt afresh. Unless it is given up, the last game waits. */
  async newGame(choice: DealChoice, { isGivingUp = true } = {}): Promise<void> {
    const dealContext = currentDealContext();
    const { storageKey } = this.#home!;
    const play = dealPlay(this.store, { ...choice, storageKey }, dealContext, this.#current!.play.deal);
    const seat = (): void => this.#seat(play, { isGivingUp, dealContext });
    return play.day ? this.#afterReading(play, seat) : seat();
  }

  importGame(game: Game, { isGivingUp = true } = {}): void {
    this.#seat(importedPlay(game, this.#home!.storageKey), {
      isGivingUp,
      game,
    });
  }

  /** Puts one of the player's games back on the table. The one that it takes the place of waits. */
  reopen(play: Play): Promise<void> {
    // A game that proves to be damaged has been set aside, and the player told.
    return this.#afterReading(
      play,
      (found) => found && gameOf(found) && this.#seat(found, { isGivingUp: false }),
    );
  }

  /** Reads one of the player's games for a review. */
  async loadForReview(wanted: Play, use: (game: Game, play: Play) => void): Promise<void> {
    const { game, play } = this.#current!;
    if (wanted.id === play.id) use(game, play);
    else
      await this.#afterReading(wanted, (found) => {
        const game = found && gameOf(found);
        if (game) use(game, found);
      });
  }

  /** Takes a reviewed game back to `at` moves, and plays some more. A finished one stays as it is, and a copy goes on. */
  playOn({ at, game, play }: { at: number; game: Game; play: Play }, moves: readonly Move[]): void {
    const back = goTo(game, at) ?? game;
    const onward = moves.reduce((game, move) => advance(game, move) as Game, back);
    if (isFinished(play)) return this.importGame(onward, { isGivingUp: false });
    const cause = currentPlay(this.store, play.id)?.id === this.#current!.play.id ? 'jump' : 'load';
    if (cause === 'load') this.#seat(play, { isGivingUp: false });
    // Another tab may have played on in it since.
    if (onward === game || this.#current!.play.text !== play.text) return;
    this.markAssisted();
    for (const next of new Set([back, onward])) this.#proceed(next, { cause });
  }

  /** `canSeat` lets a game that is under way elsewhere come to a table on which nothing has been played. */
  merge(backup: Backup, { canSeat }: { canSeat: boolean }): void {
    const { play } = this.#current!;
    const isFree = canSeat && this.#hand === 'empty' && isUntouched(play) && !play.hints;
    const there = playAt(this.store, this.place);
    this.#storeLink.edit({ type: 'merge', backup, here: isFree ? this.place : undefined });
    if (isFree && playAt(this.store, this.place)?.id !== there?.id) this.#showPlace();
    else this.#catchUp();
  }

  #nextGame(): Promise<void> {
    return new Promise((resolve) => (this.#becomeReady = resolve));
  }

  #read(records: Readable): void {
    chosenIn(records);
    for (const place of [this.#home, this.#link]) {
      if (place) for (const which of ['play', 'replaced'] as const) playAt(records, place, which);
    }
    if (this.#current) playsOf(records, gameIdOf(this.#current.play));
  }

  #goHome(): void {
    if (this.#link) this.actions.tell({ leftLink: true });
    this.#link = undefined;
  }

  /** Waits for storage, and for a game's record from it. Nothing is done if the player has chosen otherwise meanwhile. */
  #afterReading(play: Play | undefined, act: (found?: Play) => void): Promise<void> {
    return this.actions.run(async () => {
      const read = (records: Readable): Play | undefined => play && currentPlay(records, play.id);
      const request = ++this.#requests;
      await unlessFirstVisit(this.store.sync(read));
      if (request === this.#requests) this.actions.run(() => act(read(this.store)));
    });
  }

  #seat(
    play: Play,
    {
      isGivingUp,
      game,
      dealContext = currentDealContext(),
    }: { isGivingUp: boolean; game?: Game; dealContext?: DealContext },
  ): void {
    this.actions.run(() => {
      this.#saveTime();
      const leaving = this.#current!.play;
      const replaces = isGivingUp && isAtStake(leaving) ? leaving.id : undefined;
      this.#goHome();
      this.#storeLink.edit({ type: 'seat', place: this.place, play: play, replaces, dealContext });
      this.#showPlace(game ? undefined : dealContext, game);
    });
  }

  /** Shows the place's game. It is a new one if it was dealt just now. */
  #showPlace(dealContext?: DealContext, game?: Game): void {
    const isFresh =
      !!dealContext && this.store.get(bookmarkKey(nameOf(this.place)))?.dealtBy === dealContext.id;
    const play = playAt(this.store, this.place)!;
    this.#requests++;
    this.#show(game ?? gameOf(play)!, play, { cause: isFresh ? 'new' : 'load' });
  }

  #show(game: Game, play: Play, change: Change): void {
    const last = this.#current?.play;
    // A game that was dealt while storage did not answer must not hide the saved one at a reload.
    if ((play.id !== last?.id || play.begun !== last.begun) && !this.store.isFailing)
      this.store.tab?.remember(
        this.place,
        play,
        this.store.get(bookmarkKey(nameOf(this.place)))?.day ?? today(),
      );
    this.#current = inPlay(game, play, { isResting: this.#isResting });
    this.#becomeReady();
    this.onChange(change);
    this.actions.tell({ change });
  }

  #proceed(game: Game, change: Change): void {
    this.actions.run(() => {
      const before = this.#current!;
      const { tabId } = this.store;
      const own = ownPlay(this.store, playAfter(before, game), tabId);
      const { storageKey } = this.place;
      const play = { ...own, edits: own.edits + 1, writer: tabId, storageKey, place: nameOf(this.place) };
      this.#show(game, play, { ...change, firstWin: !!play.win && !before.play.win });
      this.#save(play, own.edits);
    });
  }

  #save(play: Play, since: number): void {
    const version = (findPlay(this.store, play.id)?.version ?? 0) + 1;
    this.#storeLink.edit({ type: 'save', play: { ...play, version }, since });
  }

  /** Only looking at another browser's play does not begin a play of this one's. */
  #saveTime(): void {
    if (isRunning(this.#current!.clock) && this.#current!.play.writer) this.updatePlay({});
  }

  #tellOfStorage(...more: 'overtaken'[]): void {
    const storage = [...this.#storeLink.takeNews(), ...more];
    this.actions.tell(storage.length ? { storage } : {});
  }

  /**
   * A table keeps its game, and catches up with play in it elsewhere. It goes on to its place's next game only
   * if its own has been given up elsewhere, or if another element on the page has chosen one.
   */
  #catchUp(edit?: Edit): void {
    const current = this.#current;
    // The table comes before any news of storage, which the page is told along with the state.
    if (!current) return;
    const own = currentPlay(this.store, current.play.id) ?? current.play;
    const isChosenHere = !!edit && placeChosenBy(edit) === nameOf(this.place);
    const goesOn = (!current.play.loss && isGivenUp(this.store, own)) || (isChosenHere && !isUnderWay(own));
    const play = (goesOn && playAt(this.store, this.place)) || own;
    if (gameIdOf(play) === gameIdOf(own) && play.text === current.play.text) {
      const time = Math.max(play.time, timed(current).time);
      this.#current = {
        ...inPlay(current.game, { ...play, time }, { isResting: this.#isResting }),
        play,
      };
    } else if (this.#hand !== 'empty') this.#hand = 'behind';
    else {
      this.#show(gameOf(play)!, play, { cause: 'load', isCatchUp: true });
      if (!edit && current.play.begun) return this.#tellOfStorage('overtaken');
    }
    this.#tellOfStorage();
  }
}
