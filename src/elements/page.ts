import type { Feature } from '../controller/features.js';
import type { Snapshot } from '../controller/snapshot.js';
import type { Level } from '../engine/cards.js';
import type { Grade } from '../engine/grades.js';
import type { Theme } from '../storage/settings.js';

export const HOTKEY_MODES = ['focus', 'page', 'off'] as const;
export type Hotkeys = (typeof HOTKEY_MODES)[number];

/** What the page has chosen through attributes, as far as the screen cares. */
export interface PageChoices {
  readonly theme?: Theme | undefined;
  readonly hotkeys: Hotkeys;
  readonly links?: boolean;
  readonly grade?: Grade | undefined;
  readonly paused?: boolean;
  readonly without: readonly Feature[];
}

export interface AskedGame {
  readonly suits: Level;
  readonly date: string | null;
}

/** All that the screen knows of the page around it. */
export interface Page {
  choices(): PageChoices;
  isShown(): boolean;
  /** How much of the game is in the window, from 0 to 1. */
  shareInView(): number;
  /** An address that opens the cards on the table, if there is one. */
  linkTo(snapshot: Snapshot): string | undefined;
  /** Tells the page that the player has asked for a new game. Gives whatever the page wants waited for, or false if it refuses. */
  announceStart(asked: AskedGame): PromiseLike<unknown>[] | false;
}
