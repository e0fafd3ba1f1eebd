import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { type Fields, FORMAT_VERSION, readVersioned, type Unreadable } from './format.js';
import { randomId } from './game-record.js';

/** One record, as a transaction found it. */
export interface Entry {
  readonly found: unknown;
  /** The record's value. One that cannot be read is moved aside, and counts as missing. */
  read<Value>(reader: (fields: Fields) => Value | undefined): Value | undefined;
  write(fields: object): void;
}

let connection: UseStore | undefined;

/** Forgets the connection, so that the next transaction opens a new one. */
export function reconnect(): void {
  connection = undefined;
}

/**
 * Reads some records and lets `work` rewrite them, all in one transaction, so that another tab never
 * comes between. Resolves, once it is committed, to the reasons why any records were moved aside.
 */
export async function transact<const Keys extends readonly string[]>(
  keys: Keys,
  work: (entries: { [Index in keyof Keys]: Entry }) => void,
): Promise<Unreadable[]> {
  // The host page may use idb-keyval's default database, which has room for one store only.
  connection ??= createStore('spider-solitaire', 'records');
  return connection('readwrite', async (store) => {
    const setAside: Unreadable[] = [];
    const entryOf = (key: string, found: unknown): Entry => ({
      found,
      read(reader) {
        if (found === undefined) return undefined;
        const value = readVersioned(found, reader);
        if (value !== 'damaged' && value !== 'newer') return value;
        store.put(found, `aside:${key}:${randomId()}`);
        store.delete(key);
        setAside.push(value as Unreadable);
        return undefined;
      },
      write: (fields) => void store.put({ ...fields, version: FORMAT_VERSION }, key),
    });

    const rewrite = async (): Promise<void> => {
      const found = await Promise.all(keys.map((key) => promisifyRequest<unknown>(store.get(key))));
      try {
        work(keys.map((key, index) => entryOf(key, found[index])) as Parameters<typeof work>[0]);
      } catch (error) {
        store.transaction.abort();
        throw error;
      }
      // Without this, a reload straight after a move often comes before the automatic commit.
      store.transaction.commit();
    };
    await Promise.all([rewrite(), promisifyRequest(store.transaction)]);
    return setAside;
  });
}
