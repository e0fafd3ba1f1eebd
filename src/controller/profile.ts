import { type Level, LEVELS } from '../engine/cards.js';
import { type Backup, backupOf, type BackupProblem, readBackup, type ReadBackup } from '../storage/backup.js';
import { type Dailies, dailiesIn } from '../storage/dailies.js';
import { type GameRecord, GAMES, latestFirst } from '../storage/game-record.js';
import { type Gains, merge } from '../storage/merge.js';
import { NO_PRACTICE, PRACTICE, type Practice } from '../storage/practice.js';
import type { Readable } from '../storage/records.js';
import { RESULTS } from '../storage/results.js';
import { type Choices, DEFAULT_SETTINGS, SETTINGS, type Settings } from '../storage/settings.js';
import { History } from '../storage/statistics.js';
import type { Store } from '../storage/store.js';
import { forEachLevel } from '../storage/totals.js';

/** There may be years of these, so no first table waits for them. */
export interface Past {
  readonly history: History;
  readonly dailies: Readonly<Record<Level, Dailies>>;
  readonly practice: Practice;
}

/** A backup that has been read, and what merging it would add. */
export interface Offer {
  readonly backup: ReadBackup;
  readonly gains: Gains & { readonly results: number };
  readonly isNews: boolean;
}

function pastIn(records: Readable, before?: Past): Past {
  return {
    history: History.in(records, before?.history),
    dailies: forEachLevel((suits) => dailiesIn(records, suits)),
    practice: records.get(PRACTICE) ?? NO_PRACTICE,
  };
}

function countResults(records: Readable): number {
  const history = History.in(records);
  return LEVELS.map((suits) => history.totals(suits)).reduce((sum, { won, lost }) => sum + won + lost, 0);
}

/** What a player has beyond the game on the table: settings, results and other games. */
export class Profile {
  /** Kept so that what has not changed is the same object. */
  #settings: { chosen: Choices | undefined; all: Settings } | undefined;
  #past = new WeakMap<Store, Past>();

  /** `deviceDefaults` stand in for settings that the player has not chosen. */
  constructor(
    private readonly store: () => Store,
    private readonly onNews: () => void,
    private readonly deviceDefaults: Partial<Settings>,
  ) {}

  get settings(): Settings {
    const chosen = this.store().get(SETTINGS);
    if (!this.#settings || chosen !== this.#settings.chosen)
      this.#settings = { chosen, all: { ...DEFAULT_SETTINGS, ...this.deviceDefaults, ...chosen } };
    return this.#settings.all;
  }

  /** Missing until `readPast` is done. */
  get past(): Past | undefined {
    const store = this.store();
    if (this.#past.has(store)) this.#past.set(store, pastIn(store, this.#past.get(store)));
    return this.#past.get(store);
  }

  async readPast(): Promise<Past> {
    const store = this.store();
    await store.sync((records) => records.all(RESULTS) && pastIn(records));
    const before = this.#past.get(store);
    const past = pastIn(store, before);
    this.#past.set(store, past);
    if (!before) this.onNews();
    return past;
  }

  changeSettings(changes: Partial<Settings>): void {
    this.store().edit({ type: 'settings', changes, time: Date.now() });
  }

  addPractice(added: Partial<Practice>): void {
    this.store().edit({ type: 'practice', added });
  }

  resetStatistics(): void {
    this.store().edit({ type: 'reset-statistics', time: Date.now() });
  }

  /** The games under a storage key, the latest first. */
  async games(storageKey: string): Promise<GameRecord[]> {
    const store = this.store();
    await store.sync((records) => records.all(GAMES));
    const games = [...store.all(GAMES).values()];
    return games
      .filter((game) => game.storageKey === storageKey && (game.begun || game.imported))
      .sort(latestFirst);
  }

  /** Everything that this browser keeps, under every storage key. If that cannot be read, it is what memory holds. */
  async backup(onTable: GameRecord): Promise<{ backup: Backup; isWhole: boolean }> {
    const store = this.store();
    const isWhole = await store.sync(backupOf);
    return { backup: backupOf(store, onTable), isWhole };
  }

  async readBackup(text: string, storageKey: string): Promise<ReadBackup | BackupProblem> {
    const store = this.store();
    await store.sync(backupOf);
    return readBackup(text, store, storageKey);
  }

  offer(backup: ReadBackup): Offer {
    const draft = this.store().draft();
    const before = new Map(draft.written);
    const gains = merge(draft, backup);
    const isNews = [...draft.written].some(([name, value]) => before.get(name) !== value);
    return { backup, isNews, gains: { ...gains, results: countResults(draft) - countResults(this.store()) } };
  }
}
