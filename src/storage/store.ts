import { backupOf } from './backup.js';
import { BROWSER } from './browser.js';
import { reconnect } from './database.js';
import { isOverdue } from './deadline.js';
import { apply, type Edit, isNoted, joined } from './edits.js';
import { exchange, noteDown, type TabIdentity } from './exchange.js';
import { erasePlayer } from './forget.js';
import { randomId, type Unreadable } from './format.js';
import { Draft, type Family, type Key, type Known, type Readable } from './records.js';
import type { TabMemory } from './tab-memory.js';

type Query = (records: Readable) => unknown;
type Health = 'well' | 'failing' | 'overdue';

interface Waiter {
  query: Query | undefined;
  resolve: (isRead: boolean) => void;
}

export interface Watcher {
  /** Gets the records that are to be read afresh at each exchange. */
  readonly read: Query;
  /** The records, or `isFailing`, may have changed: by an edit on this page, or else by what storage held. */
  readonly changed: (edit?: Edit) => void;
  readonly saved: () => void;
  /** The record has been erased on purpose, and all that the watcher has of it must go too. */
  readonly forgotten: () => void;
}

/** One player's saved data, on one page. Memory is the truth and storage its copy, unless another tab has changed that since. */
export class Store implements Readable {
  /** Tells this page's notes and moves from another's. */
  readonly tabId = randomId();
  /** Why records have been set aside. */
  readonly unreadable = new Set<Unreadable>();
  #known = new Map<string, Known>();
  /** The edits that storage does not have yet. */
  #pending: Edit[] = [];
  #view = new Draft(this.#known);
  #watchers = new Set<Watcher>();
  /** Who waits for the next exchange. */
  #waiting: Waiter[] = [];
  #isBusy = false;
  #isNoteDue = false;
  #note: Promise<unknown> | undefined;
  #health: Health = 'well';
  /** The `id` of the browser's record when this page last wrote to it. */
  #browser: string | undefined;
  /** Games have been playing on that record since then, so it is saved again if the database is deleted. */
  #isInUse = false;
  timesForgotten = 0;

  /** Without a tab's memory it stores nothing. */
  constructor(
    readonly tab?: TabMemory,
    readonly player = '',
  ) {}

  get isFailing(): boolean {
    return this.#health !== 'well';
  }

  get<Value extends object>(key: Key<Value>): Value | undefined {
    return this.#view.get(key);
  }

  all<Value extends object>(family: Family<Value>): Map<string, Value> {
    return this.#view.all(family);
  }

