import { advance, type Game, goTo } from '../engine/game.js';
import { MOST_MOVES } from '../engine/game-text.js';
import type { Move, Outcome, Refusal } from '../engine/moves.js';
import { isWon } from '../engine/table.js';
import type { Backup } from '../storage/backup.js';
import { type GameRecord, isUnderWay, newRecord } from '../storage/game-record.js';
import { Keeper, type StorageNews } from '../storage/keeper.js';
import type { Settings } from '../storage/settings.js';
import type { Games, Slot } from '../storage/slot.js';
import { NO_STATISTICS, type Statistics, type Tally, tallyOf } from '../storage/statistics.js';
import { Clock } from './clock.js';
import { type DealChoice, dealRecord, type Place, slotAt, slotOfLink } from './dealing.js';
import { Emitter } from './emitter.js';
import { type GameState, stateOf } from './state.js';

/** How long a slow first read may hold the table back. */
const FIRST_READ_MS = 700;

export interface Change {
  /** `new` is a fresh deal, `load` a game from storage or text, `jump` several undos or redos at once. */
  cause: 'new' | 'load' | 'move' | 'undo' | 'jump';
  game: Game;
  state: GameState;
  /** What the move did that was played, redone or undone. */
  outcome?: Outcome | undefined;
  firstWin?: boolean;
}

interface Events {
  change: Change;
  refusal: { move: Move; reason: Refusal | 'too-long' };
  /** Something other than the table has changed: settings, statistics, the clock or a waiting game. */
  update: undefined;
  storage: StorageNews | 'overtaken';
  linkLeft: undefined;
}

