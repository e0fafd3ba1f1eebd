import type { SpiderGame } from '../../src/index.js';

const GREEN = {
  table: '#0e5c3c',
  text: '#f6f3e7',
  accent: '#ffd166',
  dialog: '#0c3d2b',
  'card-face': '#fffdf7',
  'card-back': '#82193a',
  spades: '#191c2b',
  hearts: '#ba122b',
  diamonds: '#ba122b',
  clubs: '#191c2b',
};

export type Palette = typeof GREEN;

const suits = (black: string, red: string) => ({ spades: black, clubs: black, hearts: red, diamonds: red });

/** The built-in themes as flat colours, which is what a colour picker or a browser's bar can show. */
export const PALETTES: Record<SpiderGame['theme'], Palette> = {
  green: GREEN,
  dark: {
    table: '#161a24',
    text: '#e6e8f0',
    accent: '#8fd3ff',
    dialog: '#232938',
    'card-face': '#39425a',
    'card-back': '#2c2e6e',
    ...suits('#eef0f8', '#ff9098'),
  },
  light: {
    ...GREEN,
    table: '#ebe4d4',
    text: '#2b2a33',
    accent: '#1558b0',
    dialog: '#fbf8f0',
    'card-face': '#ffffff',
    'card-back': '#206278',
  },
  contrast: {
    table: '#000000',
    text: '#ffffff',
    accent: '#ffe600',
    dialog: '#000000',
    'card-face': '#ffffff',
    'card-back': '#1238b8',
    ...suits('#000000', '#a30000'),
  },
};
