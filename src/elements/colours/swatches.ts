import { html } from '../dom.js';
import { type Colour, mix } from './colour.js';
import { COLOUR_PROPERTIES, type PageColours } from './palette.js';

/** Clear, yet not `transparent`, so that a change to `transparent` is a change. */
const UNSET = 'rgb(1 2 3 / 0)';
const COLOURS = /\b(?:rgba?|color|(?:ok)?l(?:ab|ch))\([^()]*\)/g;

/** A computed colour. The browser paints the wide-gamut forms, to bring them into RGB. */
export function parseColour(text: string): Colour {
  if (text.startsWith('rgb')) {
    const [red = 0, green = 0, blue = 0, alpha = 1] = text.match(/[\d.]+/g)!.map(Number);
    return [red, green, blue, alpha];
  }
  const canvas = html('canvas').getContext('2d')!;
  canvas.fillStyle = text;
  canvas.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = canvas.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

/** A gradient counts as the mean of its stops. A picture with no colour under it cannot be judged. */
function colourOf({ backgroundColor, backgroundImage }: CSSStyleDeclaration): Colour | undefined {
  const colour = parseColour(backgroundColor);
  if (backgroundImage === 'none' || colour[3]) return colour;
  if (backgroundImage.includes('url(')) return undefined;
  return backgroundImage
    .match(COLOURS)
    ?.map(parseColour)
    .reduce((mean, stop, index) => mix(mean, stop, 1 / (index + 1)));
}

/** Unseen patches of the colours that a page has set, from which script can read them. */
export class Swatches {
  #patches = COLOUR_PROPERTIES.map((name) => {
    const patch = html('i');
    patch.style.background = `var(--spider-${name}, ${UNSET})`;
    return { name, patch };
  });
  readonly element = html('div', { class: 'swatches' }, ...this.#patches.map(({ patch }) => patch));

  read(): PageColours {
    const style = getComputedStyle(this.element);
    if (!style.color) return {};
    const colours: PageColours = { 'page-text': parseColour(style.color) };
    for (const { name, patch } of this.#patches) {
      if (!style.getPropertyValue(`--spider-${name}`).trim()) continue;
      const colour = colourOf(getComputedStyle(patch));
      if (colour && (colour[3] || name === 'table')) colours[name] = colour;
    }
    return colours;
  }

  /** No event tells of a custom property's change, so each patch has a transition that does. */
  onChange(listener: () => void): void {
    this.element.addEventListener('transitionrun', listener);
  }
}
