import { ReviewActivity } from '../../activities/review.js';
import type { Coach } from '../../activities/coach.js';
import type { Controller } from '../../controller/controller.js';
import type { News } from '../../controller/news.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { Wording } from '../../messages/catalogue.js';
import type { MessageKey } from '../../messages/english.js';
import type { Page } from '../page.js';
import { isFromSlot, setAttributes } from '../dom.js';
import { makeParts, type Parts } from './parts.js';
import { Renderer } from './renderer.js';

/** One game's screen. It hears the controller's news and the page's, and has each drawn. */
export class Screen {
  #parts: Parts;
  #renderer: Renderer;
  #latest: Snapshot | undefined;
  /** What the page sees, and watches. */
  readonly shown: Pick<Parts, 'frame' | 'words' | 'onResize'> & {
    elements: HTMLElement[];
    columns: HTMLElement;
  };

  constructor(
    private readonly controller: Controller,
    coach: Coach,
    private readonly page: Page,
  ) {
    const parts = (this.#parts = makeParts(controller, {
      coach,
      page,
      redraw: () => this.#show({}),
      onHold: () => this.#followPause(),
      onDialog: () => this.#followDialog(),
    }));
    const { board, curtain, frame, onResize, screen, theming, words } = parts;
    const elements = [theming.swatches.element, frame, curtain.element];
    this.shown = { frame, words, onResize, elements, columns: board.surface };
    this.#renderer = new Renderer(parts);
    screen.addEventListener('click', (event) => this.#beforeClick(event), { capture: true });
    // A page's smooth scrolling would take the wheel from anything in the game that scrolls by itself.
    for (const type of ['wheel', 'touchmove'])
      frame.addEventListener(type, (event) => this.#scrollsItself(event) && event.stopPropagation(), {
        passive: true,
      });
    controller.subscribe((news) => this.#show(news));
  }

  reportBadLink(problem: MessageKey): void {
    const { notices, words } = this.#parts;
    notices.post('badLink', () => ({ text: words.say('badLink', { problem: words.say(problem) }) }));
  }

  /** Takes in the element's attributes. */
  followPage(): void {
    this.#followPause();
    this.#show({});
  }

  /** Frees every timer and search. */
  leavePage(): void {
    const { dayWatch, dialogs, expander, inspector, sounds, startHold, voice } = this.#parts;
    this.restIfAway();
    this.controller.setInPage(false);
    this.settle();
    inspector.clear();
    dialogs.close();
    expander.shrink();
    voice.hush();
    sounds.close();
    startHold.cancel();
    dayWatch.stop();
  }

  pressOnPage(event: KeyboardEvent): void {
    this.#parts.keyboard.pressOnPage(event);
  }

  reword(wording: Wording): void {
    const { dialogs, expander, frame, preface, theming, words } = this.#parts;
    words.use(wording);
    preface.draw();
    this.#renderer.forgetCards();
    setAttributes(frame, { lang: wording.locale, 'aria-label': words.say('title') });
    theming.readPageAgain();
    expander.draw();
    dialogs.redraw();
    this.followPage();
  }

  restIfAway(): void {
    const { curtain, dayWatch, dialogs } = this.#parts;
    const isAway = !this.page.isShown() || dialogs.isOpen || curtain.isDown;
    this.controller.setAway(isAway);
    // Midnight may have passed unwatched.
    if (!isAway && this.controller.snapshot && !dayWatch.isWatching) this.#show({});
  }

  fitFrame(): void {
    const { expander, theming } = this.#parts;
    this.settle();
    // A game that was not displayed has heard of no change of colours.
    theming.readPage();
    // An observer must not resize what it observes, and the button takes room from the columns.
    requestAnimationFrame(() => expander.fit());
  }

  /** Puts every card in its place at once, since what was measured for a drag or a flight no longer holds. */
  settle(): void {
    const { leadIn, motion, pointer } = this.#parts;
    leadIn.end();
    pointer.end();
    motion.landAll();
  }

  #show(news: News): void {
    const { dialogs, leadIn, narration, status, theming } = this.#parts;
    const { snapshot } = this.controller;
    const { settings } = this.controller.profile;
    theming.wear(settings, this.page.choices().theme ?? settings.theme);
    if (Object.keys(news).length) leadIn.end();
    this.#latest = snapshot;
    // The drawing that is due will show any small news too.
    if (leadIn.isUnderWay) return;
    if (news.closed) {
      this.#renderer.keepingFocus(() => {
        this.#letGo();
        dialogs.close();
        status.stopClock();
      });
    }
    if (news.otherPlayer) {
      this.#parts.screen.hidden = true;
      this.#parts.notices.clear();
    }
    if (news.change?.firstWin) this.#parts.expander.giveWayToPage();
    narration.tell(news, snapshot);
    this.#setTimers(news, snapshot);
    if (!snapshot) return;
    const draw = (): void => this.#renderer.draw(news, this.#latest!);
    if (news.change?.cause === 'move' && news.change.outcome!.move.type === 'deal') leadIn.begin(draw);
    else draw();
  }

  #setTimers({ change, closed }: News, snapshot: Snapshot | undefined): void {
    const { dayWatch, startHold } = this.#parts;
    const isAnotherGame = change?.cause === 'new' || change?.cause === 'load';
    if (isAnotherGame || closed) startHold.cancel();
    if (!snapshot || !this.page.isShown()) return dayWatch.stop();
    dayWatch.follow(snapshot);
    if (isAnotherGame) this.restIfAway();
  }

  #scrollsItself(event: Event): boolean {
    const path = event.composedPath() as Element[];
    const inGame = path.slice(0, path.indexOf(this.#parts.frame));
    const scrolls = (node: Element): boolean =>
      node.scrollHeight > node.clientHeight && getComputedStyle(node).overflowY === 'auto';
    return this.#parts.expander.isExpanded || inGame.some(scrolls);
  }

  #beforeClick(event: MouseEvent): void {
    const { board, clicks, frame, reviewPanel } = this.#parts;
    const { snapshot } = this.controller;
    if (isFromSlot(event, frame)) return;
    // The last table stays in sight while another game opens, but is no longer in play.
    if (!snapshot) return event.stopPropagation();
    if (!clicks.isByHand(event)) return;
    // A clicked button hands the focus on, so that the arrows go on through a review and Space goes on dealing.
    if (snapshot.activities.at(-1) instanceof ReviewActivity) reviewPanel.focus();
    else board.surface.focus({ preventScroll: true });
  }

  #followDialog(): void {
    if (this.#parts.dialogs.isOpen) this.#letGo();
    this.restIfAway();
  }

  #followPause(): void {
    const { curtain, expander, startHold, words } = this.#parts;
    const reason = startHold.isHolding ? 'oneMoment' : this.page.choices().paused && 'paused';
    if (reason) {
      this.#letGo();
      // Whatever the page has to show is behind a game that fills the window.
      expander.shrink();
    }
    curtain.draw(reason ? words.say(reason) : undefined);
    this.restIfAway();
  }

  #letGo(): void {
    const { hand, inspector, pointer, voice } = this.#parts;
    pointer.cancel();
    inspector.clear();
    hand.release();
    voice.hush();
  }
}
