import { reconnect, transact } from './database.js';
import type { Unreadable } from './format.js';
import { DEFAULT_SETTINGS, readSettings, type Settings } from './settings.js';
import type { Slot } from './slot.js';
import { count, NO_STATISTICS, readStatistics, type Statistics } from './statistics.js';

/** idb-keyval has no time-out, and some browsers never answer. */
const PATIENCE_MS = 3000;

export type StorageNews = Unreadable | 'notSaving' | 'savingAgain';

export interface KeeperListener {
  /** Storage has been read. The slot's games, the statistics and the settings may all have changed. */
  read(slot: Slot, wasOvertaken: boolean): void;
  news(news: StorageNews): void;
}

/** Keeps slots, statistics and settings in step with IndexedDB, one transaction at a time. */
export class Keeper {
  #statistics = NO_STATISTICS;
  #settings = DEFAULT_SETTINGS;
  #unsavedStatistics: Statistics | undefined;
  #unsavedSettings: Partial<Settings> = {};
  #queue = new Set<Slot>();
  #busy = false;
  #failing = false;
  #told = new Set<Unreadable>();

  constructor(private readonly listener: KeeperListener) {}

  get settings(): Settings {
    return Object.keys(this.#unsavedSettings).length
      ? { ...this.#settings, ...this.#unsavedSettings }
      : this.#settings;
  }

  /** The statistics, with what these slots have yet to save counted in. */
  statisticsWith(slots: Slot[]): Statistics {
    return slots.flatMap(({ tallies }) => tallies).reduce(count, this.#unsavedStatistics ?? this.#statistics);
  }

  changeSettings(changes: Partial<Settings>): void {
    this.#unsavedSettings = { ...this.#unsavedSettings, ...changes };
  }

  replaceStatistics(statistics: Statistics): void {
    this.#unsavedStatistics = statistics;
  }

  forgetUnsaved(): void {
    this.#unsavedStatistics = undefined;
    this.#unsavedSettings = {};
  }

  /** Reads what is new in storage and writes what is new in memory. Calls made meanwhile share one turn. */
  sync(slot: Slot): void {
    if (!slot.isStored) return;
    this.#queue.add(slot);
    if (!this.#busy) void this.#drain();
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    for (const slot of this.#queue) {
      this.#queue.delete(slot);
      const timer = setTimeout(() => this.#setFailing(true), PATIENCE_MS);
      // Safari drops connections in the background, so a failure gets one more try on a new one.
      const setAside = await this.#exchange(slot)
        .catch(() => {
          reconnect();
          return this.#exchange(slot);
        })
        .catch(() => undefined);
      clearTimeout(timer);
      this.#setFailing(!setAside);
      for (const reason of setAside ?? []) {
        if (!this.#told.has(reason)) this.listener.news(reason);
        this.#told.add(reason);
      }
    }
    this.#busy = false;
  }

  async #exchange(slot: Slot): Promise<Unreadable[]> {
    let committed = (): void => undefined;
    const setAside = await transact([slot.key, 'statistics', 'settings'], ([games, statistics, settings]) => {
      const wasOvertaken = slot.read(games);
      this.#statistics = statistics.read(readStatistics) ?? NO_STATISTICS;
      this.#settings = settings.read(readSettings) ?? DEFAULT_SETTINGS;
      // Listeners run after the commit call, so drawing never delays a save.
      queueMicrotask(() => this.listener.read(slot, wasOvertaken));

      const [replaced, changed] = [this.#unsavedStatistics, this.#unsavedSettings];
      const [newStatistics, newSettings] = [this.statisticsWith([slot]), this.settings];
      if (newStatistics !== this.#statistics) statistics.write(newStatistics);
      // Only what the player has chosen is stored, so the rest follows each release's defaults.
      if (Object.keys(changed).length) settings.write({ ...settings.found, ...changed });
      const slotCommitted = slot.write(games);
      committed = () => {
        slotCommitted();
        [this.#statistics, this.#settings] = [newStatistics, newSettings];
        if (this.#unsavedStatistics === replaced) this.#unsavedStatistics = undefined;
        if (this.#unsavedSettings === changed) this.#unsavedSettings = {};
      };
    });
    committed();
    return setAside;
  }

  #setFailing(failing: boolean): void {
    if (failing === this.#failing) return;
    this.#failing = failing;
    this.listener.news(failing ? 'notSaving' : 'savingAgain');
  }
}
