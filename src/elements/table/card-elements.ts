import { rankLabel, type Suit } from '../../engine/cards.js';
import type { SpiderCard } from '../card/spider-card.js';
import { html, setAttributes } from '../dom.js';
import { SUIT_NAMES } from '../words/sentences.js';

export interface Face {
  rank: number;
  suit: Suit;
}

/** A face-down card is left with nothing that tells what it is. */
export function showFace(element: HTMLElement, face: Face | undefined): void {
  setAttributes(element, {
    rank: face && rankLabel(face.rank),
    suit: face && SUIT_NAMES[face.suit],
    'face-down': !face,
  });
}

/** A card that screen readers pass over, until the table gives it a role. */
export function cardElement(face?: Face): SpiderCard {
  const element = html('spider-card', { part: 'card', 'aria-hidden': 'true' });
  showFace(element, face);
  return element;
}
