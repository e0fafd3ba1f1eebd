import type { Controller } from '../../controller/controller.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { Move } from '../../engine/moves.js';
import { wordingFor } from '../../messages/catalogue.js';
import { Dialogs } from '../dialogs/dialogs.js';
import { html } from '../dom.js';
import { Clicks } from '../input/clicks.js';
import { Cursor } from '../input/cursor.js';
import { Hand } from '../input/hand.js';
import { Keyboard } from '../input/keyboard.js';
import { Keys } from '../input/keys.js';
import { Pointer } from '../input/pointer.js';
import { Refusals } from '../input/refusals.js';
import { Expander } from '../panels/expander.js';
import { NoticeBox } from '../panels/notice-box.js';
import { Sounds } from '../panels/sounds.js';
import { Status } from '../panels/status.js';
import { Toolbar } from '../panels/toolbar.js';
import { Victory } from '../panels/victory.js';
import { Voice } from '../panels/voice.js';
import { Sentences } from '../sentences.js';
import { Board, type Spot } from '../table/board.js';
import { Choreography } from '../table/choreography.js';
import { cornerWeb } from '../table/corner-web.js';
import { Motion } from '../table/motion.js';
import { Piles } from '../table/piles.js';
import type { PageChoices } from './attributes.js';
import { Commands } from './commands.js';
import { Looks } from './looks.js';
import { Narration } from './narration.js';
import { Notices } from './notices.js';
import { readingCommands } from './reading.js';

interface Owner {
  page: () => PageChoices;
  shareInView: () => number;
  redraw: () => void;
  onDialog: () => void;
}

/** Makes the parts of one game's screen, and hands each what it uses. Only `Screen` sees them all. */
export function makeParts(controller: Controller, { page, shareInView, redraw, onDialog }: Owner) {
  const snapshot = (): Snapshot => controller.snapshot!;
  const isInPlay = (): boolean => !!controller.snapshot;
  const play = (move: Move): boolean => controller.play(move);
  const onResize = (): void => board.measure();

  const words = new Sentences(wordingFor('en'));
  const frame = html('div', { class: 'frame', part: 'table', role: 'group' });
  const screen = html('div', { class: 'screen', hidden: true });
  const noticeRow = html('div', { class: 'notices' });

  const board: Board = new Board(words, noticeRow, (column) => commands.spread(column));
  const piles = new Piles(() => commands.deal());
  const motion = new Motion(board.geometry);
  const choreography = new Choreography(board, piles, motion);
  const voice = new Voice(onResize);
  const sounds = new Sounds(() => snapshot().settings.sounds);
  const expander = new Expander(frame, words);
  const dialogs = new Dialogs({ screen, table: board.surface, words, onToggle: onDialog });

  const refusals = new Refusals({ board, stock: piles.stock, motion, sounds, voice, words });
  const hand = new Hand({ board, refusals, voice, words, snapshot, play });
  const cursor = new Cursor(board);
  const clicks = new Clicks(frame);
  const onDrag = (isDragging: boolean): void => controller.drag(isDragging);
  const pointer = new Pointer({ frame, board, motion, choreography, clicks, hand, isInPlay, play, onDrag });

  const pickUp = (spot: Spot): void => {
    hand.pickUp(spot);
    cursor.moveTo(spot, { focus: cursor.hasFocus });
  };
  const commands: Commands = new Commands({ controller, dialogs, voice, words, page, pickUp });
  const keyCommands = { ...commands, ...readingCommands(words, voice, snapshot) };
  const keys = new Keys({ surface: board.surface, cursor, hand, commands: keyCommands });
  const hotkeys = () =>
    controller.snapshot && (controller.snapshot.settings.shortcuts ? page().hotkeys : 'off');
  const keyboard = new Keyboard({ frame, keys, dialogs, expander, hand, pointer, hotkeys, shareInView });

  const status = new Status(words);
  const toolbar = new Toolbar(words, commands);
  const victory = new Victory(words, commands);
  const noticeBox = new NoticeBox({ voice, words, onResize });
  const notices = new Notices({ controller, commands, words, redraw });
  const narration = new Narration({ notices, sounds, voice, words, goTo: (count) => controller.goTo(count) });
  const looks = new Looks(frame);

  board.element.prepend(victory.element);
  board.element.append(motion.ghosts);
  noticeRow.append(voice.caption, noticeBox.element);
  screen.append(
    board.element,
    piles.stock,
    piles.runs,
    noticeRow,
    toolbar.element,
    status.element,
    expander.button,
  );
  frame.append(cornerWeb(), screen, dialogs.element, voice.region);

  return {
    ...{ words, frame, screen, looks, board, piles, motion, choreography },
    ...{ voice, sounds, expander, dialogs, status, toolbar, victory, noticeBox, notices, narration },
    ...{ refusals, hand, cursor, clicks, pointer, keyboard, commands },
  };
}
