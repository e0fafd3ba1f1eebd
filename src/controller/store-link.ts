import type { Edit } from '../storage/edits.js';
import type { Unreadable } from '../storage/format.js';
import { Store, type Watcher } from '../storage/store.js';

/** The storage key that stores nothing. */
export const UNSTORED = 'none';

export type StorageNews = Unreadable | 'notSaving' | 'savingAgain';

interface StoreLinkParts {
  read: Watcher['read'];
  onChange: (source: 'page' | 'storage') => void;
  onNews: (news: StorageNews) => void;
}

/** One game's tie to the store of its storage key. It tells each piece of news about storage once. */
export class StoreLink {
  #unstored = new Store({ isStored: false });
  #store = this.#unstored;
  #isWatching = true;
  #wasFailing = false;
  #told = new Set<Unreadable>();
  #watcher: Watcher;

  /** The games on a page share `stored`, so each follows the others at once. */
  constructor(
    private readonly stored: Store,
    private readonly parts: StoreLinkParts,
  ) {
    this.#watcher = {
      read: parts.read,
      changed: (source, unreadable) => {
        parts.onChange(source);
        if (source === 'storage') this.#tell(unreadable);
      },
    };
  }

  get store(): Store {
    return this.#store;
  }

  use(storageKey: string): void {
    this.#store.unwatch(this.#watcher);
    this.#store = storageKey === UNSTORED ? this.#unstored : this.stored;
    this.watch(this.#isWatching);
  }

  edit(edit: Edit, follow?: () => void): void {
    this.#store.edit(edit, { watcher: this.#watcher, follow });
  }

  /** A game that has left the page must not be held by the store that the page shares. */
  watch(isWatching: boolean): void {
    this.#isWatching = isWatching;
    if (isWatching) this.#store.watch(this.#watcher);
    else this.#store.unwatch(this.#watcher);
  }

  /** Tells of a failure that began before this game came. */
  checkSaving(): void {
    const { isFailing } = this.#store;
    if (isFailing === this.#wasFailing) return;
    this.#wasFailing = isFailing;
    this.parts.onNews(isFailing ? 'notSaving' : 'savingAgain');
  }

  saved(): Promise<void> {
    return this.stored.saved();
  }

  #tell(unreadable: Iterable<Unreadable>): void {
    this.checkSaving();
    for (const reason of unreadable) {
      if (!this.#told.has(reason)) this.parts.onNews(reason);
      this.#told.add(reason);
    }
  }
}
