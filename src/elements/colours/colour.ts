/** Red, green and blue from 0 to 255, and opacity from 0 to 1. */
export type Colour = readonly [red: number, green: number, blue: number, alpha: number];

/** The contrast that WCAG asks of text, and of shapes. */
export const READABLE = 4.5;
export const VISIBLE = 3;

const BLACK: Colour = [0, 0, 0, 1];
const WHITE: Colour = [255, 255, 255, 1];

export const hex = (rgb: number): Colour => [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 1];

export const formatColour = ([red, green, blue, alpha]: Colour): string =>
  `rgb(${[red, green, blue].map(Math.round).join(' ')} / ${alpha})`;

/** `share` is how much of the second colour goes in. */
export function mix(first: Colour, second: Colour, share: number): Colour {
  const channel = (index: number): number => first[index]! + (second[index]! - first[index]!) * share;
  return [channel(0), channel(1), channel(2), channel(3)];
}

/** What is seen of a colour that lies over an opaque one. */
export const over = ([red, green, blue, alpha]: Colour, ground: Colour): Colour =>
  mix(ground, [red, green, blue, 1], alpha);

function luminance([red, green, blue]: Colour): number {
  const linear = (channel: number): number =>
    channel <= 10.31 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

export function contrast(ink: Colour, ground: Colour): number {
  const ratio = (luminance(over(ink, ground)) + 0.05) / (luminance(ground) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export const isDark = (ground: Colour): boolean => contrast(WHITE, ground) > contrast(BLACK, ground);

/** The ink, taken towards white or black until it reads on the ground. */
export function readableOn(ground: Colour, ink: Colour, least = READABLE): Colour {
  const limit = isDark(ground) ? WHITE : BLACK;
  for (let share = 0; share < 1; share += 0.05) {
    const tried = mix(ink, limit, share);
    if (contrast(tried, ground) >= least) return tried;
  }
  return limit;
}
