import { advance, type Game, goTo } from '../engine/game.js';
import { MOST_MOVES } from '../engine/game-text.js';
import type { Move, Outcome } from '../engine/moves.js';
import { isWon } from '../engine/table.js';
import type { Backup } from '../storage/backup.js';
import { type GameRecord, isUnderWay, newRecord } from '../storage/game-record.js';
import { Keeper } from '../storage/keeper.js';
import type { Settings } from '../storage/settings.js';
import type { Games, Slot } from '../storage/slot.js';
import { type Statistics, type Tally, tallyOf } from '../storage/statistics.js';
import { type Clock, clockAt, timeOn } from './clock.js';
import { type DealChoice, dealRecord } from './dealing.js';
import { type Place, Slots } from './slots.js';
import type { Change, SittingNews } from './snapshot.js';

/** How long a slow first read may hold the table back. */
const FIRST_READ_MS = 700;

/** The game on the table. */
export class Sitting {
  #clock = clockAt(0, { running: false });
  #keeper = new Keeper({
    read: (slot, wasOvertaken) => slot === this.#slot && this.#takeStored(wasOvertaken),
    news: (news) => {
      this.#showSlot();
      this.tell({ type: 'storage', news });
    },
  });
  #slots = new Slots();
  #shown: GameRecord | undefined;
  #firstRead: ReturnType<typeof setTimeout> | undefined;
  #becomeReady!: () => void;
  #resting = false;
  /** Resolves when there is a game on the table, even if storage fails. */
  ready = this.#nextGame();

  constructor(private readonly tell: (news: SittingNews) => void) {}

  /** Missing until a slot has opened. */
  get record(): GameRecord | undefined {
    return this.#shown;
  }

  get clock(): Clock {
    return this.#clock;
  }

  get waiting(): GameRecord | undefined {
    return this.#slots.current?.games[1];
  }

  get isOnLink(): boolean {
    return this.#slots.isOnLink;
  }

  /** Whether replacing the game on the table would count as a loss. */
  get isAtStake(): boolean {
    return !!this.record && isUnderWay(this.record) && !this.record.imported && !this.isOnLink;
  }

  get settings(): Settings {
    return this.#keeper.settings;
  }

  get statistics(): Statistics {
    return this.#keeper.statisticsWith(this.#slots.all);
  }

  rest(resting: boolean): void {
    this.#resting = resting;
    this.#setClock(timeOn(this.#clock));
  }

  /** Takes the game off the table, and makes `ready` wait for the next. */
  close(): void {
    if (!this.record) return;
    if (timeOn(this.#clock) !== this.record.time) this.#amend(this.#timed());
    this.#shown = undefined;
    this.ready = this.#nextGame();
    this.tell({ type: 'close' });
  }

  /** Resumes the game of a place, or of a link followed from there. */
  open(place: Place, link?: DealChoice): Promise<void> {
    this.close();
    const wasStored = this.#slots.current?.isStored ?? true;
    // What was changed in a preview that stores nothing must not reach storage now.
    if (this.#slots.enter(place, link).isStored && !wasStored) this.#keeper.forgetUnsaved();
    return this.#readSlot();
  }

  leaveLink(): Promise<void> {
    this.close();
    this.#goHome();
    return this.#readSlot();
  }

  /** Saves what is unsaved, and looks for newer play in another tab. */
  refresh(): void {
    for (const slot of this.#slots.all) this.#keeper.sync(slot);
  }

  play(move: Move): boolean {
    const before = this.record?.game;
    if (!before) return false;
    const game = before.now.moveCount < MOST_MOVES ? advance(before, move) : 'too-long';
    if (typeof game !== 'string') return this.#proceed(game, 'move', game.now.outcome);
    this.tell({ type: 'refusal', move, reason: game });
    return false;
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
    const [, waiting, ...others] = this.#slot.games;
    if (!waiting) return;
    this.#store([waiting, ...others, ...[this.#timed()].filter(isUnderWay)]);
    this.#show('load');
  }

  giveUpWaiting(): void {
    const [record, waiting, ...others] = this.#slot.games;
    if (!waiting) return;
    this.#tally('lost', waiting);
    this.#store([record, ...others]);
    this.tell({ type: 'update' });
  }

  markAssisted(): void {
    if (!this.record || this.record.assisted || this.record.won) return;
    this.#amend({ ...this.#timed(), assisted: true });
    this.#shown = this.#slot.games[0];
  }

  changeSettings(changes: Partial<Settings>): void {
    this.#keeper.changeSettings(changes);
    this.refresh();
    this.tell({ type: 'update' });
  }

  replaceStatistics(statistics: Statistics): void {
    for (const slot of this.#slots.all) slot.tallies = [];
    this.#keeper.replaceStatistics(statistics);
    this.refresh();
    this.tell({ type: 'update' });
  }

  backup(): Backup {
    return { record: this.#timed(), statistics: this.statistics, settings: this.settings };
  }

  restore({ record, statistics, settings }: Backup): void {
    this.#replace(record, 'load');
    this.#slot.overrules = true;
    this.replaceStatistics(statistics);
    this.changeSettings(settings);
  }

  get #slot(): Slot {
    return this.#slots.current!;
  }

  #nextGame(): Promise<void> {
    return new Promise((resolve) => (this.#becomeReady = resolve));
  }

  #goHome(): void {
    this.#slots.leaveLink();
    this.tell({ type: 'link-left' });
  }

  #readSlot(): Promise<void> {
    const { ready } = this;
    clearTimeout(this.#firstRead);
    this.#firstRead = setTimeout(() => this.#showSlot(), FIRST_READ_MS);
    if (this.#slot.isStored) this.refresh();
    else this.#showSlot();
    return ready;
  }

  /** Puts the slot's game on the table, if it is not there yet. */
  #showSlot(): boolean {
    const [record] = this.#slot.games;
    const shown = this.record;
    if (record.id === shown?.id && record.game === shown.game) return false;
    const isFresh = this.#slot.dealtHere === record;
    this.#slot.dealtHere = undefined;
    this.#show(isFresh ? 'new' : 'load');
    return true;
  }

  #takeStored(wasOvertaken: boolean): void {
    const wasShown = this.record;
    if (this.#showSlot() && wasOvertaken && wasShown) this.tell({ type: 'storage', news: 'overtaken' });
    this.tell({ type: 'update' });
  }

  /** A new game from a link goes to the player's own slot, where a game under way waits and is not lost. */
  #replace(record: GameRecord, cause: Change['cause']): void {
    const isFromLink = this.isOnLink;
    if (isFromLink) this.#goHome();
    const slot = this.#slot;
    const [replaced, ...waiting] = slot.games;
    if (isUnderWay(replaced)) {
      if (isFromLink) waiting.push(replaced);
      else this.#tally('lost', replaced);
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
    return { ...this.#slot.games[0], time: timeOn(this.#clock) };
  }

  #tally(result: Tally['result'], record: GameRecord): void {
    if (!record.imported) this.#slot.tallies.push(tallyOf(result, record));
  }

  #amend(record: GameRecord): void {
    this.#store([record, ...this.#slot.games.slice(1)]);
  }

  #store(games: Games): void {
    this.#slot.games = games;
    this.refresh();
  }

  #setClock(time: number): void {
    this.#clock = clockAt(time, { running: !this.#resting && !!this.record && isUnderWay(this.record) });
  }

  #show(cause: Change['cause'], details?: Partial<Change>): void {
    const [record] = this.#slot.games;
    this.#shown = record;
    this.#setClock(record.time);
    clearTimeout(this.#firstRead);
    this.#becomeReady();
    this.tell({ type: 'change', cause, ...details });
  }
}
