import { readRange, reconnect, transact } from './database.js';
import { apply, type Edit, joined } from './edits.js';
import { exchange, type Exchanged, noteDown } from './exchange.js';
import { type Fields, isCurrent, randomId, type Unreadable } from './format.js';
import { afterRunningFor } from './patience.js';
import { Draft, type Key, type Known, type Records } from './records.js';

/** idb-keyval has no time-out, and some browsers never answer. */
const PATIENCE_MS = 3000;

type Query = (records: Records) => void;

interface Waiter {
  query: Query | undefined;
  resolve: () => void;
}

export interface Watcher {
  /** Gets the records that are to be read afresh at each exchange. */
  readonly read: Query;
  /** The records, or `isFailing`, may have changed: by an edit on this page, or by what storage held. */
  readonly changed: (source: 'page' | 'storage', unreadable: Iterable<Unreadable>) => void;
}

/** A page's saved data. Memory is the truth and storage its copy, unless another tab has changed that since. */
export class Store {
  /** Tells this page's notes and copies from another's. */
  readonly writer = randomId();
  #known = new Map<string, Known>();
  /** The edits that storage does not have yet. An exchange has the first `#sent` of them in hand. */
  #pending: Edit[] = [];
  #sent = 0;
  #view = new Draft(this.#known);
  #watchers = new Set<Watcher>();
  /** Who waits for the next exchange, and for the one that is under way. */
  #waiting: Waiter[] = [];
  #served: Waiter[] = [];
  #progress: 'idle' | 'busy' | 'overdue' = 'idle';
  #isNoteDue = false;
  #note: Promise<unknown> | undefined;
  #looksForFormat1 = true;
  #isFailing = false;

  constructor(private readonly options: { isStored: boolean }) {}

  get isFailing(): boolean {
    return this.#isFailing;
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

  /** Changes memory at once, and storage soon. A watcher that makes an edit follows it itself, before the others are told. */
  edit(edit: Edit, by?: { watcher: Watcher; follow?: () => void }): void {
    apply(this.#view, edit);
    if (this.options.isStored) {
      const last = this.#pending.length > this.#sent && joined(this.#pending.at(-1)!, edit);
      if (last) this.#pending.pop();
      this.#pending.push(last || edit);
      if (edit.type === 'save') this.#noteDown();
      void this.sync();
    }
    by?.follow?.();
    for (const watcher of [...this.#watchers]) if (watcher !== by?.watcher) watcher.changed('page', []);
  }

  /**
   * Writes what is new in memory, and reads what is new in storage along with the records that `query` gets.
   * Settles when that is done, or cannot be. Calls made meanwhile share one turn.
   */
  sync(query?: Query): Promise<void> {
    if (!this.options.isStored) return Promise.resolve();
    return new Promise((resolve) => {
      this.#waiting.push({ query, resolve });
      if (this.#progress === 'overdue') resolve();
      if (this.#progress === 'idle') void this.#drain();
    });
  }

  /** The same, for a player who has been away, perhaps on a page with an older script. */
  refresh(): Promise<void> {
    this.#looksForFormat1 = true;
    return this.sync();
  }

  /** Settles when every edit so far is stored, or cannot be. */
  saved(): Promise<void> {
    return this.#pending.length ? this.sync() : Promise.resolve();
  }

  /** Every record whose key starts so, by the rest of its key. One that `read` refuses is left out. */
  async all<Value>(prefix: string, read: (fields: Fields) => Value | undefined): Promise<Map<string, Value>> {
    await this.sync();
    const isReadable = this.options.isStored && this.#progress !== 'overdue';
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
        return this.#isFailing || noteDown(this.writer, this.#pending);
      })
      .catch(() => undefined);
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length) {
      this.#progress = 'busy';
      const cancel = afterRunningFor(PATIENCE_MS, () => this.#giveUpWaiting());
      // An exchange waits on this page between its steps, and would hold up the note of a move that follows at once.
      await this.#note;
      this.#served = this.#waiting.splice(0);
      // Safari drops connections in the background, so a failure gets one more try on a new one.
      const exchanged = (await this.#exchange()) ?? (await this.#exchange());
      cancel();
      this.#progress = 'busy';
      this.#isFailing = !exchanged;
      for (const { resolve } of this.#served.splice(0)) resolve();
      this.#announce(exchanged?.unreadable);
    }
    this.#progress = 'idle';
  }

  #giveUpWaiting(): void {
    this.#progress = 'overdue';
    this.#isFailing = true;
    for (const { resolve } of [...this.#served, ...this.#waiting]) resolve();
    this.#announce();
  }

  async #exchange(): Promise<Exchanged | undefined> {
    const looksForFormat1 = this.#looksForFormat1;
    this.#looksForFormat1 = false;
    try {
      const exchanged = await exchange({
        writer: this.writer,
        known: this.#known,
        looksForFormat1,
        edits: () => {
          this.#sent = this.#pending.length;
          return [...this.#pending];
        },
        read: (records) => {
          for (const { read } of this.#watchers) read(records);
          for (const { query } of this.#served) query?.(records);
        },
      });
      this.#takeIn(exchanged);
      return exchanged;
    } catch {
      this.#looksForFormat1 ||= looksForFormat1;
      reconnect();
      return undefined;
    } finally {
      this.#sent = 0;
    }
  }

  #takeIn({ records }: Exchanged): void {
    this.#pending.splice(0, this.#sent);
    for (const [name, known] of records) this.#known.set(name, known);
    this.#view = new Draft(this.#known);
    for (const edit of this.#pending) apply(this.#view, edit);
  }

  #announce(unreadable: Iterable<Unreadable> = []): void {
    for (const { changed } of [...this.#watchers]) changed('storage', unreadable);
  }
}
