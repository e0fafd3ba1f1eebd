import { dailyDeal } from '../engine/deals.js';
import { Slot } from '../storage/slot.js';
import { type DealChoice, dealRecord, today } from './dealing.js';

/** What names a save slot. The storage key `none` stores nothing. */
export interface Place extends DealChoice {
  storageKey: string;
}

/** After a win, a slot with no fixed deal stays at the player's level. */
function slotAt(kind: 'game' | 'link', { storageKey, suits, deal }: Place): Slot {
  const day = today();
  const key = `${kind}:${suits}:${deal === 'daily' ? `daily-${day}` : (deal ?? '')}:${storageKey}`;
  return new Slot(key, storageKey !== 'none', (last) =>
    dealRecord({ suits: !deal && last ? last.game.suits : suits, deal }, day),
  );
}

/** Which save slot is in use. */
export class Slots {
  current: Slot | undefined;
  /** Slots that were left before storage had taken them. */
  #left: Slot[] = [];
  /** The player's own place, while a link's deal is on the table. */
  #home: Place | undefined;

  get isOnLink(): boolean {
    return !!this.#home;
  }

  /** Every slot that may have something to save. */
  get all(): Slot[] {
    this.#left = this.#left.filter((slot) => slot.isStored && !slot.isSaved);
    return this.current ? [...this.#left, this.current] : [];
  }

  /** A link has a slot apart, in which no other deal is ever started. */
  enter(place: Place, link?: DealChoice): Slot {
    const deal = link?.deal === 'daily' ? dailyDeal(link.suits, today()) : link?.deal;
    const fresh = link ? slotAt('link', { ...place, suits: link.suits, deal }) : slotAt('game', place);
    const { all } = this;
    this.#home = link && place;
    this.current = all.find(({ key }) => key === fresh.key) ?? fresh;
    this.#left = all.filter((slot) => slot !== this.current);
    return this.current;
  }

  leaveLink(): Slot {
    return this.enter(this.#home!);
  }
}
