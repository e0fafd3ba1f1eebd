import { clear, createStore, entries, get, set } from 'idb-keyval';
import { reconnect } from '../../src/storage/database.ts';

const records = createStore('spider-solitaire', 'records');

export const stored = (key) => get(key, records);
export const store = (key, value) => set(key, value, records);
export const storedEntries = () => entries(records);

/** Resolves once every save that has been asked for is written, those that wait their turn too. */
export async function saved() {
  for (let turn = 0; turn < 6; turn++)
    await records('readwrite', (store) => new Promise((resolve) => (store.transaction.oncomplete = resolve)));
}

export async function emptyDatabase() {
  await saved();
  reconnect();
  sessionStorage.clear();
  await clear(records);
}

/** Keeps the database busy, as a slow disk would, until the returned function is called. */
export async function blockDatabase() {
  let isBlocked = true;
  await records('readwrite', (store) => {
    const spin = () => isBlocked && (store.get('nothing').onsuccess = spin);
    spin();
  });
  return () => (isBlocked = false);
}
