import { clear, createStore, entries, get, set } from 'idb-keyval';
import { reconnect } from '../../src/storage/database.ts';
import { nextTask } from './clock.js';

const records = createStore('spider-solitaire', 'records');

/** What the keys of the guest's records start with. */
export const GUEST = 'v4:"":';

export const stored = (key) => get(key, records);
export const store = (key, value) => set(key, value, records);
export const storedEntries = () => entries(records);

const underWay = new Set();

/** Keeps what each call of `method` begins in `underWay`, until it fires one of the `endings`. */
function follow(prototype, method, endings) {
  const begin = prototype[method];
  prototype[method] = function (...parts) {
    const work = begin.apply(this, parts);
    const ended = new Promise((resolve) => endings.forEach((type) => work.addEventListener(type, resolve)));
    underWay.add(ended);
    ended.then(() => underWay.delete(ended));
    return work;
  };
}

follow(IDBFactory.prototype, 'open', ['success', 'error']);
follow(IDBDatabase.prototype, 'transaction', ['complete', 'abort']);

/** Resolves once every save that has been asked for is written, those that wait for their turn or a connection too. */
export async function saved() {
  do {
    await Promise.all(underWay);
    await nextTask();
  } while (underWay.size);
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
