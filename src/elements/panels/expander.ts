import { button, focusedNear, html, setAttributes, windowOf } from '../dom.js';
import { icon } from '../icons.js';
import type { Sentences } from '../words/sentences.js';

/** A game that has this much of the window both ways has nothing to gain. */
const NEARLY_ALL = 0.9;
const PAGE_ANSWERS_MS = 2000;

/**
 * Fills the window by moving the game into a modal dialog, since iPhones have no full screen for elements.
 * A game that already fills a frame takes the frame to full screen instead, if the frame may go there.
 */
export class Expander {
  readonly button = button({ class: 'expand' }, () => this.toggle());
  #drawn: string | undefined;
  #window: HTMLDialogElement | undefined;

  constructor(
    private readonly frame: HTMLElement,
    private readonly words: Sentences,
  ) {}

  get isExpanded(): boolean {
    return !!this.#window;
  }

  toggle(): void {
    if (!this.isExpanded && this.#usesFullScreen) return void this.#toggleFullScreen();
    const focused = focusedNear(this.frame);
    if (this.isExpanded) this.#leaveWindow();
    else this.#fillWindow();
    focused?.focus({ preventScroll: true });
    this.draw();
  }

  shrink(): void {
    if (this.isExpanded || this.#isFullScreen) this.toggle();
  }

  /** A page that answers a win with something of its own would have it hidden behind the game. */
  giveWayToPage(): void {
    if (!this.isExpanded) return;
    const { host } = this.frame.getRootNode() as ShadowRoot;
    const changes = new MutationObserver((records) => {
      if (this.isExpanded && records.some(({ target }) => !host.contains(target))) this.toggle();
    });
    changes.observe(host.ownerDocument.body, { subtree: true, childList: true, attributes: true });
    setTimeout(() => changes.disconnect(), PAGE_ANSWERS_MS);
  }

  draw(): void {
    const name = this.isExpanded || this.#isFullScreen ? 'shrink' : 'expand';
    const label = this.words.say(name);
    setAttributes(this.button, { 'aria-label': label, title: label });
    if (name !== this.#drawn) this.button.replaceChildren(icon(name));
    this.#drawn = name;
  }

  /** Follows a change of the game's size, which going to full screen or back is too. */
  fit(): void {
    this.button.hidden = !this.isExpanded && this.#fillsWindow && !this.#usesFullScreen;
    this.draw();
  }

  get #fillsWindow(): boolean {
    const { offsetWidth, offsetHeight } = this.frame;
    const { innerWidth, innerHeight } = windowOf(this.frame);
    return offsetWidth >= innerWidth * NEARLY_ALL && offsetHeight >= innerHeight * NEARLY_ALL;
  }

  /** An iPhone has no `fullscreenEnabled`. */
  get #usesFullScreen(): boolean {
    const view = windowOf(this.frame);
    return view.parent !== view && view.document.fullscreenEnabled && this.#fillsWindow;
  }

  get #isFullScreen(): boolean {
    return !!this.frame.ownerDocument.fullscreenElement && this.#usesFullScreen;
  }

  #toggleFullScreen(): Promise<void> {
    const page = this.frame.ownerDocument;
    return this.#isFullScreen ? page.exitFullscreen() : page.documentElement.requestFullscreen();
  }

  #fillWindow(): void {
    const dialog = html('dialog', { class: 'window', 'aria-label': this.words.say('title') });
    this.#window = dialog;
    // The browser closes it on Android's Back.
    dialog.addEventListener('close', () => {
      if (this.#window === dialog) this.toggle();
    });
    this.frame.replaceWith(dialog);
    dialog.append(this.frame);
    dialog.showModal();
  }

  #leaveWindow(): void {
    const dialog = this.#window!;
    this.#window = undefined;
    dialog.close();
    dialog.replaceWith(this.frame);
  }
}
