import { KING, type Suit } from '../../engine/cards.js';
import { html } from '../dom.js';
import { cardElement } from './card-elements.js';

const CARDS_IN_A_LEG = 7;

/** The eight finished runs, laid out as the curved legs of a spider. The stylesheet has them unfurl. */
export function celebration(runs: readonly Suit[]): HTMLElement {
  const cards = Array.from({ length: CARDS_IN_A_LEG }, (_, joint) =>
    runs.map((suit, leg) => {
      const card = cardElement({ rank: KING - CARDS_IN_A_LEG + 1 + joint, suit });
      card.style.setProperty('--spider-_turn', `${leg / runs.length + joint * 0.014}turn`);
      card.style.setProperty('--spider-_joint', String(joint));
      card.style.setProperty('--spider-_leg', String(leg));
      return card;
    }),
  );
  return html('div', { class: 'legs', 'aria-hidden': 'true' }, ...cards.flat());
}
