import type { Theme } from '../../storage/settings.js';
import { type Colour, contrast, hex, isDark, over, READABLE, readableOn, VISIBLE } from './colour.js';

export const SUIT_PROPERTIES = ['spades', 'hearts', 'diamonds', 'clubs'] as const;
/** The `--spider-*` properties that bear on what can be read. */
export const COLOUR_PROPERTIES = [
  'table',
  'text',
  'accent',
  'dialog',
  'card-face',
  ...SUIT_PROPERTIES,
] as const;
export type ColourProperty = (typeof COLOUR_PROPERTIES)[number];

/** What a page has set, and the colour of its own text, which tells what lies behind a clear table. */
export type PageColours = Partial<Record<ColourProperty | 'page-text', Colour>>;

/** What is drawn. `dialog-accent` is for lines and marks in a dialog. */
export type Palette = Record<ColourProperty | 'dialog-text' | 'dialog-accent' | 'on-accent', Colour>;

const PALE = hex(0xfbfaf6);
const DEEP = hex(0x1b1b1f);

const LIGHT_DECK = { face: 0xfffdf7, black: 0x191c2b, red: 0xba122b, blue: 0x0b55b8, green: 0x0d6631 };
const DARK_DECK = { face: 0x39425a, black: 0xeef0f8, red: 0xff9098, blue: 0x86c2ff, green: 0x7fe0a0 };

const THEMES = {
  green: { table: 0x0e5c3c, text: 0xf6f3e7, accent: 0xffd166, dialog: 0x0c3d2b, deck: LIGHT_DECK },
  dark: { table: 0x161a24, text: 0xe6e8f0, accent: 0x8fd3ff, dialog: 0x232938, deck: DARK_DECK },
  light: {
    table: 0xebe4d4,
    text: 0x2b2a33,
    accent: 0x1558b0,
    dialog: 0xfbf8f0,
    deck: { ...LIGHT_DECK, face: 0xffffff },
  },
  contrast: {
    table: 0x000000,
    text: 0xffffff,
    accent: 0xffe600,
    dialog: 0x000000,
    deck: { ...LIGHT_DECK, face: 0xffffff, black: 0x000000, red: 0xa30000 },
  },
} satisfies Record<Theme, unknown>;

/** The first of these inks that reads on the ground, or else one that does. */
function inkFor(ground: Colour, ...wishes: (Colour | undefined)[]): Colour {
  const wish = wishes.find((ink) => ink && contrast(ink, ground) >= READABLE);
  return wish ?? readableOn(ground, isDark(ground) ? PALE : DEEP);
}

const groundFor = (ink: Colour): Colour => (isDark(ink) ? PALE : DEEP);

function surfaces(
  theme: Theme,
  page: PageColours,
): Pick<Palette, 'table' | 'text' | 'dialog' | 'dialog-text'> {
  const own = THEMES[theme];
  const table = page.table
    ? over(page.table, groundFor(page.text ?? page['page-text'] ?? DEEP))
    : hex(own.table);
  const text = page.text ?? inkFor(table, hex(own.text));
  const plain = [page.table ? table : hex(own.dialog), groundFor(text)];
  const underText = plain.find((ground) => contrast(text, ground) >= READABLE) ?? plain[0]!;
  const dialog = page.dialog ? over(page.dialog, underText) : underText;
  return { table, text, dialog, 'dialog-text': inkFor(dialog, text, hex(own.text)) };
}

function cards(
  theme: Theme,
  page: PageColours,
  fourColours: boolean,
): Pick<Palette, 'card-face' | (typeof SUIT_PROPERTIES)[number]> {
  const own = THEMES[theme].deck;
  const decks = [own, LIGHT_DECK, DARK_DECK];
  const suitsShowOn = (face: Colour): boolean =>
    SUIT_PROPERTIES.every((suit) => !page[suit] || contrast(page[suit], face) >= VISIBLE);
  const face = page['card-face']
    ? over(page['card-face'], hex(own.face))
    : (decks.map((deck) => hex(deck.face)).find(suitsShowOn) ?? hex(own.face));
  const { black, red, blue, green } = decks.find((deck) => isDark(hex(deck.face)) === isDark(face))!;
  const ink = (rgb: number): Colour => readableOn(face, hex(rgb));
  return {
    'card-face': face,
    spades: page.spades ?? ink(black),
    hearts: page.hearts ?? ink(red),
    diamonds: page.diamonds ?? ink(fourColours ? blue : red),
    clubs: page.clubs ?? ink(fourColours ? green : black),
  };
}

/** A page that sets one colour of a pair gets a partner that reads on it. The rest comes from the theme. */
export function paletteFor(
  theme: Theme,
  page: PageColours = {},
  { fourColours } = { fourColours: false },
): Palette {
  const grounds = surfaces(theme, page);
  const accent = over(page.accent ?? hex(THEMES[theme].accent), grounds.dialog);
  return {
    ...grounds,
    ...cards(theme, page, fourColours),
    accent,
    'on-accent': inkFor(accent),
    'dialog-accent': readableOn(grounds.dialog, accent, VISIBLE),
  };
}
