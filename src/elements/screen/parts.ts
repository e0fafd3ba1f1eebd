import { Preview } from '../../controller/preview.js';
import type { Coach } from '../../activities/coach.js';
import { activityOf } from '../../controller/activity.js';
import type { Controller } from '../../controller/controller.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { DEAL, type Move } from '../../engine/moves.js';
import { wordingFor } from '../../messages/catalogue.js';
import { Dialogs } from '../dialogs/dialogs.js';
import { html } from '../dom.js';
import { Clicks } from '../input/clicks.js';
import { Cursor } from '../input/cursor.js';
import { Hand } from '../input/hand.js';
import { Keyboard } from '../input/keyboard.js';
import { Keys } from '../input/keys.js';
import { Pointer } from '../input/pointer.js';
import { CardInspector } from '../input/card-inspector.js';
import { Refusals } from '../input/refusals.js';
import { Bubble } from '../panels/bubble.js';
import { Expander } from '../panels/expander.js';
import { NoticeBox } from '../panels/notice-box.js';
import { Preface } from '../panels/preface.js';
import { ResultPanel } from '../panels/result-panel.js';
import { Sounds } from '../sound/sounds.js';
import { StatusBar } from '../panels/status.js';
import { Toolbar } from '../panels/toolbar.js';
import { Victory } from '../panels/victory.js';
import { Voice } from '../panels/voice.js';
import { ReviewPanel } from '../review/review-panel.js';
import { Sentences } from '../words/sentences.js';
import { Arrow } from '../table/arrow.js';
import { Board, type Spot } from '../table/board.js';
import { Choreography } from '../table/choreography.js';
import { cornerWeb } from '../table/corner-web.js';
import { LeadIn } from '../table/lead-in.js';
import { Motion } from '../table/motion.js';
import { SidePiles } from '../table/side-piles.js';
import type { Hotkeys, Page } from '../page.js';
import { CommandRunner } from '../commands/command-runner.js';
import { Curtain } from '../panels/curtain.js';
import { DayWatch } from './day-watch.js';
import { Theming } from '../colours/theming.js';
import { Narration } from './narration.js';
import { NewGames } from '../commands/new-games.js';
import { Notices } from './notices.js';
import { readOutCommands } from '../input/read-out.js';
import { StartHold } from '../commands/start-hold.js';
import { HintMarks } from '../panels/hint-marks.js';
import { Speaker } from '../sound/speaker.js';

interface Owner {
  coach: Coach;
  page: Page;
  redraw: () => void;
  onDialog: () => void;
  onHold: () => void;
}

