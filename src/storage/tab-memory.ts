import { isFields } from './format.js';
import { type GameRecord, isUntouched, readRecord } from './game-record.js';
import { nameOf, type Place } from './places.js';

/** The game that a tab has on a place's table, and the day on which it was put there. */
export interface TabGame {
  readonly id: string;
  readonly day: number;
  /** Another tab discards a game that is only dealt, so this is the game itself. */
  readonly untouched: GameRecord | undefined;
}

/** Tabs share a place, so each notes its own game where only its own reloads look. A browser may deny that. */
export class TabMemory {
  constructor(private readonly notes: () => Pick<Storage, 'getItem' | 'setItem'>) {}

  recall(place: Place): TabGame | undefined {
    try {
      const noted: unknown = JSON.parse(this.notes().getItem(keyOf(place)) ?? 'null');
      if (!isFields(noted)) return undefined;
      return { id: String(noted.id), day: Number(noted.day), untouched: readRecord(noted.untouched) };
    } catch {
      return undefined;
    }
  }

  note(place: Place, record: GameRecord, day: number): void {
    const noted: TabGame = { id: record.id, day, untouched: isUntouched(record) ? record : undefined };
    try {
      this.notes().setItem(keyOf(place), JSON.stringify(noted));
    } catch {
      // The tab then reloads to whatever its place has.
    }
  }
}

const keyOf = (place: Place): string => `spider-solitaire:${nameOf(place)}`;
