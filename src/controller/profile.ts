import { Account } from '../storage/account.js';
import { type Backup, backupOf } from '../storage/backup.js';
import { BROWSER } from '../storage/browser.js';
import { randomId } from '../storage/format.js';
import { allGames } from '../storage/game-records.js';
import { latestFirst, type ListedGame, listingOf } from '../storage/games.js';
import { guestOfferFor } from '../storage/guest.js';
import { type Practice, practiceIn } from '../storage/practice.js';
import { type MergePreview, previewMerge } from '../storage/preview-merge.js';
import { type Rating, ratingIn } from '../storage/rating.js';
import { type BackupProblem, readBackup, type ReadBackup } from '../storage/read-backup.js';
import type { Readable } from '../storage/records.js';
import { chosenIn, DEFAULT_SETTINGS, type Settings } from '../storage/settings.js';
import { History } from '../storage/statistics.js';
import type { Store } from '../storage/store.js';
import type { Stores } from '../storage/stores.js';
import type { Actions } from './actions.js';
import type { CurrentGame } from './current-game.js';
import { type Feature, isDailyPlace, type Offers, offersWithout } from './features.js';
import type { Slicer } from './slicer.js';

/** There may be years of these, so no first table waits for them. */
export interface Past {
  readonly history: History;
  readonly practice: Practice;
  readonly rating: Rating;
  /** False while storage has never answered, so that these are only the figures of this visit. */
  readonly isWhole: boolean;
}

const readPast = (records: Readable): unknown => [History.in(records), practiceIn(records)];

interface ProfileParts {
  readonly actions: Actions;
  readonly activities: { readonly hidesGame: boolean };
  readonly game: CurrentGame;
  readonly slicer: Slicer;
}

/** What a player has beyond the game on the table: settings, results and other games. */
export class Profile {
  /** Kept so that what has not changed is the same object. */
  #settings: { chosen: Partial<Settings>; all: Settings } | undefined;
  /** For each store whose past has been read. */
  #read = new WeakMap<Store, { isWhole: boolean; history?: History }>();
  #leftOut: readonly Feature[] = [];
  /** For each store whose player is being asked about the guest's games: when the last of those was played. */
  #guestAskedTo = new WeakMap<Store, number>();

  /** `deviceDefaults` stand in for settings that the player has not chosen. */
  constructor(
    private readonly stores: Pick<Stores, 'of'>,
    private readonly parts: ProfileParts,
    private readonly deviceDefaults: Partial<Settings>,
  ) {}