/** The game in progress. Every way of playing ends in a call here, and every change is announced from here. */
export class Controller extends Emitter<Events> {
  readonly clock = new Clock();
  #keeper = new Keeper({
    read: (slot, result) => slot === this.#slot && this.#takeStored(result),
    news: (news) => {
      this.#showSlot();
      this.emit('storage', news);
    },
  });
  #slot: Slot | undefined;
  /** Slots that were left before storage had taken them. */
  #unsaved: Slot[] = [];
  /** The player's own place, while a link's deal is on the table. */
  #home: Place | undefined;
  #shown: { record: GameRecord; state: GameState } | undefined;
  #firstRead: { timer: ReturnType<typeof setTimeout>; done: () => void } | undefined;
  #resting = false;

  /** Like `state`, missing until a slot has opened. */
  get record(): GameRecord | undefined {
    return this.#shown?.record;
  }

  get state(): GameState | undefined {
    return this.#shown?.state;
  }

  get waiting(): GameRecord | undefined {
    return this.#slot?.games[1];
  }

  get isOnLink(): boolean {
    return !!this.#home;
  }

  get settings(): Settings {
    return this.#keeper.settings;
  }

  get statistics(): Statistics {
    return this.#slot ? this.#keeper.statisticsWith(this.#slot) : NO_STATISTICS;
  }

  /** The clock and the solver's playback rest while the player is not looking at the table. */
  get resting(): boolean {
    return this.#resting;
  }

  set resting(resting: boolean) {
    this.#resting = resting;
    this.#setClock(this.clock.time);
    this.emit('update');
  }

  /** Resumes the game of a place, or of a link followed from there. Resolves even when storage fails. */
  open(place: Place, link?: DealChoice): Promise<void> {
    this.#home = link && place;
    return this.#enter(link ? slotOfLink(place.storageKey, link) : slotAt(place));
  }

  leaveLink(): Promise<void> {
    return this.#enter(this.#goHome());
  }

  /** Looks for newer play in another tab. */
  refresh(): void {
    if (this.#slot) this.#keeper.sync(this.#slot);
  }

  play(move: Move): boolean {
    const before = this.record?.game;
    if (!before) return false;
    const game = before.now.moveCount < MOST_MOVES ? advance(before, move) : 'too-long';
    if (typeof game !== 'string') return this.#proceed(game, 'move', game.now.outcome);
    this.emit('refusal', { move, reason: game });
    return false;
  }

  undo(): boolean {
    return !!this.state && this.goTo(this.state.moveCount - 1);
  }

  redo(): boolean {
    return !!this.state && this.goTo(this.state.moveCount + 1);
  }

  /** Undoes or redoes until `moveCount` moves stand. A restart goes to 0. */
  goTo(moveCount: number): boolean {
    const before = this.record?.game;
    const game = before && goTo(before, moveCount);
    if (!game) return false;
    if (game.now.before === before.now) return this.#proceed(game, 'move', game.now.outcome);
    if (before.now.before === game.now) return this.#proceed(game, 'undo', before.now.outcome);
    return this.#proceed(game, 'jump');
  }

  newGame(choice: DealChoice): void {
    this.#replace(dealRecord(choice), 'new');
  }

  importGame(game: Game): void {
    this.#replace(
      newRecord(game, { imported: true, begun: game.moves.length > 0, won: isWon(game.now.table) }),
      'load',
    );
  }

  /** Swaps the game on the table for the one that is waiting. */
  resumeWaiting(): void {
    const [, waiting, ...others] = this.#slot!.games;
    if (!waiting) return;
    this.#store([waiting, ...others, ...[this.#timed()].filter(isUnderWay)]);
    this.#show('load');
  }

  giveUpWaiting(): void {
    const [record, waiting, ...others] = this.#slot!.games;
    if (!waiting) return;
    this.#tally('lost', waiting);
    this.#store([record, ...others]);
    this.emit('update');
  }

  markAssisted(): void {
    if (!this.record || this.record.assisted || this.record.won) return;
    this.#amend({ ...this.#timed(), assisted: true });
    this.#shown!.record = this.#slot!.games[0];
    this.emit('update');
  }

  changeSettings(changes: Partial<Settings>): void {
    this.#keeper.changeSettings(changes);
    this.refresh();
    this.emit('update');
  }

  replaceStatistics(statistics: Statistics): void {
    for (const slot of [this.#slot!, ...this.#unsaved]) slot.tallies = [];
    this.#keeper.replaceStatistics(statistics);
    this.refresh();
    this.emit('update');
  }

  backup(): Backup {
    return { record: this.#timed(), statistics: this.statistics, settings: this.settings };
  }

  restore({ record, statistics, settings }: Backup): void {
    this.#replace(record, 'load');
    this.#slot!.overrules = true;
    this.replaceStatistics(statistics);
    this.changeSettings(settings);
  }

  #goHome(): Slot {
    const slot = slotAt(this.#home!);
    this.#home = undefined;
    this.emit('linkLeft');
    return slot;
  }

  #switchTo(fresh: Slot): Slot {
    const slots = [...this.#unsaved, ...(this.#slot ? [this.#slot] : [])].filter(
      (slot) => slot.key && !slot.isSaved,
    );
    this.#slot = slots.find(({ key }) => key === fresh.key) ?? fresh;
    this.#unsaved = slots.filter((slot) => slot !== this.#slot);
    return this.#slot;
  }

  #enter(fresh: Slot): Promise<void> {
    const slot = this.#switchTo(fresh);
    const earlier = this.#firstRead;
    clearTimeout(earlier?.timer);
    this.#shown = undefined;
    return new Promise((resolve) => {
      const done = (): void => (earlier?.done(), resolve());
      this.#firstRead = { done, timer: setTimeout(() => this.#showSlot(), FIRST_READ_MS) };
      if (slot.key) this.#keeper.sync(slot);
      else this.#showSlot();
    });
  }

  /** Puts the slot's game on the table, if it is not there yet. */
  #showSlot(): boolean {
    const [record] = this.#slot!.games;
    const shown = this.record;
    if (record.id === shown?.id && record.game === shown.game) return false;
    this.#show(this.#slot!.dealtHere === record ? 'new' : 'load');
    return true;
  }

  #takeStored(result: ReturnType<Slot['read']>): void {
    const wasShown = this.state;
    if (this.#showSlot() && result === 'overtaken' && wasShown) this.emit('storage', 'overtaken');
    this.emit('update');
  }

  /** A new game from a link goes to the player's own slot, where a game under way waits and is not lost. */
  #replace(record: GameRecord, cause: Change['cause']): void {
    const slot = this.#home ? this.#switchTo(this.#goHome()) : this.#slot!;
    const [replaced, ...waiting] = slot.games;
    const wasOnTable = replaced.id === this.record?.id;
    if (isUnderWay(replaced)) {
      if (wasOnTable) this.#tally('lost', replaced);
      else waiting.push(replaced);
    }
    slot.chosen = true;
    this.#store([record, ...waiting.filter(({ id }) => id !== record.id)]);
    this.#show(cause);
  }

  #proceed(game: Game, cause: Change['cause'], outcome?: Outcome): true {
    const before = this.#timed();
    const record = {
      ...before,
      game,
      begun: true,
      won: before.won || isWon(game.now.table),
      usedUndo: before.usedUndo || game.now.moveCount < before.game.now.moveCount,
    };
    const firstWin = record.won && !before.won;
    if (!before.begun) this.#tally('played', record);
    if (firstWin) this.#tally('won', record);
    this.#amend(record);
    this.#show(cause, { outcome, firstWin });
    return true;
  }

  #timed(): GameRecord {
    return { ...this.#slot!.games[0], time: this.clock.time };
  }

  #tally(result: Tally['result'], record: GameRecord): void {
    if (!record.imported) this.#slot!.tallies.push(tallyOf(result, record));
  }

  #amend(record: GameRecord): void {
    this.#store([record, ...this.#slot!.games.slice(1)]);
  }

  #store(games: Games): void {
    this.#slot!.games = games;
    this.refresh();
  }

  #setClock(time: number): void {
    this.clock.set(time, !this.#resting && !!this.record && isUnderWay(this.record));
  }

  #show(cause: Change['cause'], details?: Partial<Change>): void {
    const [record] = this.#slot!.games;
    const state = stateOf(record.game);
    this.#shown = { record, state };
    this.#setClock(record.time);
    clearTimeout(this.#firstRead?.timer);
    this.#firstRead?.done();
    this.#firstRead = undefined;
    this.emit('change', { cause, game: record.game, state, ...details });
  }
}
