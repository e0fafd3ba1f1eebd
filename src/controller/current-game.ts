import { movesFor, type Reach } from '../advice/reach.js';
import { advance, type Game, goTo } from '../engine/game.js';
import { MOST_MOVES } from '../engine/game-text.js';
import type { Move } from '../engine/moves.js';
import type { Backup } from '../storage/backup.js';
import {
  canStillCount,
  gameKey,
  type GameRecord,
  isAtStake,
  isUnaided,
  isUnderWay,
  newRecord,
  standingOf,
} from '../storage/game-record.js';
import type { Store } from '../storage/store.js';
import { type DealChoice, gameAt, nameOf, type Place, bookmarkKey } from '../storage/places.js';
import type { Records } from '../storage/records.js';
import { dealRecord, type Occasion } from '../storage/open-game.js';
import { SETTINGS } from '../storage/settings.js';
import { STATISTICS } from '../storage/statistics.js';
import { StoreLink } from './store-link.js';
import { thisOccasion } from './dealing.js';
import { type GameInPlay, gameOf, importedFacts, inPlay, recordAfter, timed } from './game-in-play.js';
import { countAfter, countBefore, outcomeBetween, shufflesAfter } from './stack-move-spans.js';
import type { Change, Objection, GameNews } from './snapshot.js';

/** How long a slow read may hold a table back. */
const SLOW_READ_MS = 700;

function soonAfter(read: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, SLOW_READ_MS);
    void read.then(resolve).then(() => clearTimeout(timer));
  });
}

/** Owns the game on the table: which one it is, each change to it, and its following of other tabs. */
export class CurrentGame {
  #storeLink: StoreLink;
  /** The element's own place, and the link that has been followed from there, if any. */
  #home: Place | undefined;
  #link: Place | undefined;
  #current: GameInPlay | undefined;
  /** The opening or the choice of game that is waiting for a read. Anything later takes its place. */
  #awaited: Occasion | undefined;
  #lastRead: Occasion | undefined;
  #isResting = false;
  #becomeReady!: () => void;
  #ready = this.#nextGame();

