import { Analyst } from '../../controller/analyst.js';
import type { Controller } from '../../controller/controller.js';
import { Hinter } from '../../controller/hinter.js';
import { Playback } from '../../controller/playback.js';
import { Slicer } from '../../controller/slicer.js';
import { DEAL } from '../../engine/moves.js';
import type { Table } from '../../engine/table.js';
import { wordingFor } from '../../messages/catalogue.js';
import type { Theme } from '../../storage/settings.js';
import { Dialogs } from '../dialogs/dialogs.js';
import { html } from '../dom.js';
import { Expander } from '../panels/expander.js';
import { Sounds } from '../panels/sounds.js';
import { Voice } from '../panels/voice.js';
import { Sentences } from '../sentences.js';
import { Board } from '../table/board.js';
import { Choreography } from '../table/choreography.js';
import { Motion } from '../table/motion.js';
import { Piles } from '../table/piles.js';

/** What the page has chosen through attributes, as far as the screen cares. */
export interface PageChoices {
  theme?: Theme | undefined;
  links?: boolean;
}

/** The pieces that every part of one game's screen works with. */
export class Stage {
  readonly words = new Sentences(wordingFor('en'));
  readonly frame = html('div', { class: 'frame', part: 'table', role: 'group' });
  /** Everything that a dialog makes inert. */
  readonly screen = html('div', { class: 'screen', hidden: true });
  readonly voice = new Voice();
  readonly slicer = new Slicer();
  readonly expander = new Expander(this.frame, this.words);
  readonly sounds = new Sounds(() => this.controller.settings.sounds);
  readonly piles = new Piles(() => this.controller.play(DEAL));
  readonly dialogs: Dialogs;
  readonly board: Board;
  readonly motion: Motion;
  readonly choreography: Choreography;
  readonly hinter: Hinter;
  readonly analyst: Analyst;
  readonly playback: Playback;
  page: PageChoices = {};
  /** The table on screen. Input reaches the screen only once there is one. */
  table!: Table;

  constructor(
    readonly controller: Controller,
    readonly redraw: () => void,
    onSpread: (column: number) => void,
  ) {
    this.hinter = new Hinter(controller, this.slicer);
    this.analyst = new Analyst(controller, this.slicer);
    this.playback = new Playback(controller, this.slicer);
    this.board = new Board(onSpread);
    this.motion = new Motion(this.board.geometry);
    this.choreography = new Choreography(this.board, this.piles, this.motion);
    this.dialogs = new Dialogs(this.screen, this.board.surface, this.words);
  }
}
