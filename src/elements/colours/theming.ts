import type { Settings, Theme } from '../../storage/settings.js';
import { paint } from './paint.js';
import { type PageColours, paletteFor } from './palette.js';
import { Swatches } from './swatches.js';
import { setAttributes } from '../dom.js';

/** Dresses the frame in the theme, the player's settings and the page's colours. */
export class Theming {
  readonly swatches = new Swatches();
  #pageColours: PageColours | undefined;
  #pageHasBack = false;
  #worn: { settings: Settings; theme: Theme } | undefined;

  constructor(private readonly frame: HTMLElement) {
    this.swatches.onChange(() => this.readPage());
  }

  /** The page has a card back or a logo of its own, so the player has no choice of back. */
  get hasOwnBack(): boolean {
    return this.#pageHasBack;
  }

  wear(settings: Settings, theme: Theme): void {
    if (settings === this.#worn?.settings && theme === this.#worn.theme) return;
    this.#worn = { settings, theme };
    setAttributes(this.frame, {
      'data-theme': theme,
      'data-motion': settings.motion,
      'data-left-handed': settings.leftHanded,
      'data-dimming': settings.dimming,
      'data-related': settings.relatives,
    });
    this.#paint();
  }

  /** Takes in what the page has set that a stylesheet cannot ask about in older browsers. */
  readPage(): void {
    this.#pageColours = this.swatches.read();
    const style = getComputedStyle(this.swatches.element);
    this.#pageHasBack = ['card-back', 'logo'].some((name) =>
      style.getPropertyValue(`--spider-${name}`).trim(),
    );
    setAttributes(this.frame, { 'data-right-to-left': style.direction === 'rtl' });
    this.#paint();
  }

  /** The first reading waits for the first frame or table, which has the styles worked out anyway. */
  readPageAgain(): void {
    if (this.#pageColours) this.readPage();
  }

  #paint(): void {
    if (!this.#worn) return;
    const { settings, theme } = this.#worn;
    setAttributes(this.frame, { 'data-back': !this.#pageHasBack && settings.back });
    paint(this.frame, paletteFor(theme, this.#pageColours, settings));
  }
}
