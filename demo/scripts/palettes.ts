import { type Colour } from '../../src/elements/colours/colour.js';
import type { Theme } from '../../src/storage/settings.js';

/** Each theme's card back as one flat colour, which is what a picker can show. */
export const CARD_BACKS: Record<Theme, string> = {
  green: '#82193a',
  dark: '#2c2e6e',
  light: '#206278',
  contrast: '#1238b8',
};

/** The one form that a colour picker takes. */
export const hexOf = (colour: Colour): string =>
  `#${colour
    .slice(0, 3)
    .map((channel) => Math.round(channel).toString(16).padStart(2, '0'))
    .join('')}`;
