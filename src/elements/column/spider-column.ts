import { html } from '../dom.js';
import { adoptStyles, BaseElement, styledShadow } from '../shadow.js';
import styles from './column.css';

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

  /** @internal */
  adoptedCallback(): void {
    adoptStyles(this.shadowRoot!, [styles]);
  }
}
