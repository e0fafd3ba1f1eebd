import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

let connection: UseStore | undefined;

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
  // A failure is met, and told, by the first exchange.
  transact(() => undefined, 'readonly').catch(() => undefined);
}

/** Runs `work` in one transaction, so that another tab never comes between. Resolves once it is committed. */
export async function transact<Result>(
  work: (store: IDBObjectStore) => Promise<Result> | Result,
  mode: 'readwrite' | 'readonly' = 'readwrite',
): Promise<Result> {
  // The host page may use idb-keyval's default database, which has room for one store only.
  connection ??= createStore('spider-solitaire', 'records');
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

export const readOne = (store: IDBObjectStore, key: string): Promise<unknown> =>
  promisifyRequest<unknown>(store.get(key));

/** The records whose keys start with `from`, or lie between `from` and `before`. */
export async function readRange(
  store: IDBObjectStore,
  { from, before = `${from}\uffff` }: { from: string; before?: string },
): Promise<Map<string, unknown>> {
  const range = IDBKeyRange.bound(from, before, false, true);
  const [keys, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(range)),
    promisifyRequest<unknown[]>(store.getAll(range)),
  ]);
  return new Map(keys.map((key, index) => [key as string, values[index]]));
}
