import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

/** An `open` may never be answered although a later one would be. Each further try waits twice as long. */
const FIRST_RETRY_MS = 1000;

let connection: Promise<UseStore> | undefined;

/** Forgets the connection, so that the next transaction opens a new one. */
export function reconnect(): void {
  connection = undefined;
}

function letGo(this: IDBDatabase): void {
  this.close();
  reconnect();
}

/** The first connection to answer. */
async function connect(retryMs: number): Promise<UseStore> {
  // The host page may use idb-keyval's default database, which has room for one store only.
  const useStore = createStore('spider-solitaire', 'records');
  const opened = useStore('readonly', ({ transaction }) => {
    // An open connection would block another tab from upgrading or deleting the database.
    transaction.db.onversionchange = letGo;
    return useStore;
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const retried = new Promise<UseStore>((resolve) => {
    timer = setTimeout(() => resolve(connect(retryMs * 2)), retryMs);
  });
  return Promise.race([opened, retried]).finally(() => clearTimeout(timer));
}

/** Starts to open the database, which takes long enough to be worth doing before it is needed. */
export function openEarly(): void {
  // A failure is met, and told, by the first transaction.
  (connection ??= connect(FIRST_RETRY_MS)).catch(() => undefined);
}

/** Runs `work` in one transaction, so that another tab never comes between. Resolves once it is committed. */
export async function transact<Result>(
  work: (store: IDBObjectStore) => Promise<Result> | Result,
): Promise<Result> {
  const useStore = await (connection ??= connect(FIRST_RETRY_MS));
  return useStore('readwrite', async (store) => {
    const { transaction } = store;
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
