import type { Edit } from './edits.js';
import type { Unreadable } from './format.js';
import { Store, type Watcher } from './store.js';
import type { Stores } from './stores.js';

export type StorageNews = Unreadable | 'notSaving' | 'savingAgain' | 'overtaken';

/** The storage key that stores nothing. */
export const UNSTORED = 'none';

/** One game's tie to the store of its player. */
export class StoreLink {
  #unstored = new Store();
  #store = this.#unstored;
  #timesForgotten = 0;
  #isWatching = true;
  #wasFailing = false;
  #told = new Set<Unreadable>();

  constructor(
    private readonly stores: Pick<Stores, 'of'>,
    private readonly watcher: Watcher,
  ) {}

  get store(): Store {
    return this.#store;
  }

  /** Gives whether the record is now another player's, or has been forgotten. */
  use(storageKey: string, player: string): boolean {
    const isSame = player === this.#store.player && !this.#isForgotten;
    if (player !== this.#unstored.player) this.#unstored = new Store(undefined, player);
    this.#store.unwatch(this.watcher);
    this.#store = storageKey === UNSTORED ? this.#unstored : this.stores.of(player);
    this.#timesForgotten = this.#store.timesForgotten;
    this.watch(this.#isWatching);
    return !isSame;
  }

  edit(edit: Edit): void {
    if (!this.#isForgotten) this.#store.edit(edit, this.watcher);
  }

  /** A game that has left the page must not be held by the store that the page shares. */
  watch(isWatching: boolean): void {
    this.#isWatching = isWatching;
    if (!isWatching) return this.#store.unwatch(this.watcher);
    this.#store.watch(this.watcher);
    if (this.#isForgotten) this.watcher.forgotten();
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

  get #isForgotten(): boolean {
    return this.#timesForgotten !== this.#store.timesForgotten;
  }
}
