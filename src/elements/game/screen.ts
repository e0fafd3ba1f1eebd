import type { Controller } from '../../controller/controller.js';
import type { Change, News, Snapshot } from '../../controller/snapshot.js';
import type { Move } from '../../engine/moves.js';
import type { Wording } from '../../messages/catalogue.js';
import type { Settings } from '../../storage/settings.js';
import { focusedNear, isFromSlot, setAttributes } from '../dom.js';
import type { Sentences } from '../sentences.js';
import type { LinkProblem } from './address.js';
import type { PageChoices } from './attributes.js';
import { nextSteps } from './next-steps.js';
import { makeParts } from './parts.js';
import { Presence } from './presence.js';

/** How the cards get from one step on show to the next when the game itself has not changed. */
function wayBetween(
  before: Snapshot | undefined,
  { review, step }: Snapshot,
): Pick<Change, 'cause' | 'outcome'> {
  if (before && step.before === before.step) return { cause: 'move', outcome: step.outcome };
  if (before?.step.before === step) return { cause: 'undo', outcome: before.step.outcome };
  return { cause: (before?.previewed ?? review?.attempt) ? 'jump' : 'load' };
}

/** Draws each snapshot that the controller publishes. */
export class Screen {
  #parts: ReturnType<typeof makeParts>;
  #presence: Presence;
  #drawn: Snapshot | undefined;
  /** The words and settings that every card was last drawn with. */
  #cardsDrawnFor: Settings | undefined;

