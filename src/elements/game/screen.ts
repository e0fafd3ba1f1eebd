import type { Change, Controller } from '../../controller/controller.js';
import type { Wording } from '../../messages/catalogue.js';
import { focusedNear, setAttributes } from '../dom.js';
import { Cursor } from '../input/cursor.js';
import { Hand } from '../input/hand.js';
import { Keys } from '../input/keys.js';
import { Pointer } from '../input/pointer.js';
import { Notices } from '../panels/notices.js';
import { Status } from '../panels/status.js';
import { Toolbar } from '../panels/toolbar.js';
import { Victory } from '../panels/victory.js';
import { cornerWeb } from '../table/corner-web.js';
import { Commands } from './commands.js';
import { narrate } from './narration.js';
import { Stage } from './stage.js';

/** Puts one game's screen together, and draws whatever the controller announces. */
export class Screen {
  readonly stage: Stage;
  readonly commands: Commands;
  readonly keys: Keys;
  readonly notices: Notices;
  #hand: Hand;
  #cursor: Cursor;
  #pointer: Pointer;
  #panels: { draw(): void }[];
  /** What the cards were last drawn with, apart from the table itself. */
  #cardStyle: { wording?: Wording; large?: boolean } = {};

  constructor(controller: Controller) {
    const stage = (this.stage = new Stage(
      controller,
      () => this.draw(),
      (column) => this.commands.spread(column),
    ));
    const hand = (this.#hand = new Hand(stage));
    const cursor = (this.#cursor = new Cursor(stage));
    const pointer = (this.#pointer = new Pointer(stage, hand));
    const commands = (this.commands = new Commands(
      stage,
      (spot) => (hand.pickUp(spot), cursor.moveTo(spot, cursor.hasFocus)),
    ));
    this.keys = new Keys(stage, commands, { hand, cursor, pointer });
    this.notices = new Notices(stage, commands);
    const [status, toolbar, victory] = [
      new Status(stage),
      new Toolbar(stage, commands),
      new Victory(stage, commands),
    ];
    this.#panels = [status, toolbar, victory, this.notices];

    const { board, dialogs, expander, frame, motion, piles, screen, voice } = stage;
    board.element.prepend(victory.element);
    board.element.append(motion.ghosts);
    screen.append(
      board.element,
      piles.stock,
      piles.runs,
      this.notices.list.element,
      toolbar.element,
      status.element,
      expander.button,
      voice.caption,
    );
    frame.append(cornerWeb(), screen, dialogs.element, voice.region);

    const onClick = (event: MouseEvent): void => {
      // The last table stays in sight while another slot opens, but is no longer in play.
      if (!controller.state) event.stopPropagation();
      // A clicked button hands the focus to the table, so that Space goes on dealing.
      else if (event.detail) board.surface.focus({ preventScroll: true });
    };
    screen.addEventListener('click', onClick, true);
    const letGo = (): void => (pointer.cancel(), hand.release(), voice.hush());
    dialogs.onOpen = letGo;
    controller.on('close', () => (letGo(), dialogs.close()));
    narrate(stage, this.notices);
    controller.on('change', (change) => this.#show(change));
    controller.on('refusal', ({ move, reason }) => hand.explain(move, reason));
    for (const source of [controller, stage.analyst, stage.playback])
      source.addEventListener('update', stage.redraw);
  }

  /** Draws everything but a change of table. */
  draw(): void {
    this.#keepingFocus(() => {
      this.#applySettings();
      if (!this.stage.controller.state) return;
      const { wording, large } = this.#cardStyle;
      if (wording !== this.stage.words.wording || large !== this.stage.controller.settings.largeIndexes)
        this.#drawTable(true);
      for (const panel of this.#panels) panel.draw();
    });
  }

  reword(wording: Wording): void {
    const { dialogs, expander, frame, words } = this.stage;
    words.wording = wording;
    setAttributes(frame, { lang: wording.locale, 'aria-label': words.say('title') });
    expander.draw();
    dialogs.redraw();
    this.draw();
  }

  /** Puts every card in its place at once, since what was measured for a drag or a flight no longer holds. */
  settle(): void {
    const { motion } = this.stage;
    for (const card of this.#pointer.end() ?? []) motion.land(card);
    motion.landAll();
  }

  /** Fits the columns to the room that they have now. */
  measure(): void {
    this.stage.board.measure(this.stage.controller.settings.largeIndexes);
  }

  #show(change: Change): void {
    const { board, choreography, dialogs, screen } = this.stage;
    const { cause, outcome } = change;
    this.stage.table = change.game.now.table;
    this.#keepingFocus((wasOnCursor) => {
      this.#pointer.end();
      this.#hand.release();
      board.clearAnswers();
      // What a dialog shows of the table would be stale.
      dialogs.close();
      this.#applySettings();
      if (screen.hidden) {
        screen.hidden = false;
        for (const panel of this.#panels) panel.draw();
        this.measure();
      }
      choreography.perform(change, () => {
        this.#drawTable(cause === 'new' || cause === 'load');
        for (const panel of this.#panels) panel.draw();
      });
      const move = outcome?.move.type === 'move' ? outcome.move : undefined;
      const column = move ? move[cause === 'undo' ? 'from' : 'to'] : this.#cursor.spot.column;
      this.#cursor.moveTo({ column, count: 1 }, wasOnCursor);
    });
  }

  #drawTable(all: boolean): void {
    const { board, controller, piles, table, words } = this.stage;
    const large = controller.settings.largeIndexes;
    board.draw(table, words, large, all);
    piles.draw(table, words);
    if (!all) return;
    if (large !== this.#cardStyle.large) this.measure();
    this.#cardStyle = { wording: words.wording, large };
  }

  #applySettings(): void {
    const { controller, frame, page } = this.stage;
    const { theme, motion, fourColours, largeIndexes, leftHanded, dimming } = controller.settings;
    setAttributes(frame, {
      'data-theme': page.theme ?? theme,
      'data-motion': motion,
      'data-four-colours': fourColours,
      'data-large': largeIndexes,
      'data-left-handed': leftHanded,
      'data-dimming': dimming,
    });
  }

  /** If drawing removes the focused card or button, the focus goes to the table and not to the page. */
  #keepingFocus(draw: (wasOnCursor: boolean) => void): void {
    const { frame, board } = this.stage;
    const focused = focusedNear(frame);
    const byKeyboard = focused?.matches(':focus-visible');
    draw(this.#cursor.hasFocus);
    if (!focused || focusedNear(frame)) return;
    if (byKeyboard && this.stage.controller.state) this.#cursor.moveTo(this.#cursor.spot);
    else board.surface.focus({ preventScroll: true });
  }
}
