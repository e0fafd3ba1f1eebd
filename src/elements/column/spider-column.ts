import { html } from '../dom.js';
import { adoptStyles, BaseElement, styledShadow } from '../shadow.js';
import styles from './column.css';

/** A symbol, to keep it out of the column's public interface. */
export const NAME_PLACE = Symbol();

/**
 * Overlaps the cards inside it, buried card first, so that each one's index shows.
 *
 * @tag spider-column
 * @slot - The column's `<spider-card>` elements.
 */
export class SpiderColumn extends BaseElement {
  constructor() {
    super();
    styledShadow(this, [styles]).append(html('slot'));
  }

  /**
   * Gives an empty column one option, since a list box with none is passed over by VoiceOver.
   * @internal
   */
  [NAME_PLACE](name: string): void {
    this.shadowRoot!.firstElementChild!.replaceChildren(html('span', { role: 'option', 'aria-label': name }));
  }

  /** @internal */
  adoptedCallback(): void {
    adoptStyles(this.shadowRoot!, [styles]);
  }
}