  get settings(): Settings {
    const chosen = chosenIn(this.#store);
    if (chosen !== this.#settings?.chosen)
      this.#settings = { chosen, all: { ...DEFAULT_SETTINGS, ...this.deviceDefaults, ...chosen } };
    return this.#settings.all;
  }

  get offers(): Offers {
    return offersWithout(this.#leftOut, this.settings);
  }

  get isDailyOnly(): boolean {
    return isDailyPlace(this.parts.game.home.deal, this.#leftOut);
  }

  /** Missing until `refresh` is done. */
  get past(): Past | undefined {
    return this.#pastIn(this.#store);
  }

  /** The player has yet to say whether some of the guest's games are theirs. Another tab may have had the answer. */
  get offersGuestGames(): boolean {
    return (
      (this.#guestAskedTo.get(this.#store) ?? 0) > (this.#store.get(BROWSER)?.guestAnsweredTo ?? Infinity)
    );
  }

  /** Takes note of the features that the page has left out. */
  leaveOut(features: readonly Feature[]): void {
    this.#leftOut = features;
    this.parts.actions.tell();
  }

  /** Reads the player's results, and any newer play in another tab. */
  async refresh(): Promise<Past> {
    const store = this.#store;
    const isRead = await this.#sync(readPast);
    const before = this.#read.get(store);
    const isWhole = isRead || !!before?.isWhole;
    this.#read.set(store, { ...before, isWhole });
    if (isWhole !== before?.isWhole) this.parts.actions.tell();
    const past = this.#pastIn(store)!;
    void this.parts.slicer.run(past.history.prepare(), new AbortController().signal);
    if (!before) void this.#lookForGuestGames(store);
    return past;
  }

  async #lookForGuestGames(store: Store): Promise<void> {
    if (!store.player || !store.tab) return;
    const guest = this.stores.of('');
    const offer = (await this.parts.actions.run(() => guest.sync(backupOf))) && guestOfferFor(store, guest);
    if (!offer) return;
    this.#guestAskedTo.set(store, offer.playedTo);
    this.parts.actions.tell();
  }

  answerGuestOffer(isAdded: boolean): void {
    // The guest may have played on, or been forgotten, since the question came.
    const offer = guestOfferFor(this.#store, this.stores.of(''));
    const playedTo = Math.max(this.#guestAskedTo.get(this.#store)!, offer?.playedTo ?? 0);
    this.parts.actions.run(() => {
      this.#store.edit({ type: 'browser', changes: { guestAnsweredTo: playedTo } });
      if (isAdded && offer) void this.merge(offer.backup);
    });
  }

  changeSettings(changes: Partial<Settings>): void {
    this.#store.edit({ type: 'settings', changes, time: Date.now() });
  }

  addPractice(added: Partial<Practice>): void {
    this.#store.edit({ type: 'practice', added, time: Date.now() });
  }

  changeRating(change: number): void {
    this.#store.edit({ type: 'rating', name: randomId(), change, time: Date.now() });
  }

  resetStatistics(): void {
    this.parts.actions.run(() => {
      this.#store.edit({ type: 'reset', time: Date.now() });
      this.parts.actions.tell();
    });
  }

  /** Settles once the merge is stored, or cannot be, and says which: a player who is told that it is done may close the page. */
  merge(backup: Backup, erased?: MergePreview['erased']): Promise<boolean> {
    const { actions, activities, game } = this.parts;
    actions.run(() => {
      game.merge(backup, { canSeat: !activities.hidesGame });
      if (erased)
        this.#store.edit({
          type: 'bring-back',
          span: { from: erased.from, to: erased.to },
          time: Date.now(),
        });
    });
    return this.#store.saved();
  }

  /** The game's side of its player's account. A guest has none, and nor has a game that stores nothing. */
  account(): Account | undefined {
    const store = this.#store;
    const merge = (backup: Backup): unknown =>
      this.parts.game.current && store === this.#store
        ? this.merge(backup)
        : store.edit({ type: 'merge', backup });
    return store.player && store.tab ? new Account(store, merge) : undefined;
  }

  /** The games under the table's storage key, the latest first. */
  async games(): Promise<ListedGame[]> {
    const { storageKey } = this.parts.game.place;
    const store = this.#store;
    await this.#sync(allGames);
    return allGames(store)
      .flatMap((plays) => listingOf(plays.filter((play) => play.storageKey === storageKey)) ?? [])
      .sort((a, b) => latestFirst(a.main, b.main));
  }

  /** The player's whole record, under every storage key. If that cannot be read, it is what memory holds. */
  async backup(): Promise<{ backup: Backup; isWhole: boolean }> {
    const store = this.#store;
    const isWhole = await this.#sync(backupOf);
    return { backup: backupOf(store), isWhole };
  }

  async readBackup(text: string): Promise<ReadBackup | BackupProblem> {
    const store = this.#store;
    await this.#sync(backupOf);
    return readBackup(text, store, this.parts.game.place.storageKey);
  }

  previewMerge(backup: Backup): MergePreview {
    const store = this.#store;
    return previewMerge(store, () => store.draft(), backup);
  }

  get #store(): Store {
    return this.parts.game.store;
  }

  #sync(query: (records: Readable) => unknown): Promise<boolean> {
    return this.parts.actions.run(() => this.#store.sync(query));
  }

  /** Most snapshots are of a move, and never look at the history. */
  #pastIn(store: Store): Past | undefined {
    const read = this.#read.get(store);
    let history: History | undefined;
    return (
      read && {
        isWhole: read.isWhole,
        practice: practiceIn(store),
        rating: ratingIn(store),
        get history() {
          return (history ??= read.history = History.in(store, read.history));
        },
      }
    );
  }
}
