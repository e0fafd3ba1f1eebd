import { type Level, LEVELS } from '../engine/cards.js';
import type { Backup } from '../storage/backup.js';
import { type Dailies, dailiesIn } from '../storage/dailies.js';
import { type GameRecord, GAMES, readRecord, skimRecord } from '../storage/game-record.js';
import type { Store } from '../storage/store.js';
import { PLACES, readBookmark } from '../storage/places.js';
import { chosenGrade } from '../storage/open-game.js';
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from '../storage/settings.js';
import { forEachLevel, NO_STATISTICS, STATISTICS, type Statistics } from '../storage/statistics.js';

const latestFirst = (a: GameRecord, b: GameRecord): number => b.playedAt - a.playedAt;

/** What a player has beyond the game on the table: settings, statistics, daily results and other games. */
export class Profile {
  /** Kept so that settings which have not changed are the same object. */
  #settings: { chosen: Partial<Settings> | undefined; all: Settings } | undefined;
  #hasDailies = new WeakSet<Store>();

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

  /** The grade of the next game that has no number. */
  get grade(): Settings['grade'] {
    return chosenGrade(this.store());
  }

  get statistics(): Statistics {
    return this.store().get(STATISTICS) ?? NO_STATISTICS;
  }

  /** There may be years of these, so they are read only by `readDailies`. */
  get dailies(): Record<Level, Dailies> | undefined {
    const store = this.store();
    return this.#hasDailies.has(store) ? forEachLevel((suits) => dailiesIn(store, suits)) : undefined;
  }

  async readDailies(): Promise<void> {
    const store = this.store();
    await store.sync((records) => LEVELS.forEach((suits) => dailiesIn(records, suits)));
    if (this.#hasDailies.has(store)) return;
    this.#hasDailies.add(store);
    this.onNews();
  }

  changeSettings(changes: Partial<Settings>): void {
    this.store().edit({ type: 'settings', changes });
  }

  resetStatistics(): void {
    this.store().edit({ type: 'reset-statistics' });
  }

  /** The games under a storage key, the latest first. */
  async games(storageKey: string): Promise<GameRecord[]> {
    const games = [...(await this.store().all(GAMES, skimRecord)).values()];
    return games
      .filter((game) => game.storageKey === storageKey && (game.begun || game.imported))
      .sort(latestFirst);
  }

  /** Everything that this browser keeps, under every storage key. */
  async backup(onTable: GameRecord): Promise<Backup> {
    const store = this.store();
    const [games, places] = await Promise.all([
      store.all(GAMES, readRecord),
      store.all(PLACES, readBookmark),
      this.readDailies(),
    ]);
    const isOther = ({ id, storageKey }: GameRecord): boolean =>
      id !== onTable.id || storageKey !== onTable.storageKey;
    return {
      games: [onTable, ...[...games.values()].filter(isOther).sort(latestFirst)],
      places: [...places].map(([name, bookmark]) => ({ name, ...bookmark })),
      statistics: this.statistics,
      dailies: this.dailies!,
      settings: store.get(SETTINGS) ?? {},
    };
  }
}
