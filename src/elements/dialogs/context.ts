import type { Coach } from '../../activities/coach.js';
import type { Controller } from '../../controller/controller.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { Game } from '../../engine/game.js';
import type { DealChoice } from '../../storage/places.js';
import type { Theming } from '../colours/theming.js';
import type { Page } from '../page.js';
import type { Runner } from '../panels/button-row.js';
import type { Voice } from '../panels/voice.js';
import type { Spot } from '../table/board.js';
import type { Sentences } from '../words/sentences.js';
import type { Dialogs } from './dialogs.js';

/** All that a dialog has to work with. */
export interface DialogContext {
  readonly coach: Coach;
  readonly controller: Controller;
  readonly dialogs: Dialogs;
  readonly newGames: { start(choice: DealChoice): void; import(game: Game): void };
  readonly page: Page;
  readonly theming: Theming;
  readonly voice: Voice;
  readonly words: Sentences;
  readonly snapshot: () => Snapshot;
  /** Closes the dialog first. */
  readonly run: Runner['run'];
  readonly hasKeys: () => boolean;
  readonly pickUp: (spot: Spot) => void;
}
