import type { Move, Outcome, Refusal } from '../engine/moves.js';
import type { StorageNews } from '../storage/store-link.js';
import type { Command } from './commands.js';

/** Why a move was turned down: by the rules, for lack of room for a stack move, as a deal in a puzzle, as no part of a lesson, or by the limit on moves. */
export type MoveProblem = Refusal | 'no-room' | 'no-deal' | 'not-taught' | 'too-long';

export interface Change {
  /** `new` is a fresh deal, `load` a game from storage or text, `jump` several undos or redos at once. */
  readonly cause: 'new' | 'load' | 'move' | 'undo' | 'jump';
  /** What the move did that was played, redone or undone. */
  readonly outcome?: Outcome | undefined;
  readonly firstWin?: boolean;
  /** The game was played on elsewhere, and nobody here has asked for anything. */
  readonly isCatchUp?: true;
}

/** What an action has done that its snapshot does not show. */
export interface News {
  /** The game has changed. */
  readonly change?: Change;
  /** Another table is on show, and the game is as it was. */
  readonly viewChanged?: true;
  /** A line has been lit. Only a hint in the game counts as one. */
  readonly advice?: 'hint' | 'other';
  readonly refusal?: { readonly move: Move; readonly reason: MoveProblem };
  /** This was asked for, and did not apply or found nothing. */
  readonly declined?: Command;
  readonly storage?: readonly StorageNews[];
  /** The game has left the table, and there is no snapshot until another has opened. */
  readonly closed?: true;
  /** The record is now another player's, so nothing of the last one's may stay in sight. */
  readonly otherPlayer?: true;
  readonly leftLink?: true;
}
