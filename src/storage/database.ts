import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { FORMAT_VERSION } from './format.js';

const NAME = 'spider-solitaire';

let connection: UseStore | undefined;
let isFirstVisit: Promise<boolean> | undefined;

/** Forgets the connection, so that the next transaction opens a new one. */
export function reconnect(): void {
  connection = undefined;
}

/** An open connection would block another tab from upgrading or deleting the database. */
function letGo(this: IDBDatabase): void {
  this.close();
  reconnect();
}

/** Starts to open the database, which takes long enough to be worth doing before it is needed. */
export function openEarly(): void {
  // A sandboxed frame has no storage, and Chromium logs an error there that cannot be caught.
  if (connection || origin === 'null') return;
  // eslint-disable-next-line floor/script -- where this fails, as in Firefox 115, the game waits for the database.
  const listAll = async (): Promise<IDBDatabaseInfo[]> => indexedDB.databases();
  isFirstVisit = listAll().then(
    (all) => all.every(({ name }) => name !== NAME),
    () => false,
  );
  // A failure is met, and told, by the first exchange.
  transact(() => undefined, 'readonly').catch(() => undefined);
}

/** Waits for a read, or only until it is known that the browser had no database, which takes far longer to make. It does so once. */
export function unlessFirstVisit(read: Promise<unknown>): Promise<unknown> {
  const sooner = isFirstVisit?.then((isFirst) => isFirst || read) ?? read;
  isFirstVisit = undefined;
  return Promise.race([read, sooner]);
}

/** Runs `work` in one transaction, so that another tab never comes between. Resolves once it is committed. */
export async function transact<Result>(
  work: (store: IDBObjectStore) => Promise<Result> | Result,
  mode: 'readwrite' | 'readonly' = 'readwrite',
): Promise<Result> {
  // The host page may use idb-keyval's default database, which has room for one store only.
  connection ??= createStore(NAME, 'records');
  return connection(mode, async (store) => {
    const { transaction } = store;
    transaction.db.onversionchange = letGo;
    const finish = async (): Promise<Result> => {
      try {
        const result = await work(store);
        // Without this, a reload straight after a move often comes before the automatic commit.
        transaction.commit();
        return result;
      } catch (error) {
        transaction.abort();
        throw error;
      }
    };
    const [result] = await Promise.all([finish(), promisifyRequest(transaction)]);
    return result;
  });
}

/** The part of the database whose keys start with a prefix. Its methods take and give the rest of each key. */
export class Scope {
  constructor(
    private readonly store: IDBObjectStore,
    private readonly prefix = '',
  ) {}

  /** Quoting keeps one player's prefix from being the start of another's. */
  static ofPlayer(store: IDBObjectStore, player: string): Scope {
    return new Scope(store, `v${FORMAT_VERSION}:${JSON.stringify(player)}:`);
  }

  get(name: string): Promise<unknown> {
    return promisifyRequest<unknown>(this.store.get(this.prefix + name));
  }

  /** The records whose names start with `from`, or lie between `from` and `before`. */
  async getAll(from: string, before?: string): Promise<Map<string, unknown>> {
    const range = this.#range(from, before);
    const [keys, values] = await Promise.all([
      promisifyRequest(this.store.getAllKeys(range)),
      promisifyRequest<unknown[]>(this.store.getAll(range)),
    ]);
    return new Map(keys.map((key, index) => [(key as string).slice(this.prefix.length), values[index]]));
  }

  count(from: string): Promise<number> {
    return promisifyRequest(this.store.count(this.#range(from)));
  }

  /** `undefined` deletes the record. */
  put(name: string, value: unknown): void {
    if (value === undefined) this.store.delete(this.prefix + name);
    else this.store.put(value, this.prefix + name);
  }

  deleteAll(from: string, before?: string): void {
    this.store.delete(this.#range(from, before));
  }

  #range(from: string, before = `${from}\uffff`): IDBKeyRange {
    return IDBKeyRange.bound(this.prefix + from, this.prefix + before, false, true);
  }
}