/** Makes the parts of one game's screen, and hands each what it uses. Only `Screen` and its `Renderer` see them all. */
export function makeParts(controller: Controller, { coach, page, redraw, onDialog, onHold }: Owner) {
  const snapshot = (): Snapshot => controller.snapshot!;
  const onResize = (): void => {
    board.measure();
    if (controller.snapshot?.step.table === board.table && board.isDrawn) hintMarks.draw(snapshot());
  };

  const words = new Sentences(wordingFor('en'));
  const frame = html('div', { class: 'frame', part: 'table', role: 'group' });
  const screen = html('div', { class: 'screen', hidden: true });
  const noticeRow = html('div', { class: 'notices' });

  const board: Board = new Board(words, noticeRow, (column) => commands.run('spread', column));
  const piles = new SidePiles(() => play(DEAL));
  const motion = new Motion();
  const choreography = new Choreography(board, piles, motion);
  const leadIn = new LeadIn({ frame, piles, motion });
  const voice = new Voice(words, onResize);
  const play = (move: Move): boolean => !!controller.run('move', move);
  const admit = (): boolean => controller.checkCommand('move');
  const admitPress = (): boolean =>
    !!controller.snapshot && (!activityOf(snapshot().activities, Preview) || admit());
  const sounds = new Sounds(() => snapshot().settings.sounds);
  const expander = new Expander(frame, words);
  const dialogs = new Dialogs({ screen, table: board.surface, words, onToggle: onDialog });

  const refusals = new Refusals({ board, stock: piles.stock, motion, sounds, voice, words });
  const noticeBox = new NoticeBox({ voice, words, onResize, redraw });
  const onHand = (isHolding: boolean): void => {
    controller.game.setHoldingCards(isHolding);
    noticeBox.hold(isHolding);
  };
  const hand = new Hand({ board, refusals, voice, words, snapshot, admit, play, onHold: onHand });
  const inspector = new CardInspector({ board, voice, snapshot: () => controller.snapshot });
  const cursor = new Cursor(board);
  const clicks = new Clicks(frame);
  const onDrag = (isDragging: boolean): void => controller.setDragging(isDragging);
  const pointer = new Pointer({
    frame,
    board,
    motion,
    choreography,
    clicks,
    hand,
    inspector,
    admitPress,
    play,
    onDrag,
  });

  const pickUp = (spot: Spot): void => {
    hand.pickUp(spot);
    cursor.moveTo(spot, { focus: cursor.hasFocus });
  };
  const theming = new Theming(frame);
  const curtain = new Curtain(frame, board.surface);
  const startHold = new StartHold(page, controller, onHold);
  const newGames = new NewGames({ controller, dialogs, startHold, page });
  const commands: CommandRunner = new CommandRunner({
    controller,
    coach,
    dialogs,
    newGames,
    theming,
    voice,
    words,
    page,
    snapshot,
    pickUp,
    hasKeys: () => keyboard.hasKeys,
  });
  const keys = new Keys({
    surface: board.surface,
    cursor,
    hand,
    inspector,
    commands,
    readOut: readOutCommands(words, voice, snapshot),
    offered: () => snapshot().commands,
  });
  const hotkeys = (): Hotkeys | undefined => {
    if (!controller.snapshot || curtain.isDown) return undefined;
    return controller.snapshot.settings.shortcuts ? page.choices().hotkeys : 'off';
  };
  const keyboard: Keyboard = new Keyboard({
    frame,
    keys,
    dialogs,
    expander,
    hand,
    pointer,
    hotkeys,
    shareInView: () => page.shareInView(),
    wayOut: () => commands.offer('leave')[0]?.[1],
  });

  const status = new StatusBar(words, coach.solver);
  const toolbar = new Toolbar(words, commands);
  const result = new ResultPanel(words, () => commands.run('learn', 'secondLesson'));
  const victory = new Victory(words, result.element, () => motion.measureBeat() > 0);
  const notices = new Notices({
    controller,
    commands,
    coach,
    result: result.element,
    words,
    redraw,
  });
  const narration = new Narration({
    commands,
    notices,
    sounds,
    voice,
    words,
    goTo: (moveCount) => controller.game.goTo(moveCount),
    cursor,
  });
  const arrow = new Arrow(board);
  const bubble = new Bubble(board, noticeRow, () => commands.run('preview'));
  const hintMarks: HintMarks = new HintMarks({ board, stock: piles.stock, arrow, bubble, words });
  const reviewPanel = new ReviewPanel({ words, voice, commands, onResize });
  const dayWatch = new DayWatch(redraw);
  const preface = new Preface(words);
  const speaker = new Speaker(words, sounds, (changes) => controller.profile.changeSettings(changes));

  frame.addEventListener('keydown', () => victory.rest());
  board.element.prepend(victory.element);
  board.element.append(arrow.element, motion.ghosts);
  noticeRow.append(voice.caption, noticeBox.element, reviewPanel.element);
  screen.append(
    board.element,
    piles.stock,
    piles.runs,
    noticeRow,
    toolbar.element,
    status.element,
    html('div', { class: 'corner' }, speaker.button, expander.button),
  );
  const cloth = html('div', { class: 'cloth' }, cornerWeb());
  frame.append(preface.element, screen, cloth, dialogs.element, voice.region, voice.noticeRegion);

  return {
    ...{ words, frame, screen, theming, board, piles, motion, choreography, leadIn },
    ...{ voice, sounds, expander, dialogs, status, toolbar, victory, noticeBox, notices, narration },
    ...{ refusals, hand, cursor, clicks, pointer, inspector, keyboard, commands },
    ...{ hintMarks, reviewPanel, result, curtain, startHold, dayWatch, preface, speaker, onResize },
  };
}

export type Parts = ReturnType<typeof makeParts>;
