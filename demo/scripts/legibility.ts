import type { Palette } from './palettes.js';

/** The ratio that WCAG asks of text. */
const LEAST_CONTRAST = 4.5;

const PAIRS: [ink: keyof Palette, ground: keyof Palette, name: string][] = [
  ['text', 'table', 'text on the cloth'],
  ['text', 'dialog', 'text in dialogs'],
  ['spades', 'card-face', 'spades'],
  ['hearts', 'card-face', 'hearts'],
  ['diamonds', 'card-face', 'diamonds'],
  ['clubs', 'card-face', 'clubs'],
];

/** Not a number for anything but `#rrggbb`, which is what the pickers give. */
function luminance(colour: string): number {
  if (!/^#[\da-f]{6}$/i.test(colour)) return NaN;
  const channel = (start: number): number => {
    const share = parseInt(colour.slice(start, start + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
}

function contrast(ink: string, ground: string): number {
  const ratio = (luminance(ink) + 0.05) / (luminance(ground) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** A sentence about what is too faint in these colours, or nothing. */
export function warningFor(palette: Palette): string {
  const faint = PAIRS.filter(([ink, ground]) => contrast(palette[ink], palette[ground]) < LEAST_CONTRAST);
  return faint.length
    ? `Low contrast makes these hard to read: ${faint.map(([, , name]) => name).join(', ')}.`
    : '';
}
