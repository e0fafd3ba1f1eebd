import type { SpiderGame } from '../../src/index.js';

/** A built-in theme, or none if the player is to choose, and the properties that are set over it. */
export interface Look {
  theme: SpiderGame['theme'] | null;
  values: Record<string, string>;
}

export const EXAMPLES: Record<string, Look> = {
  Claret: {
    theme: 'green',
    values: {
      table: '#561a2c',
      dialog: '#3a101d',
      accent: '#f5c98a',
      'card-back': '#1f2f4d',
      font: 'Georgia, serif',
    },
  },
  Lagoon: {
    theme: 'green',
    values: {
      table: 'linear-gradient(#0b5a75, #0a2f4f)',
      dialog: '#0a2f4f',
      accent: '#ffc2a1',
      'card-back': '#c2502f',
      'card-radius': '10px',
    },
  },
  Paper: {
    theme: 'light',
    values: {
      table: '#f1efea',
      accent: '#a31621',
      'card-back': '#26262b',
      'card-radius': '0px',
      font: 'Georgia, serif',
    },
  },
  Neon: {
    theme: 'dark',
    values: {
      table: '#160d2b',
      dialog: '#251746',
      accent: '#5ef2d6',
      'card-face': '#32265c',
      'card-back': 'linear-gradient(#7a1fa2, #2b1a80)',
      hearts: '#ff8ac4',
      diamonds: '#ffc857',
      clubs: '#5ef2d6',
    },
  },
};
