import { contrast, READABLE } from '../../src/elements/colours/colour.js';
import { type PageColours, type Palette, paletteFor } from '../../src/elements/colours/palette.js';
import { SETTING_CHOICES, type Theme } from '../../src/storage/settings.js';

/** Text in dialogs and on buttons is not here, because the game always makes that readable. */
const PAIRS: [ink: keyof Palette, ground: keyof Palette, name: string][] = [
  ['text', 'table', 'text on the cloth'],
  ['spades', 'card-face', 'spades'],
  ['hearts', 'card-face', 'hearts'],
  ['diamonds', 'card-face', 'diamonds'],
  ['clubs', 'card-face', 'clubs'],
];

/** What ten columns have of a 390 px phone, and the narrowest card that a finger can still pick. */
const PHONE_COLUMNS_PX = 382;
const NARROWEST_CARD_PX = 28;

/** A sentence about what would be too faint. With no `theme`, the player may pick any. */
export function contrastWarning(page: PageColours, theme: Theme | null): string {
  const themes = theme ? [theme] : SETTING_CHOICES.theme;
  const faint = PAIRS.flatMap(([ink, ground, name]) => {
    const failing = themes.filter((tried) => {
      const palette = paletteFor(tried, page);
      return contrast(palette[ink], palette[ground]) < READABLE;
    });
    if (!failing.length) return [];
    return failing.length === themes.length ? name : `${name} (if the player picks ${failing.join(' or ')})`;
  });
  return faint.length ? `Low contrast makes these hard to read: ${faint.join(', ')}.` : '';
}

/** A sentence about a gap that leaves too little for the cards. */
export function gapWarning(gap: string): string {
  const ruler = document.createElement('div');
  const phone = document.createElement('div');
  Object.assign(phone.style, {
    position: 'absolute',
    width: `${PHONE_COLUMNS_PX}px`,
    containerType: 'inline-size',
  });
  ruler.style.width = gap || '0';
  document.body.appendChild(phone).append(ruler);
  const cardWidth = Math.max(0, Math.round((PHONE_COLUMNS_PX - 9 * ruler.offsetWidth) / 10));
  phone.remove();
  return cardWidth < NARROWEST_CARD_PX ? `On a phone this gap leaves cards about ${cardWidth} px wide.` : '';
}
