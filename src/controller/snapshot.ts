import type { HintLine } from '../advice/hint-line.js';
import type { Level } from '../engine/cards.js';
import type { Game, Step } from '../engine/game.js';
import type { Move, Outcome, Refusal } from '../engine/moves.js';
import type { Verdict } from '../solver/solve.js';
import type { Dailies } from '../storage/dailies.js';
import type { GameRecord } from '../storage/game-record.js';
import type { DealChoice } from '../storage/places.js';
import type { Settings } from '../storage/settings.js';
import type { Statistics } from '../storage/statistics.js';
import type { Rating } from './deal-rating.js';
import type { Clock } from './clock.js';
import type { StorageNews } from './store-link.js';
import type { Offers } from './features.js';
import type { OpenReview } from './review.js';
import type { GameState } from './state.js';

/** A hint, or a line from the solver. */
export interface Advice extends HintLine {
  /** Its next move, or its next shuffle if the player can make that in one go. */
  readonly lit: Move;
  /** It was not asked for, but shows a newcomer how to begin. */
  readonly isIntroduction: boolean;
}

/** Why a request was turned down: by the rules, for lack of room to shuffle, or by the limit on moves. */
export type Objection = Refusal | 'no-room' | 'too-long';

/** `no-way-on` is a table that is not proved stuck, but for which there is no hint either. */
export type Outlook = GameState['status'] | 'no-way-on';

export const isDeadEnd = (outlook: Outlook): boolean => outlook === 'stuck' || outlook === 'no-way-on';

/** What the solver has to say of the present position. */
export interface Analysis {
  readonly verdict: Verdict['outcome'] | 'thinking';
  /** The verdict is on show as the answer to "Can I still win?". */
  readonly isAsked: boolean;
  /** The verdict is on show because a setting keeps it there. */
  readonly isLive: boolean;
  /** A win has been found, and there is nothing left to find out. */
  readonly canFinish: boolean;
}

/** All that there is to draw. */
export interface Snapshot {
  readonly game: Game;
  readonly record: GameRecord;
  /** The step on show: the game's present one, unless a preview or a review shows another. */
  readonly step: Step;
  readonly state: GameState;
  readonly clock: Clock;
  readonly outlook: Outlook;
  /** The line whose next move is lit. */
  readonly advice: Advice | undefined;
  /** While the advice is being previewed: which of its strides is on show, from 1. */
  readonly previewed: number | undefined;
  readonly review: OpenReview | undefined;
  readonly analysis: Analysis;
  readonly playback: { readonly movesLeft: number; readonly isPaused: boolean };
  readonly settings: Settings;
  readonly offers: Offers;
  readonly statistics: Statistics;
  /** Missing until they have been read, which no first table waits for. */
  readonly dailies: Readonly<Record<Level, Dailies>> | undefined;
  readonly rating: Rating;
  /** The game that New has just replaced, which can still be had back. */
  readonly replaced: GameRecord | undefined;
  /** The player's own game, while a link's is on the table. */
  readonly atHome: GameRecord | undefined;
  /** What the page or a link has asked for. */
  readonly asked: DealChoice;
}

export interface Change {
  type: 'change';
  /** `new` is a fresh deal, `load` a game from storage or text, `jump` several undos or redos at once. */
  cause: 'new' | 'load' | 'move' | 'undo' | 'jump';
  /** What the move did that was played, redone or undone. */
  outcome?: Outcome | undefined;
  firstWin?: boolean;
}

interface Refused {
  type: 'refusal';
  move: Move;
  reason: Objection;
}

/** `look` is a change of the step on show, and not of the game. */
export type ReviewNews = Refused | { type: 'look' } | { type: 'update' };

export type GameNews =
  | Change
  | Refused
  | { type: 'storage'; news: StorageNews | 'overtaken' }
  /** The game has left the table, and there is no snapshot until another has opened. */
  | { type: 'close' }
  | { type: 'link-left' }
  /** Something other than the table has changed. */
  | { type: 'update' };

/** Why there is a new snapshot. */
export type News = GameNews | ReviewNews | { type: 'advice'; isHint: boolean };
