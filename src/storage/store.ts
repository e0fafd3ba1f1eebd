import { backupOf } from './backup.js';
import { reconnect } from './database.js';
import { isOverdue } from './deadline.js';
import { apply, type Edit, joined } from './edits.js';
import { exchange, noteDown } from './exchange.js';
import { randomId, type Unreadable } from './format.js';
import { LEDGER } from './ledger.js';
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
}

/** A page's saved data. Memory is the truth and storage its copy, unless another tab has changed that since. */
export class Store implements Readable {
  /** Tells this page's notes and moves from another's. */
  readonly visit = randomId();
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
  /** That of the database which this page's games have been playing on. */
  #ledgerId: string | undefined;

  /** Without a tab's memory it stores nothing. */
  constructor(readonly tab?: TabMemory) {}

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
    for (const [name, value] of this.#view.written) draft.written.set(name, value);
    return draft;
  }

  watch(watcher: Watcher): void {
    this.#watchers.add(watcher);
  }

  unwatch(watcher: Watcher): void {
    if (this.#watchers.delete(watcher) && !this.#watchers.size) this.#ledgerId = undefined;
  }

  /** Changes memory at once, and storage soon. A watcher that makes an edit follows it itself. */
  edit(edit: Edit, by?: Watcher): void {
    apply(this.#view, edit);
    if (this.tab) {
      const last = joined(this.#pending.at(-1), edit);
      if (last) this.#pending.pop();
      this.#pending.push(last ?? edit);
      if (edit.type === 'save') this.#noteDown();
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

  /** Settles when every edit so far is stored, or cannot be. */
  async saved(): Promise<void> {
    if (this.#pending.length) await this.sync();
  }

  /** One note serves all the saves of a script's turn. It goes at once, even if an exchange is under way. */
  #noteDown(): void {
    if (this.#isNoteDue) return;
    this.#isNoteDue = true;
    this.#note = Promise.resolve()
      .then(() => {
        this.#isNoteDue = false;
        return this.isFailing || noteDown(this.visit, this.#pending);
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
      this.#report(writes ? 'well' : 'failing', done.isNews);
      if (done.hasWritten) for (const { saved } of [...this.#watchers]) saved();
      return true;
    }
    this.#report('failing');
    return false;
  }

  async #exchange(queries: (Query | undefined)[], writes: boolean) {
    let sent: Edit[] = [];
    const edits = (ledgerId: string | undefined): Edit[] => {
      sent = [...this.#pending];
      const isDeleted = this.#ledgerId && ledgerId !== this.#ledgerId;
      return isDeleted ? [{ type: 'merge', backup: backupOf(new Draft(this.#known)) }, ...sent] : sent;
    };
    const done = await exchange({
      visit: this.visit,
      known: this.#known,
      edits: writes ? edits : undefined,
      read: (records) => {
        for (const { read } of this.#watchers) read(records);
        for (const query of queries) query?.(records);
      },
    });
    this.#pending = this.#pending.filter((edit) => !sent.includes(edit));
    const isReplaced = (name: string): boolean =>
      done.families.some((family) => name.startsWith(family.name));
    for (const name of this.#known.keys()) if (isReplaced(name)) this.#known.delete(name);
    for (const [name, known] of done.records) this.#known.set(name, known);
    for (const reason of done.unreadable) this.unreadable.add(reason);
    this.#view = new Draft(this.#known);
    if (writes && this.#watchers.size) this.#ledgerId = this.get(LEDGER)?.id;
    for (const edit of this.#pending) apply(this.#view, edit);
    return done;
  }

  #report(health: Health, isNews = false): void {
    const isChanged = isNews || health !== this.#health;
    this.#health = health;
    if (isChanged) for (const { changed } of [...this.#watchers]) changed();
  }
}
