import { type Backup, backupOf } from '../storage/backup.js';
import { BROWSER } from '../storage/browser.js';
import { allGames } from '../storage/game-records.js';
import { latestFirst, type ListedGame, listingOf } from '../storage/games.js';
import { guestsGames } from '../storage/guest.js';
import { type Practice, practiceIn } from '../storage/practice.js';
import { type MergePreview, previewMerge } from '../storage/preview-merge.js';
import { type BackupProblem, readBackup, type ReadBackup } from '../storage/read-backup.js';
import type { Readable } from '../storage/records.js';
import { chosenIn, DEFAULT_SETTINGS, type Settings } from '../storage/settings.js';
import { History } from '../storage/statistics.js';
import type { Store } from '../storage/store.js';
import type { Stores } from '../storage/stores.js';

/** There may be years of these, so no first table waits for them. */
export interface Past {
  readonly history: History;
  readonly practice: Practice;
  /** False while storage has never answered, so that these are only the figures of this visit. */
  readonly isWhole: boolean;
}

const GUEST_SETTLED = { type: 'browser', changes: { isGuestSettled: true } } as const;

const readPast = (records: Readable): unknown => [History.in(records), practiceIn(records)];

/** What a player has beyond the game on the table: settings, results and other games. */
export class Profile {
  /** Kept so that what has not changed is the same object. */
  #settings: { chosen: Partial<Settings>; all: Settings } | undefined;
  /** For each store whose past has been read. */
  #read = new WeakMap<Store, { isWhole: boolean; history?: History }>();
  #isGuestAsked = new WeakSet<Store>();

  /** `deviceDefaults` stand in for settings that the player has not chosen. */
  constructor(
    private readonly stores: Pick<Stores, 'of'>,
    private readonly store: () => Store,
    private readonly onNews: () => void,
    private readonly deviceDefaults: Partial<Settings>,
  ) {}

  get settings(): Settings {
    const chosen = chosenIn(this.store());
    if (chosen !== this.#settings?.chosen)
      this.#settings = { chosen, all: { ...DEFAULT_SETTINGS, ...this.deviceDefaults, ...chosen } };
    return this.#settings.all;
  }

  /** Missing until `readPast` is done. */
  get past(): Past | undefined {
    return this.#pastIn(this.store());
  }

  /** The player is new to this browser, and has yet to say whether the guest's games are theirs. */
  get asksOfGuest(): boolean {
    const store = this.store();
    return this.#isGuestAsked.has(store) && store.get(BROWSER)?.isGuestSettled === false;
  }

  async readPast(): Promise<Past> {
    const store = this.store();
    const isRead = await store.sync(readPast);
    const before = this.#read.get(store);
    const isWhole = isRead || !!before?.isWhole;
    this.#read.set(store, { ...before, isWhole });
    if (isWhole !== before?.isWhole) this.onNews();
    return this.#pastIn(store)!;
  }

  async lookForGuestGames(): Promise<void> {
    const store = this.store();
    if (!store.player || !store.tab || store.get(BROWSER)?.isGuestSettled !== false) return;
    const guest = this.stores.of('');
    if (!(await guest.sync(backupOf))) return;
    const { plays, balances } = guestsGames(guest);
    if (!balances[0] && !plays.some(({ begun }) => begun)) return store.edit(GUEST_SETTLED);
    this.#isGuestAsked.add(store);
    this.onNews();
  }

  /** Ends the question, and gives the games to add if the answer is yes. */
  settleGuest(): Backup {
    this.store().edit(GUEST_SETTLED);
    return guestsGames(this.stores.of(''));
  }

  changeSettings(changes: Partial<Settings>): void {
    this.store().edit({ type: 'settings', changes, time: Date.now() });
  }

  addPractice(added: Partial<Practice>): void {
    this.store().edit({ type: 'practice', added, time: Date.now() });
  }

  resetStatistics(): void {
    this.store().edit({ type: 'reset', time: Date.now() });
    this.onNews();
  }

  bringBack(span: NonNullable<MergePreview['erased']>): void {
    this.store().edit({ type: 'bring-back', span: { from: span.from, to: span.to }, time: Date.now() });
  }

  /** The games under a storage key, the latest first. */
  async games(storageKey: string): Promise<ListedGame[]> {
    const store = this.store();
    await store.sync(allGames);
    return allGames(store)
      .flatMap((plays) => listingOf(plays.filter((play) => play.storageKey === storageKey)) ?? [])
      .sort((a, b) => latestFirst(a.main, b.main));
  }

  /** The player's whole record, under every storage key. If that cannot be read, it is what memory holds. */
  async backup(): Promise<{ backup: Backup; isWhole: boolean }> {
    const store = this.store();
    const isWhole = await store.sync(backupOf);
    return { backup: backupOf(store), isWhole };
  }

  async readBackup(text: string, storageKey: string): Promise<ReadBackup | BackupProblem> {
    const store = this.store();
    await store.sync(backupOf);
    return readBackup(text, store, storageKey);
  }

  previewMerge(backup: Backup): MergePreview {
    const store = this.store();
    return previewMerge(store, () => store.draft(), backup);
  }

  /** Most snapshots are of a move, and never look at the history. */
  #pastIn(store: Store): Past | undefined {
    const read = this.#read.get(store);
    let history: History | undefined;
    return (
      read && {
        isWhole: read.isWhole,
        practice: practiceIn(store),
        get history() {
          return (history ??= read.history = History.in(store, read.history));
        },
      }
    );
  }
}
