import { BaseElement, html, styledShadow } from '../dom.js';
import { COLUMN_STYLES } from '../styles/styles.js';

/**
 * Overlaps the cards inside it, buried card first, so that each one's index shows.
 *
 * @tag spider-column
 * @slot - The column's `<spider-card>` elements.
 */
export class SpiderColumn extends BaseElement {
  constructor() {
    super();
    styledShadow(this, COLUMN_STYLES).append(html('slot'));
  }
}
