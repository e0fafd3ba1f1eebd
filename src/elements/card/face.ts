import { rankLabel, type Suit } from '../../engine/cards.js';
import { html, svg } from '../dom.js';
import { backParts } from './back.js';
import { bustParts, courtParts } from './courts.js';
import type { Part } from './paths.js';
import { aceParts, pipParts } from './pips.js';
import { RANK_STROKES } from './ranks.js';
import { SUIT_SHAPES } from './suits.js';

const CARD_BOX = '-100 -140 200 280';
const SUIT_BOX = '-50 -50 100 100';
const BUST_BOX = '-66 4 132 136';

const picture = (name: string, viewBox: string, parts: Part[]): SVGElement =>
  svg('svg', { class: name, viewBox }, ...parts.map(([paint, d]) => svg('path', { class: paint, d })));

const originals = new Map<string, HTMLElement>();

/** Each design is drawn once, when first needed; copying it is far cheaper. */
function copyOf(key: string, draw: () => HTMLElement): HTMLElement {
  if (!originals.has(key)) originals.set(key, draw());
  return originals.get(key)!.cloneNode(true) as HTMLElement;
}

const pip = (name: string, suit: Suit): SVGElement => picture(name, SUIT_BOX, [['', SUIT_SHAPES[suit]]]);

/** The rank is there as text too, for a page that has set a font of its own. */
function index(name: string, rank: number, suit: Suit): HTMLElement {
  const [width, stroke] = RANK_STROKES[rank - 1]!;
  const drawn = picture('rank', `0 0 ${width} 100`, [['', stroke]]);
  const fitted = rank === 10 && { textLength: width, lengthAdjust: 'spacingAndGlyphs' };
  drawn.append(svg('text', { x: width / 2, y: 80, ...fitted }, rankLabel(rank)));
  return html('div', { class: name }, drawn, pip('mark', suit));
}

/** One large index, over one pip or the figure from crown to waist. */
function boldFace(rank: number, suit: Suit): HTMLElement {
  const art = rank > 10 ? picture('court bust', BUST_BOX, bustParts(rank)) : pip('big-pip', suit);
  art.setAttribute('preserveAspectRatio', rank > 10 ? 'xMidYMax' : 'xMidYMid');
  return html('div', { class: 'bold' }, index('index', rank, suit), art);
}

function fullFace(rank: number, suit: Suit): HTMLElement {
  const art =
    rank > 10
      ? picture('court', CARD_BOX, courtParts(rank, suit))
      : picture('layout', CARD_BOX, rank > 1 ? pipParts(rank, suit) : aceParts(suit));
  return html('div', { class: 'full' }, art, index('index', rank, suit), index('index turned', rank, suit));
}

/** Holds both faces, and card.css shows one. */
export const drawFace = (rank: number, suit: Suit): HTMLElement =>
  copyOf(rank + suit, () =>
    html('div', { class: 'face', 'data-suit': suit }, boldFace(rank, suit), fullFace(rank, suit)),
  );

export const drawBack = (): HTMLElement =>
  copyOf('back', () => html('div', { class: 'back' }, picture('', '-90 -130 180 260', backParts())));
