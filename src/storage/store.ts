import { readRange, reconnect, transact } from './database.js';
import { apply, type Edit, joined } from './edits.js';
import { exchange, noteDown } from './exchange.js';
import { type Fields, isCurrent, randomId, type Unreadable } from './format.js';
import { isOverdue } from './deadline.js';
import { Draft, type Key, type Known, type Records } from './records.js';

type Query = (records: Records) => unknown;

interface Waiter {
  query: Query | undefined;
  resolve: () => void;
}

export interface Watcher {
  /** Gets the records that are to be read afresh at each exchange. */
  readonly read: Query;
  /** The records, or `isFailing`, may have changed: by an edit on this page, or by what storage held. */
  readonly changed: (source: 'page' | 'storage') => void;
}

/** A page's saved data. Memory is the truth and storage its copy, unless another tab has changed that since. */
export class Store {
  /** Tells this page's notes and copies from another's. */
  readonly writer = randomId();
  /** Why records have been set aside. */
  readonly unreadable = new Set<Unreadable>();
  #known = new Map<string, Known>();
  /** The edits that storage does not have yet. */
  #pending: Edit[] = [];
  /** Those that the latest exchange has taken. */
  #sent: Edit[] = [];
  #view = new Draft(this.#known);
  #watchers = new Set<Watcher>();
  /** Who waits for the next exchange. */
  #waiting: Waiter[] = [];
  #isBusy = false;
  #isNoteDue = false;
  #note: Promise<unknown> | undefined;
  #health: 'well' | 'failing' | 'overdue' = 'well';

  constructor(private readonly options: { isStored: boolean }) {}

  get isFailing(): boolean {
    return this.#health !== 'well';
  }

  get<Value extends object>(key: Key<Value>): Value | undefined {
    return this.#view.get(key);
  }

  watch(watcher: Watcher): void {
    this.#watchers.add(watcher);
  }

  unwatch(watcher: Watcher): void {
    this.#watchers.delete(watcher);
  }

  /** Changes memory at once, and storage soon. A watcher that makes an edit follows it itself. */
  edit(edit: Edit, by?: Watcher): void {
    apply(this.#view, edit);
    if (this.options.isStored) {
      const isJoinable = this.#pending.length > 0 && !this.#sent.includes(this.#pending.at(-1)!);
      const last = isJoinable && joined(this.#pending.at(-1)!, edit);
      if (last) this.#pending.pop();
      this.#pending.push(last || edit);
      if (edit.type === 'save') this.#noteDown();
      void this.sync();
    }
    for (const watcher of [...this.#watchers]) if (watcher !== by) watcher.changed('page');
  }

  /**
   * Writes what is new in memory, and reads what is new in storage along with the records that `query` gets.
   * Settles when that is done, or cannot be. Calls made meanwhile share one turn.
   */
  sync(query?: Query): Promise<void> {
    if (!this.options.isStored) return Promise.resolve();
    return new Promise((resolve) => {
      this.#waiting.push({ query, resolve });
      if (this.#health === 'overdue') resolve();
      if (!this.#isBusy) void this.#drain();
    });
  }

  /** Settles when every edit so far is stored, or cannot be. */
  saved(): Promise<void> {
    return this.#pending.length ? this.sync() : Promise.resolve();
  }

  /** Every record whose key starts so, by the rest of its key. One that `read` refuses is left out. */
  async all<Value>(prefix: string, read: (fields: Fields) => Value | undefined): Promise<Map<string, Value>> {
    await this.sync();
    const isReadable = this.options.isStored && this.#health !== 'overdue';
    const stored =
      isReadable &&
      (await transact((store) => readRange(store, { from: prefix })).catch(() => false as const));
    const found = stored || new Map([...this.#known].map(([name, known]) => [name, known.found]));
    const values = new Map(
      [...found].map(([name, fields]) => [name, isCurrent(fields) ? fields : undefined]),
    );
    for (const [name, value] of this.#view.written) values.set(name, value as Fields | undefined);
    return new Map(
      [...values].flatMap(([name, fields]) => {
        const value = name.startsWith(prefix) && fields && read(fields);
        return value ? [[name.slice(prefix.length), value] as const] : [];
      }),
    );
  }

  /** One note serves all the saves of a script's turn. It goes at once, even if an exchange is under way. */
  #noteDown(): void {
    if (this.#isNoteDue) return;
    this.#isNoteDue = true;
    this.#note = Promise.resolve()
      .then(() => {
        this.#isNoteDue = false;
        return this.isFailing || noteDown(this.writer, this.#pending);
      })
      .catch(() => undefined);
  }

  async #drain(): Promise<void> {
    this.#isBusy = true;
    // The edits of a script's turn share one exchange.
    await Promise.resolve();
    while (this.#waiting.length) {
      const served = this.#waiting.splice(0);
      // Safari drops connections in the background, so a failure gets one more try on a new one.
      const work = this.#exchange(served)
        .catch(() => this.#reconnect(() => this.#exchange(served)))
        .catch(() => this.#reconnect(() => this.#report('failing')));
      if (await isOverdue(work)) this.#reconnect(() => this.#report('overdue'));
      for (const { resolve } of served) resolve();
    }
    this.#isBusy = false;
  }

  #reconnect<Result>(then: () => Result): Result {
    reconnect();
    return then();
  }

  async #exchange(served: Waiter[]): Promise<void> {
    // An exchange waits on this page between its steps, and would hold up the note of a move that follows at once.
    await this.#note;
    const { records, unreadable, isNews } = await exchange({
      writer: this.writer,
      known: this.#known,
      edits: () => (this.#sent = [...this.#pending]),
      read: (records) => {
        for (const { read } of this.#watchers) read(records);
        for (const { query } of served) query?.(records);
      },
    });
    this.#pending = this.#pending.filter((edit) => !this.#sent.includes(edit));
    for (const [name, known] of records) this.#known.set(name, known);
    for (const reason of unreadable) this.unreadable.add(reason);
    this.#view = new Draft(this.#known);
    for (const edit of this.#pending) apply(this.#view, edit);
    this.#report('well', isNews);
  }

  #report(health: 'well' | 'failing' | 'overdue', isNews = false): void {
    const isChanged = isNews || health !== this.#health;
    this.#health = health;
    if (isChanged) for (const { changed } of [...this.#watchers]) changed('storage');
  }
}
