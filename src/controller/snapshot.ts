import type { Game, Step } from '../engine/game.js';
import type { Play } from '../storage/play.js';
import type { DealChoice } from '../storage/places.js';
import type { Settings } from '../storage/settings.js';
import type { Activity, Advice } from './activity.js';
import type { Clock } from './clock.js';
import type { Availability, Warnings } from './commands.js';
import type { Offers } from './features.js';
import type { Past } from './profile.js';
import type { GameState } from './state.js';
import type { Outlook } from './stuck-check.js';

/** All that there is to draw. */
export interface Snapshot {
  /** The game first, and the one on show last. */
  readonly activities: readonly Activity[];
  /** A review, a lesson or a puzzle is on the table, and the game waits. */
  readonly hidesGame: boolean;
  readonly commands: Availability;
  readonly warnings: Warnings;
  /** The position on show: the game's present one, unless an activity has another. */
  readonly step: Step;
  /** The line whose next move is lit. */
  readonly advice: Advice | undefined;
  readonly game: Game;
  readonly play: Play;
  readonly state: GameState;
  readonly clock: Clock;
  readonly outlook: Outlook;
  readonly settings: Settings;
  readonly offers: Offers;
  /** Missing until it has been read. */
  readonly past: Past | undefined;
  /** The player is asked whether to add the guest's games. */
  readonly offersGuestGames: boolean;
  /** The game that New has just replaced, which can still be had back. */
  readonly replaced: Play | undefined;
  /** What the page has asked for, and whether it offers no game but the dailies. */
  readonly home: DealChoice;
  readonly isDailyOnly: boolean;
  /** What the page or a link has asked for. */
  readonly place: DealChoice;
}
