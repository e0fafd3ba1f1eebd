import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { type Fields, FORMAT_VERSION, isCurrent, isNewer, type Unreadable } from './format.js';
import { randomId } from './game-record.js';

/** One record, as a transaction found it. */
export interface Entry {
  /** Its fields, unchecked, if it is in this release's format. */
  found: Fields | undefined;
  /** Its value. A record that is damaged is moved aside, and counts as missing. */
  read<Value>(reader: (fields: Fields) => Value | undefined): Value | undefined;
  write(fields: object): void;
}

let connection: UseStore | undefined;

/** Forgets the connection, so that the next transaction opens a new one. */
export function reconnect(): void {
  connection = undefined;
}

async function openEntry(store: IDBObjectStore, key: string, unreadable: Unreadable[]): Promise<Entry> {
  const record = await promisifyRequest<unknown>(store.get(key));
  // A newer release on the same site may still be using its record, so this one saves beside it.
  if (isNewer(record)) {
    unreadable.push('newer');
    return openEntry(store, `v${FORMAT_VERSION}:${key}`, unreadable);
  }
  const entry: Entry = {
    found: isCurrent(record) ? record : undefined,
    read(reader) {
      const value = entry.found && reader(entry.found);
      if (value || record === undefined) return value;
      store.put(record, `aside:${key}:${randomId()}`);
      store.delete(key);
      unreadable.push('damaged');
      return (entry.found = undefined);
    },
    write: (fields) => void store.put({ ...fields, version: FORMAT_VERSION }, key),
  };
  return entry;
}

/**
 * Reads some records and lets `work` rewrite them, all in one transaction, so that another tab never
 * comes between. Resolves, once it is committed, to the reasons why any could not be read.
 */
export async function transact<const Keys extends readonly string[]>(
  keys: Keys,
  work: (entries: { [Index in keyof Keys]: Entry }) => void,
): Promise<Unreadable[]> {
  // The host page may use idb-keyval's default database, which has room for one store only.
  connection ??= createStore('spider-solitaire', 'records');
  return connection('readwrite', async (store) => {
    const { transaction } = store;
    // An open connection would block another tab from upgrading or deleting the database.
    transaction.db.onversionchange ??= letGo;
    const unreadable: Unreadable[] = [];
    const rewrite = async (): Promise<void> => {
      const entries = await Promise.all(keys.map((key) => openEntry(store, key, unreadable)));
      try {
        work(entries as Parameters<typeof work>[0]);
      } catch (error) {
        transaction.abort();
        throw error;
      }
      // Without this, a reload straight after a move often comes before the automatic commit.
      transaction.commit();
    };
    await Promise.all([rewrite(), promisifyRequest(transaction)]);
    return unreadable;
  });
}

function letGo(this: IDBDatabase): void {
  this.close();
  reconnect();
}