  /** What memory holds, to try changes on. */
  draft(): Draft {
    const draft = new Draft(this.#known);
    for (const [name, change] of this.#view.written) draft.written.set(name, change);
    return draft;
  }

  watch(watcher: Watcher): void {
    this.#watchers.add(watcher);
  }

  unwatch(watcher: Watcher): void {
    if (this.#watchers.delete(watcher) && !this.#watchers.size) this.#isInUse = false;
  }

  /** Changes memory at once, and storage soon. A watcher that makes an edit follows it itself. */
  edit(edit: Edit, by?: Watcher): void {
    apply(this.#view, edit);
    if (this.tab) {
      const last = joined(this.#pending.at(-1), edit);
      if (last) this.#pending.pop();
      this.#pending.push(last ?? edit);
      if (isNoted(edit)) this.#noteDown();
      void this.sync();
    }
    for (const watcher of [...this.#watchers]) if (watcher !== by) watcher.changed(edit);
  }

  /**
   * Writes what is new in memory, and reads what is new in storage along with the records that `query` gets.
   * Resolves to whether they could be read. Calls made meanwhile share one turn.
   */
  sync(query?: Query): Promise<boolean> {
    if (!this.tab) return Promise.resolve(true);
    return new Promise((resolve) => {
      this.#waiting.push({ query, resolve });
      if (this.#health === 'overdue') resolve(false);
      if (!this.#isBusy) void this.#drain();
    });
  }

  /** Settles when every edit so far is stored, or cannot be, and says which. */
  async saved(): Promise<boolean> {
    if (this.#pending.length) await this.sync();
    return !this.isFailing;
  }

  /** Erases the record from memory at once, and then from the browser. */
  forget(): Promise<void> {
    const erased = erasePlayer(this.player);
    this.#wipe();
    return erased;
  }

  get #identity(): TabIdentity {
    return { player: this.player, tabId: this.tabId, browser: this.#browser };
  }

  #wipe(): void {
    this.#known = new Map();
    this.#view = new Draft(this.#known);
    this.#pending = [];
    this.#browser = undefined;
    this.timesForgotten++;
    for (const { forgotten } of [...this.#watchers]) forgotten();
  }

  /** One note serves all the edits of a script's turn. It goes at once, even if an exchange is under way. */
  #noteDown(): void {
    if (this.#isNoteDue) return;
    this.#isNoteDue = true;
    this.#note = Promise.resolve()
      .then(() => {
        this.#isNoteDue = false;
        return this.isFailing ? undefined : noteDown(this.#identity, this.#pending);
      })
      .catch(() => undefined);
  }

  async #drain(): Promise<void> {
    this.#isBusy = true;
    // The edits of a script's turn share one exchange.
    await Promise.resolve();
    while (this.#waiting.length) {
      const served = this.#waiting.splice(0);
      const work = this.#attempt(served.map(({ query }) => query));
      const isLate = await isOverdue(work);
      if (isLate) {
        reconnect();
        this.#report('overdue');
      }
      const isRead = !isLate && (await work);
      for (const { resolve } of served) resolve(isRead);
    }
    this.#isBusy = false;
  }

  /** Safari drops connections in the background, so a failure gets one more try on a new one. A full disk can still be read. */
  async #attempt(queries: (Query | undefined)[]): Promise<boolean> {
    // An exchange waits on this page between its steps, and would hold up the note of a move that follows at once.
    await this.#note;
    for (const writes of [true, true, false]) {
      const done = await this.#exchange(queries, writes).catch(() => reconnect());
      if (!done) continue;
      if (done.isForgotten) return this.#attempt(queries);
      this.#report(writes ? 'well' : 'failing', done.isNews);
      if (done.hasWritten) for (const { saved } of [...this.#watchers]) saved();
      return true;
    }
    this.#report('failing');
    return false;
  }

  async #exchange(queries: (Query | undefined)[], writes: boolean) {
    const known = this.#known;
    let sent: Edit[] = [];
    const edits = (isDeleted: boolean): Edit[] => {
      // The record may have been forgotten on this page since the exchange began.
      if (known !== this.#known) return [];
      sent = [...this.#pending];
      return isDeleted && this.#isInUse
        ? [{ type: 'merge', backup: backupOf(new Draft(known)) }, ...sent]
        : sent;
    };
    const done = await exchange({
      ...this.#identity,
      known,
      isFirst: !this.#isInUse,
      edits: writes ? edits : undefined,
      read: (records) => {
        for (const { read } of this.#watchers) read(records);
        for (const query of queries) query?.(records);
      },
    });
    if (known !== this.#known) done.isForgotten = true;
    else if (done.isForgotten) this.#wipe();
    if (done.isForgotten) return done;
    this.#pending = this.#pending.filter((edit) => !sent.includes(edit));
    const isReplaced = (name: string): boolean =>
      done.families.some((family) => name.startsWith(family.name));
    for (const name of this.#known.keys()) if (isReplaced(name)) this.#known.delete(name);
    for (const [name, known] of done.records) this.#known.set(name, known);
    for (const reason of done.unreadable) this.unreadable.add(reason);
    this.#view = new Draft(this.#known);
    if (writes) [this.#browser, this.#isInUse] = [this.get(BROWSER)?.id, this.#watchers.size > 0];
    for (const edit of this.#pending) apply(this.#view, edit);
    return done;
  }

  #report(health: Health, isNews = false): void {
    const isChanged = isNews || health !== this.#health;
    this.#health = health;
    if (isChanged) for (const { changed } of [...this.#watchers]) changed();
  }
}
