import type { ColourProperty } from '../../src/elements/colours/palette.js';

interface Slider {
  max: number;
  step: number;
  /** About where the game stands when the property is not set. */
  usual: number;
  unit: string;
}

/** A `--spider-*` property, by the rest of its name. `like` is a CSS property that takes the same values. */
export type Property = { label: string; group: 'table' | 'cards' | 'brand' | 'feel'; like: string } & (
  | { name: ColourProperty | 'card-back'; control: 'colour' }
  | { name: string; control: Slider | 'font' | 'picture' | 'none' }
);

export const PROPERTIES: Property[] = [
  { name: 'table', label: 'Cloth', group: 'table', like: 'background', control: 'colour' },
  { name: 'text', label: 'Text', group: 'table', like: 'color', control: 'colour' },
  { name: 'accent', label: 'Accent', group: 'table', like: 'color', control: 'colour' },
  { name: 'dialog', label: 'Dialogs', group: 'table', like: 'color', control: 'colour' },
  { name: 'card-back', label: 'Back', group: 'cards', like: 'background', control: 'colour' },
  { name: 'card-face', label: 'Face', group: 'cards', like: 'color', control: 'colour' },
  { name: 'spades', label: 'Spades', group: 'cards', like: 'color', control: 'colour' },
  { name: 'hearts', label: 'Hearts', group: 'cards', like: 'color', control: 'colour' },
  { name: 'diamonds', label: 'Diamonds', group: 'cards', like: 'color', control: 'colour' },
  { name: 'clubs', label: 'Clubs', group: 'cards', like: 'color', control: 'colour' },
  { name: 'logo', label: 'Logo', group: 'brand', like: 'background-image', control: 'picture' },
  { name: 'ornament', label: 'No spiders or webs', group: 'brand', like: 'display', control: 'none' },
  {
    name: 'card-radius',
    label: 'Corners',
    group: 'feel',
    like: 'border-radius',
    control: { max: 20, step: 1, usual: 6, unit: 'px' },
  },
  {
    name: 'gap',
    label: 'Gap',
    group: 'feel',
    like: 'column-gap',
    control: { max: 24, step: 1, usual: 10, unit: 'px' },
  },
  {
    name: 'motion',
    label: 'Motion',
    group: 'feel',
    like: 'transition-duration',
    control: { max: 800, step: 20, usual: 240, unit: 'ms' },
  },
  { name: 'font', label: 'Font', group: 'feel', like: 'font-family', control: 'font' },
];

/** Whether a value suits the property, and leaves no bracket, quote or comment open to swallow what follows. */
function accepts({ like }: Property, value: string): boolean {
  const { style } = document.createElement('div');
  style.cssText = `${like}: ${value}; --after: 1`;
  return CSS.supports(like, value) && style.getPropertyValue('--after') !== '';
}

/** A name such as Source Sans 3 is a font's only in quotes. */
const quoteFamilies = (text: string): string =>
  text.replace(/[^,\s][^,]*/g, (family) =>
    /^[\p{L}\d .+-]+$/u.test(family) && !CSS.supports('font-family', family) ? `"${family.trim()}"` : family,
  );

/** The CSS value that someone means by what they typed, such as 003366 or 8. It is empty if there is none. */
export function understand(property: Property, typed: string): string {
  const { control } = property;
  const text = typed.trim().replace(/\s*;$/, '');
  if (control === 'none') return text.toLowerCase() === 'none' ? 'none' : '';
  const guess = (): string => {
    if (control === 'font') return quoteFamilies(text);
    if (control === 'picture') return text && `url(${JSON.stringify(text)})`;
    if (control === 'colour') return `#${text}`;
    const amount = text.replace(',', '.').replace(/(\d)\s+/, '$1');
    return /\d$/.test(amount) ? amount + control.unit : amount;
  };
  return [text, guess()].find((value) => accepts(property, value)) ?? '';
}
