import type { Game, Step } from '../engine/game.js';
import type { Play } from '../storage/play.js';
import type { DealChoice } from '../storage/places.js';
import type { Settings } from '../storage/settings.js';
import type { Clock } from './clock.js';
import type { Commands } from './commands.js';
import type { Rating } from './deal-rating.js';
import type { Offers } from './features.js';
import type { Advice } from './lit-line.js';
import type { Mode } from './mode.js';
import type { Past } from './profile.js';
import type { Analysis } from './solver-questions.js';
import type { GameState } from './state.js';
import type { Outlook } from './stuck-check.js';

/** All that there is to draw. */
export interface Snapshot {
  readonly mode: Mode;
  readonly commands: Commands;
  /** The position on show: the game's present one, unless the mode has another. */
  readonly step: Step;
  /** The line whose next move is lit. */
  readonly advice: Advice | undefined;
  readonly game: Game;
  readonly record: Play;
  readonly state: GameState;
  readonly clock: Clock;
  readonly outlook: Outlook;
  readonly analysis: Analysis;
  readonly rating: Rating;
  readonly settings: Settings;
  readonly offers: Offers;
  /** Missing until it has been read. */
  readonly past: Past | undefined;
  /** The player is new to this browser, and is asked whether to add the guest's games. */
  readonly asksOfGuest: boolean;
  /** The game that New has just replaced, which can still be had back. */
  readonly replaced: Play | undefined;
  /** The player's own game, while a link's is on the table. */
  readonly atHome: Play | undefined;
  /** What the page has asked for, and whether it offers no game but the dailies. */
  readonly home: DealChoice;
  readonly isDailyOnly: boolean;
  /** What the page or a link has asked for. */
  readonly asked: DealChoice;
}