  constructor(
    host: HTMLElement,
    private readonly controller: Controller,
    private readonly page: () => PageChoices,
    onAddress: () => void,
  ) {
    const parts = makeParts(controller, {
      host,
      page,
      shareInView: () => this.#presence.shareInView,
      redraw: () => this.#redraw(),
      onHold: () => this.#followPause(),
      onDialog: () => this.#followDialog(),
    });
    this.#parts = parts;
    this.#presence = new Presence(host, parts.frame, {
      columns: parts.board.surface,
      onAttention: () => this.#restIfAway(),
      onReturn: () => controller.sitting.refresh(),
      onAddress,
      onBlur: () => this.#settle(),
      onFrameResize: () => this.#fitFrame(),
      onColumnsResize: parts.onResize,
      onKey: (event) => parts.keyboard.pressOnPage(event),
      onWording: (wording) => this.#reword(wording),
    });
    parts.screen.addEventListener('click', (event) => this.#beforeClick(event), { capture: true });
    controller.subscribe((news, snapshot) => this.#show(news, snapshot));
  }

  get elements(): HTMLElement[] {
    return [this.#parts.looks.swatches.element, this.#parts.frame, this.#parts.curtain.element];
  }

  get words(): Sentences {
    return this.#parts.words;
  }

  hint(): Promise<Move | null> {
    return this.#parts.commands.hint();
  }

  reportBadLink(problem: LinkProblem): void {
    const { say } = this.words;
    this.#parts.notices.post('badLink', () => ({ text: say('badLink', { problem: say(problem) }) }));
  }

  /** Takes in the element's attributes. */
  followPage(): void {
    this.#followPause();
    this.#redraw();
  }

  joinPage(): void {
    this.#presence.join();
    this.controller.resume();
  }

  /** Frees every listener, observer, timer and search. */
  leavePage(): void {
    const { dayWatch, dialogs, expander, sounds, starter, voice, welcome } = this.#parts;
    this.#presence.leave();
    this.controller.suspend();
    this.#settle();
    this.#parts.reader.clear();
    dialogs.close();
    expander.shrink();
    voice.hush();
    sounds.close();
    starter.cancel();
    welcome.stop();
    dayWatch.stop();
  }

  #redraw(): void {
    this.#show({ type: 'update' }, this.controller.snapshot);
  }

  #show(news: News, snapshot: Snapshot | undefined): void {
    const { dialogs, hand, looks, narration, pointer, refusals, reviewPanel, status, tutor } = this.#parts;
    const { settings } = this.controller.profile;
    looks.wear(settings, this.page().theme ?? settings.theme);
    this.#keepingFocus((wasOnCursor) => {
      if (news.type === 'close') {
        this.#letGo();
        dialogs.close();
        status.stopClock();
      }
      narration.tell(news, snapshot);
      if (!snapshot) return;
      const before = this.#drawn;
      this.#drawn = snapshot;
      // New advice takes the place of cards in the hand.
      if (news.type === 'advice' && !pointer.isDragging) hand.release();
      if (news.type === 'refusal') refusals.explain(news.move, news.reason);
      if (snapshot.step.table === this.#parts.board.table && news.type !== 'change') this.#draw(snapshot);
      else
        this.#changeTable(
          news.type === 'change' ? news : wayBetween(before, snapshot),
          snapshot,
          wasOnCursor,
        );
      tutor.draw(snapshot);
      if (snapshot.review && !before?.review) reviewPanel.focus();
      // What a dialog shows of the game would be stale.
      if (news.type === 'change') dialogs.close();
      else if (before && JSON.stringify(before.offers) !== JSON.stringify(snapshot.offers)) dialogs.redraw();
    });
    this.#setTimers(news, snapshot);
  }

  #setTimers(news: News, snapshot: Snapshot | undefined): void {
    const { dayWatch, starter } = this.#parts;
    const isAnotherGame = news.type === 'change' && (news.cause === 'new' || news.cause === 'load');
    if (isAnotherGame || news.type === 'close') starter.cancel();
    if (!snapshot || !this.#presence.isShown) return dayWatch.stop();
    dayWatch.follow(snapshot);
    if (isAnotherGame) this.#restIfAway();
  }

  #changeTable(change: Pick<Change, 'cause' | 'outcome'>, snapshot: Snapshot, wasOnCursor: boolean): void {
    const { board, choreography, cursor, hand, pointer, reader, screen } = this.#parts;
    const { cause, outcome } = change;
    pointer.end();
    hand.release();
    reader.clear();
    board.clearAnswers();
    if (screen.hidden) {
      screen.hidden = false;
      this.#drawPanels(snapshot);
      board.measure();
    }
    choreography.perform(change, snapshot.step.table, () => {
      this.#drawCards(snapshot, { all: cause === 'new' || cause === 'load' });
      this.#drawPanels(snapshot);
    });
    const move = outcome?.move.type === 'move' ? outcome.move : undefined;
    const column = move ? move[cause === 'undo' ? 'from' : 'to'] : cursor.spot.column;
    cursor.moveTo({ column, count: 1 }, { focus: wasOnCursor });
  }

  #draw(snapshot: Snapshot): void {
    if (snapshot.settings !== this.#cardsDrawnFor) this.#drawCards(snapshot, { all: true });
    this.#drawPanels(snapshot);
  }

  #drawCards({ step, settings }: Snapshot, { all }: { all: boolean }): void {
    const { board, piles, words } = this.#parts;
    board.draw(step.table, settings, { all: all || settings !== this.#cardsDrawnFor });
    piles.draw(step.table, words);
    this.#cardsDrawnFor = settings;
  }

  #drawPanels(snapshot: Snapshot): void {
    const { commands, noticeBox, notices, result, reviewPanel, status, toolbar, victory } = this.#parts;
    for (const panel of [status, toolbar, result, reviewPanel]) panel.draw(snapshot);
    victory.draw(snapshot, () => nextSteps(snapshot, commands));
    noticeBox.draw(notices.choose(snapshot));
  }

  #reword(wording: Wording): void {
    const { dialogs, expander, frame, looks, words } = this.#parts;
    words.use(wording);
    this.#cardsDrawnFor = undefined;
    setAttributes(frame, { lang: wording.locale, 'aria-label': words.say('title') });
    looks.readPage();
    expander.draw();
    dialogs.redraw();
    this.followPage();
  }

  #beforeClick(event: MouseEvent): void {
    const { board, clicks, frame, reviewPanel } = this.#parts;
    const { snapshot } = this.controller;
    if (isFromSlot(event, frame)) return;
    // The last table stays in sight while another game opens, but is no longer in play.
    if (!snapshot) return event.stopPropagation();
    if (!clicks.isByHand(event)) return;
    // A clicked button hands the focus on, so that the arrows go on through a review and Space goes on dealing.
    if (snapshot.review && !snapshot.review.attempt) reviewPanel.focus();
    else board.surface.focus({ preventScroll: true });
  }

  #followDialog(): void {
    if (this.#parts.dialogs.isOpen) this.#letGo();
    this.#restIfAway();
  }

  #followPause(): void {
    const { curtain, expander, starter, words } = this.#parts;
    const reason = starter.isHolding ? 'oneMoment' : this.page().paused && 'paused';
    if (reason) {
      this.#letGo();
      // Whatever the page has to show is behind a game that fills the window.
      expander.shrink();
    }
    curtain.draw(reason ? words.say(reason) : undefined);
    this.#restIfAway();
  }

  #restIfAway(): void {
    const { curtain, dialogs, welcome } = this.#parts;
    const isAway = !this.#presence.isShown || dialogs.isOpen || curtain.isDown;
    this.controller.rest(isAway);
    if (isAway) welcome.stop();
    else welcome.wait();
  }

  #letGo(): void {
    const { hand, pointer, reader, voice } = this.#parts;
    pointer.cancel();
    reader.clear();
    hand.release();
    voice.hush();
  }

  #fitFrame(): void {
    const { expander, looks } = this.#parts;
    this.#settle();
    // A game that was not displayed has heard of no change of colours.
    looks.readPage();
    // An observer must not resize what it observes, and the button takes room from the columns.
    requestAnimationFrame(() => expander.fit());
  }

  /** Puts every card in its place at once, since what was measured for a drag or a flight no longer holds. */
  #settle(): void {
    const { motion, pointer } = this.#parts;
    for (const card of pointer.end()) motion.land(card);
    motion.landAll();
  }

  /** If drawing removes the focused card or button, the focus goes to the table and not to the page. */
  #keepingFocus(draw: (wasOnCursor: boolean) => void): void {
    const { board, cursor, frame } = this.#parts;
    const focused = focusedNear(frame);
    const byKeyboard = focused?.matches(':focus-visible');
    draw(cursor.hasFocus);
    if (!focused || focusedNear(frame)) return;
    if (byKeyboard && this.controller.snapshot) cursor.moveTo(cursor.spot);
    else board.surface.focus({ preventScroll: true });
  }
}
