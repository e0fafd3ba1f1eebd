import type { Controller } from '../../controller/controller.js';
import type { News, Snapshot } from '../../controller/snapshot.js';
import type { Move } from '../../engine/moves.js';
import type { Wording } from '../../messages/catalogue.js';
import { isFromSlot, setAttributes } from '../dom.js';
import type { Sentences } from '../words/sentences.js';
import type { LinkProblem } from '../game/address.js';
import type { PageChoices } from '../game/attributes.js';
import { makeParts, type Parts } from './parts.js';
import { Renderer } from './renderer.js';
import { PageWatcher } from '../game/page-watcher.js';

/** One game's screen in its page: it hears the controller's news and the page's, and has each drawn. */
export class Screen {
  #parts: Parts;
  #presence: PageWatcher;
  #renderer: Renderer;
  #latest: Snapshot | undefined;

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
    this.#renderer = new Renderer(parts);
    this.#presence = new PageWatcher(host, parts.frame, {
      columns: parts.board.surface,
      onAttention: () => this.#restIfAway(),
      onReturn: () => controller.currentGame.refresh(),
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
    return [this.#parts.theming.swatches.element, this.#parts.frame, this.#parts.curtain.element];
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
    const { dayWatch, dialogs, expander, sounds, startHold, voice, welcome } = this.#parts;
    this.#presence.leave();
    this.controller.suspend();
    this.#settle();
    this.#parts.inspector.clear();
    dialogs.close();
    expander.shrink();
    voice.hush();
    sounds.close();
    startHold.cancel();
    welcome.stop();
    dayWatch.stop();
  }

  #redraw(): void {
    this.#show({ type: 'update' }, this.controller.snapshot);
  }

  #show(news: News, snapshot: Snapshot | undefined): void {
    const { dialogs, leadIn, theming, narration, status } = this.#parts;
    const { settings } = this.controller.profile;
    theming.wear(settings, this.page().theme ?? settings.theme);
    if (news.type !== 'update') leadIn.end();
    this.#latest = snapshot;
    // The drawing that is due will show any small news too.
    if (leadIn.isUnderWay) return;
    if (news.type === 'close') {
      this.#renderer.keepingFocus(() => {
        this.#letGo();
        dialogs.close();
        status.stopClock();
      });
    }
    narration.tell(news, snapshot);
    this.#setTimers(news, snapshot);
    if (!snapshot) return;
    const draw = (): void => this.#renderer.draw(news, this.#latest!);
    if (news.type === 'change' && news.cause === 'move' && news.outcome!.move.type === 'deal')
      leadIn.begin(draw);
    else draw();
  }

  #setTimers(news: News, snapshot: Snapshot | undefined): void {
    const { dayWatch, startHold } = this.#parts;
    const isAnotherGame = news.type === 'change' && (news.cause === 'new' || news.cause === 'load');
    if (isAnotherGame || news.type === 'close') startHold.cancel();
    if (!snapshot || !this.#presence.isShown) return dayWatch.stop();
    dayWatch.follow(snapshot);
    if (isAnotherGame) this.#restIfAway();
  }

  #reword(wording: Wording): void {
    const { dialogs, expander, frame, theming, words } = this.#parts;
    words.use(wording);
    this.#renderer.forgetCards();
    setAttributes(frame, { lang: wording.locale, 'aria-label': words.say('title') });
    theming.readPage();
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
    const { curtain, expander, startHold, words } = this.#parts;
    const reason = startHold.isHolding ? 'oneMoment' : this.page().paused && 'paused';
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
    const { hand, pointer, inspector, voice } = this.#parts;
    pointer.cancel();
    inspector.clear();
    hand.release();
    voice.hush();
  }

  #fitFrame(): void {
    const { expander, theming } = this.#parts;
    this.#settle();
    // A game that was not displayed has heard of no change of colours.
    theming.readPage();
    // An observer must not resize what it observes, and the button takes room from the columns.
    requestAnimationFrame(() => expander.fit());
  }

  /** Puts every card in its place at once, since what was measured for a drag or a flight no longer holds. */
  #settle(): void {
    const { leadIn, motion, pointer } = this.#parts;
    leadIn.end();
    for (const card of pointer.end()) motion.land(card);
    motion.landAll();
  }
}
