import type { DealChoice } from '../storage/places.js';
import type { Settings } from '../storage/settings.js';

/** What a page can leave out. */
export const FEATURES = [
  'new',
  'undo',
  'hint',
  'solver',
  'review',
  'practice',
  'daily',
  'share',
  'games',
  'statistics',
  'backup',
  'settings',
] as const;
export type Feature = (typeof FEATURES)[number];

/** What the setting for unaided play hides. */
export const AIDS: readonly Feature[] = ['undo', 'hint', 'solver'];

/** Which features the player has. A script has them all. */
export type Offers = Readonly<Record<Feature, boolean>>;

export const offersWithout = (leftOut: readonly Feature[], { unaided }: Settings): Offers =>
  Object.fromEntries(
    FEATURES.map((feature) => [feature, !leftOut.includes(feature) && !(unaided && AIDS.includes(feature))]),
  ) as Offers;

/** A page that names the daily and leaves New out has no other kind of game. */
export const isDailyPlace = (deal: DealChoice['deal'], leftOut: readonly Feature[]): boolean =>
  deal === 'daily' && leftOut.includes('new');
