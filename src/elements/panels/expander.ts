import { button, focusedNear, html, setAttributes, windowOf } from '../dom.js';
import { icon } from '../icons.js';
import type { Sentences } from '../sentences.js';

/** A game that has this much of the window both ways has nothing to gain. */
const NEARLY_ALL = 0.9;

/** Fills the window by moving the game into a modal dialog, since iPhones have no full screen for elements. */
export class Expander {
  readonly button = button({ class: 'expand' }, () => this.toggle());
  #window: HTMLDialogElement | undefined;

  constructor(
    private readonly frame: HTMLElement,
    private readonly words: Sentences,
  ) {}

  get isExpanded(): boolean {
    return !!this.#window;
  }

  toggle(): void {
    const focused = focusedNear(this.frame);
    if (this.isExpanded) this.#leaveWindow();
    else this.#fillWindow();
    focused?.focus({ preventScroll: true });
    this.draw();
  }

  shrink(): void {
    if (this.isExpanded) this.toggle();
  }

  draw(): void {
    const name = this.isExpanded ? 'shrink' : 'expand';
    const label = this.words.say(name);
    setAttributes(this.button, { 'aria-label': label, title: label });
    this.button.replaceChildren(icon(name));
  }

  hideIfNeedless(): void {
    const { offsetWidth, offsetHeight } = this.frame;
    const { innerWidth, innerHeight } = windowOf(this.frame);
    this.button.hidden =
      !this.isExpanded && offsetWidth >= innerWidth * NEARLY_ALL && offsetHeight >= innerHeight * NEARLY_ALL;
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
