import { button, setAttributes } from '../dom.js';
import { icon } from '../icons.js';
import type { Sentences } from '../sentences.js';

/** A game that has this much of the window both ways has nothing to gain. */
const NEARLY_ALL = 0.9;

/** Fills the window through the top layer, since iPhones have no full screen for elements. */
export class Expander {
  readonly button = button({ class: 'expand' }, () => this.toggle());

  constructor(
    private readonly frame: HTMLElement,
    private readonly words: Sentences,
  ) {
    // Tabbing on into the page must not leave the focus hidden behind the game.
    frame.addEventListener('focusout', ({ relatedTarget }) => {
      if (this.isExpanded && relatedTarget && !frame.contains(relatedTarget as Node)) this.toggle();
    });
  }

  get isExpanded(): boolean {
    return this.frame.hasAttribute('popover');
  }

  toggle(expand = !this.isExpanded): void {
    setAttributes(this.frame, { popover: expand && 'manual' });
    if (expand) this.frame.showPopover();
    this.draw();
  }

  draw(): void {
    const name = this.isExpanded ? 'shrink' : 'expand';
    const label = this.words.say(name);
    setAttributes(this.button, { 'aria-label': label, title: label });
    this.button.replaceChildren(icon(name));
  }

  hideIfNeedless(): void {
    const { offsetWidth, offsetHeight } = this.frame;
    this.button.hidden =
      !this.isExpanded && offsetWidth >= innerWidth * NEARLY_ALL && offsetHeight >= innerHeight * NEARLY_ALL;
  }
}
