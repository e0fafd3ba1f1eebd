import { hashText, isFields } from './format.js';
import { nameOf, type Place } from './places.js';
import { isUntouched, type Play, readPlay } from './play.js';

/** The game that a tab has on a place's table, and the day on which it was put there. */
export interface TabGame {
  readonly id: string;
  readonly day: number;
  /** Another tab discards a game that is only dealt, so this is the game itself. */
  readonly untouched: Play | undefined;
}

/** Tabs share a place, so each notes its own game where only its own reloads look. A browser may deny that. */
export class TabMemory {
  constructor(
    private readonly notes: () => Pick<Storage, 'getItem' | 'setItem'>,
    private readonly player = '',
  ) {}

  recall(place: Place): TabGame | undefined {
    try {
      const noted: unknown = JSON.parse(this.notes().getItem(this.#keyOf(place)) ?? 'null');
      if (!isFields(noted)) return undefined;
      return { id: String(noted.id), day: Number(noted.day), untouched: readPlay(noted.untouched) };
    } catch {
      return undefined;
    }
  }

  remember(place: Place, play: Play, day: number): void {
    const noted: TabGame = { id: play.id, day, untouched: isUntouched(play) ? play : undefined };
    try {
      this.notes().setItem(this.#keyOf(place), JSON.stringify(noted));
    } catch {
      // The tab then reloads to whatever its place has.
    }
  }

  #keyOf(place: Place): string {
    return `spider-solitaire:${hashText(this.player)}:${nameOf(place)}`;
  }
}
