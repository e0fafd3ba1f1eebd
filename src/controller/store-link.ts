import type { Edit } from '../storage/edits.js';
import type { Unreadable } from '../storage/format.js';
import { Store, type Watcher } from '../storage/store.js';
import type { StorageNews } from './news.js';

/** The storage key that stores nothing. */
export const UNSTORED = 'none';

/** One game's tie to the store of its storage key. */
export class StoreLink {
  #unstored = new Store();
  #store = this.#unstored;
  #isWatching = true;
  #wasFailing = false;
  #told = new Set<Unreadable>();

  /** The games on a page share `stored`, so each follows the others at once. */
  constructor(
    private readonly stored: Store,
    private readonly watcher: Watcher,
  ) {}

  get store(): Store {
    return this.#store;
  }

  use(storageKey: string): void {
    this.#store.unwatch(this.watcher);
    this.#store = storageKey === UNSTORED ? this.#unstored : this.stored;
    this.watch(this.#isWatching);
  }

  edit(edit: Edit): void {
    this.#store.edit(edit, this.watcher);
  }

  /** A game that has left the page must not be held by the store that the page shares. */
  watch(isWatching: boolean): void {
    this.#isWatching = isWatching;
    if (isWatching) this.#store.watch(this.watcher);
    else this.#store.unwatch(this.watcher);
  }

  /** What this game has yet to be told about storage. */
  takeNews(): StorageNews[] {
    const { isFailing, unreadable } = this.#store;
    const news: StorageNews[] = [...unreadable].filter((reason) => !this.#told.has(reason));
    if (isFailing !== this.#wasFailing) news.unshift(isFailing ? 'notSaving' : 'savingAgain');
    this.#wasFailing = isFailing;
    this.#told = new Set(unreadable);
    return news;
  }
}
