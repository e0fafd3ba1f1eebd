import { rankLabel, type Suit } from '../../engine/cards.js';
import { html, svg } from '../dom.js';
import { backParts } from './back.js';
import { courtParts } from './courts.js';
import type { Part } from './paths.js';
import { aceParts, pipParts } from './pips.js';
import { SUIT_SHAPES } from './suits.js';

const CARD_BOX = '-100 -140 200 280';
const SUIT_BOX = '-50 -50 100 100';

const picture = (name: string, viewBox: string, parts: Part[]): SVGElement =>
  svg('svg', { class: name, viewBox }, ...parts.map(([paint, d]) => svg('path', { class: paint, d })));

const originals = new Map<string, HTMLElement>();

/** Each design is drawn once, when first needed; copying it is far cheaper. */
function copyOf(key: string, draw: () => HTMLElement): HTMLElement {
  if (!originals.has(key)) originals.set(key, draw());
  return originals.get(key)!.cloneNode(true) as HTMLElement;
}

/** Holds both the full face and the small one: card.css chooses by the card's width. */
export const drawFace = (rank: number, suit: Suit): HTMLElement =>
  copyOf(rank + suit, () => {
    const pip = (name: string) => picture(name, SUIT_BOX, [['', SUIT_SHAPES[suit]]]);
    const index = (name: string) =>
      html(
        'div',
        { class: name },
        html('span', { class: rank === 10 ? 'rank ten' : 'rank' }, rankLabel(rank)),
        pip('mark'),
      );
    const art =
      rank > 10
        ? [picture('court', CARD_BOX, courtParts(rank, suit))]
        : [picture('layout', CARD_BOX, rank > 1 ? pipParts(rank, suit) : aceParts(suit)), pip('big-pip')];
    return html('div', { class: 'face', 'data-suit': suit }, index('index'), ...art, index('index turned'));
  });

export const drawBack = (): HTMLElement =>
  copyOf('back', () => html('div', { class: 'back' }, picture('', '-90 -130 180 260', backParts())));