  constructor(
    stored: Store,
    private readonly tell: (news: GameNews) => void,
  ) {
    this.#storeLink = new StoreLink(stored, {
      read: (records) => this.#read(records),
      onChange: (source) => this.#catchUp(source),
      onNews: (news) => tell({ type: 'storage', news }),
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

  get saved(): Promise<void> {
    return this.#storeLink.saved();
  }

  /** The game that New has just replaced, which can still be had back. */
  get replaced(): GameRecord | undefined {
    const record = gameAt(this.store, this.#place, 'replaced');
    return record && isAtStake(record) && record.id !== this.#current?.record.id ? record : undefined;
  }

  /** The player's own game, while a link's is on the table. */
  get atHome(): GameRecord | undefined {
    const record = this.#link && gameAt(this.store, this.#home!);
    return record && isUnderWay(record) && record.id !== this.#current?.record.id ? record : undefined;
  }

  /** What the page or a link has asked for. */
  get asked(): DealChoice {
    return this.#place;
  }

  /** Takes the game off the table, and makes `ready` wait for the next. */
  close(): void {
    this.#awaited = undefined;
    if (!this.#current) return;
    this.#saveTime();
    this.#current = undefined;
    this.#ready = this.#nextGame();
    this.tell({ type: 'close' });
  }

  /** Resumes the game of a place, or of a link followed from there. */
  open(place: Place, link?: DealChoice): Promise<void> {
    this.close();
    this.#home = place;
    this.#link = link && { ...link, storageKey: place.storageKey, isLink: true };
    this.#storeLink.use(place.storageKey);
    const occasion = (this.#awaited = thisOccasion());
    this.#storeLink.edit({ type: 'open', place: this.#place, occasion });
    const read = this.store.sync(() => {
      this.#lastRead = occasion;
    });
    void soonAfter(read).then(() => {
      if (this.#awaited === occasion) this.#finishOpening();
    });
    return this.#ready;
  }

  leaveLink(): Promise<void> {
    this.#goHome();
    return this.open(this.#home!);
  }

  /** Looks for newer play in another tab. */
  refresh(): void {
    if (this.#current) void this.store.refresh();
  }

  watch(isWatching: boolean): void {
    this.#storeLink.watch(isWatching);
  }

  rest(isResting: boolean): void {
    if (isResting === this.#isResting) return;
    this.#isResting = isResting;
    if (!this.#current) return;
    this.#saveTime();
    this.#current = inPlay(this.#current.game, timed(this.#current), { isResting });
  }

  /** Plays a move, or a shuffle as one change. */
  play(request: Move, reach: Reach): boolean {
    if (!this.#current) return false;
    const { game: before, record } = this.#current;
    let moves: readonly Move[] | Objection = movesFor(before.now.table, request, reach);
    if (typeof moves === 'object' && before.now.moveCount + moves.length > MOST_MOVES) moves = 'too-long';
    if (typeof moves === 'string') {
      this.tell({ type: 'refusal', move: request, reason: moves });
      return false;
    }
    const game = moves.reduce((game, move) => advance(game, move) as Game, before);
    const outcome = outcomeBetween(before.now, game.now);
    this.#proceed(game, { cause: 'move', outcome }, { shuffles: shufflesAfter(record, moves.length) });
    return true;
  }

  undo(): boolean {
    return !!this.#current && this.goTo(countBefore(this.#current.record));
  }

  redo(): boolean {
    return !!this.#current && this.goTo(countAfter(this.#current.record));
  }

  /** Undoes or redoes until `moveCount` moves stand. */
  goTo(moveCount: number): boolean {
    const game = this.#current && goTo(this.#current.game, moveCount);
    if (!game) return false;
    const { game: before, record } = this.#current!;
    const undone = moveCount === countBefore(record) && outcomeBetween(game.now, before.now);
    const redone = moveCount === countAfter(record) && outcomeBetween(before.now, game.now);
    if (undone) this.#proceed(game, { cause: 'undo', outcome: undone });
    else this.#proceed(game, redone ? { cause: 'move', outcome: redone } : { cause: 'jump' });
    return true;
  }

  /** The middle layer notes these three before it takes a snapshot, so they have no news of their own. */
  markAssisted(): void {
    const record = this.#current && timed(this.#current);
    if (record && !record.assisted && !record.win) this.#amend({ ...record, assisted: true });
  }

  markStuck(): void {
    const record = timed(this.#current!);
    if (isUnderWay(record) && isUnaided(record) && !record.stuckUnaided)
      this.#amend({ ...record, stuckUnaided: true });
  }

  countHint(): void {
    const record = timed(this.#current!);
    this.#amend({ ...record, hints: record.hints + 1 });
  }

  /** A daily that has been begun goes on. Any other choice is dealt afresh. Unless it is given up, the last game waits. */
  async newGame(choice: DealChoice, { isGivingUp = true } = {}): Promise<void> {
    const occasion = thisOccasion();
    const { storageKey } = this.#home!;
    const record = dealRecord(this.store, { ...choice, storageKey }, occasion, this.#current!.record.deal);
    if (record.day && !(await this.#isStillWanted(record, occasion))) return;
    this.#seat(record, occasion, { isGivingUp });
  }

  importGame(game: Game): void {
    const record = newRecord({ storageKey: this.#home!.storageKey, ...importedFacts(game) });
    this.#seat(record, thisOccasion(), { isGivingUp: true, game });
  }

  /** Puts one of the player's games back on the table. The one that it takes the place of waits. */
  async reopen(record: GameRecord): Promise<void> {
    const occasion = thisOccasion();
    if (!(await this.#isStillWanted(record, occasion))) return;
    // A game that proves to be damaged has been set aside, and the player told.
    if (this.store.get(gameKey(record))) this.#seat(record, occasion, { isGivingUp: false });
  }

  /** Reads one of the player's games for a review, which is help to any that can still count. */
  async borrow(wanted: GameRecord): Promise<Pick<GameInPlay, 'game' | 'record'> | undefined> {
    if (wanted.id === this.#current?.record.id) {
      if (canStillCount(wanted)) this.markAssisted();
      return this.#current;
    }
    const found = (await this.#isStillWanted(wanted, thisOccasion())) && this.store.get(gameKey(wanted));
    if (!found) return undefined;
    const record = canStillCount(found) ? { ...found, assisted: true } : found;
    if (record !== found) this.#save(found, record);
    return { game: gameOf(record), record };
  }

  async restore(backup: Backup): Promise<void> {
    const occasion = thisOccasion();
    if (!(await this.#isStillWanted(backup.games[0], occasion))) return;
    this.#saveTime();
    this.#goHome();
    this.#storeLink.edit({ type: 'restore', backup, place: this.#place, occasion }, () => this.#showPlace());
  }

  get #place(): Place {
    return this.#link ?? this.#home!;
  }

  #nextGame(): Promise<void> {
    return new Promise((resolve) => {
      this.#becomeReady = resolve;
    });
  }

  #read(records: Records): void {
    records.get(SETTINGS);
    records.get(STATISTICS);
    for (const place of [this.#home, this.#link]) {
      if (place) for (const which of ['game', 'replaced'] as const) gameAt(records, place, which);
    }
    if (this.#current) records.get(gameKey(this.#current.record));
  }

  #goHome(): void {
    if (!this.#link) return;
    this.#link = undefined;
    this.tell({ type: 'link-left' });
  }

  #finishOpening(): void {
    this.#showPlace(this.#awaited);
    this.#storeLink.checkSaving();
  }

  /** Reads a game's record. Resolves to false if the player has chosen something else meanwhile. */
  async #isStillWanted(record: GameRecord, occasion: Occasion): Promise<boolean> {
    this.#awaited = occasion;
    await soonAfter(this.store.sync((records) => records.get(gameKey(record))));
    return this.#awaited === occasion;
  }

  #seat(
    record: GameRecord,
    occasion: Occasion,
    { isGivingUp, game }: { isGivingUp: boolean; game?: Game },
  ): void {
    this.#saveTime();
    const leaving = this.#current!.record;
    const replaces = isGivingUp && isAtStake(leaving) ? leaving.id : undefined;
    this.#goHome();
    this.#storeLink.edit({ type: 'seat', place: this.#place, record, replaces, occasion }, () =>
      this.#showPlace(game ? undefined : occasion, game),
    );
  }

  /** Shows the place's game. It is a new one if it was dealt on this occasion. */
  #showPlace(occasion?: Occasion, game?: Game): void {
    const isFresh = !!occasion && this.store.get(bookmarkKey(nameOf(this.#place)))?.dealtBy === occasion.id;
    const record = gameAt(this.store, this.#place)!;
    this.#awaited = undefined;
    this.#show(game ?? gameOf(record), record, { cause: isFresh ? 'new' : 'load' });
  }

  #show(game: Game, record: GameRecord, change: Omit<Change, 'type'>): void {
    this.#current = inPlay(game, record, { isResting: this.#isResting });
    this.#becomeReady();
    this.tell({ type: 'change', ...change });
  }

  #proceed(game: Game, change: Omit<Change, 'type'>, facts?: Partial<GameRecord>): void {
    const before = this.#current!;
    const record = { ...recordAfter(before, game), ...facts };
    const firstWin = !!record.win && !before.record.win;
    this.#save(before.record, record, {
      place: this.#place,
      follow: () => this.#show(game, record, { ...change, firstWin }),
    });
  }

  #saveTime(): void {
    const record = timed(this.#current!);
    if (record.time !== this.#current!.record.time) this.#amend(record);
  }

  #amend(record: GameRecord): void {
    const follow = (): void => {
      this.#current = { ...this.#current!, record };
    };
    this.#save(this.#current!.record, record, { follow });
  }

  #save(
    before: GameRecord,
    record: GameRecord,
    { place, follow }: { place?: Place; follow?: () => void } = {},
  ): void {
    const basedOn = { text: before.text, standing: standingOf(before) };
    this.#storeLink.edit({ type: 'save', record, basedOn, place, writer: this.store.writer }, follow);
  }

  /** A table keeps its game while that is under way. After that it shows whatever its place has come to. */
  #catchUp(source: 'page' | 'storage'): void {
    const current = this.#current;
    if (!current) {
      // The table comes before any news of storage, which the page is told along with the state.
      const isAnswered = this.#awaited === this.#lastRead || this.store.isFailing;
      if (this.#awaited && source === 'storage' && isAnswered) this.#finishOpening();
      return;
    }
    const own = this.store.get(gameKey(current.record)) ?? current.record;
    const record = isUnderWay(own) ? own : (gameAt(this.store, this.#place) ?? own);
    if (record.id === own.id && record.text === current.record.text) {
      const time = Math.max(record.time, timed(current).time);
      this.#current = {
        ...inPlay(current.game, { ...record, time }, { isResting: this.#isResting }),
        record,
      };
      return this.tell({ type: 'update' });
    }
    this.#show(gameOf(record), record, { cause: 'load' });
    if (source === 'storage' && (record.id === own.id || own.begun))
      this.tell({ type: 'storage', news: 'overtaken' });
  }
}
