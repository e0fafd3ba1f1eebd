import type { SpiderGame } from './spider-solitaire.js';

type Name =
  'suits' | 'deal' | 'grade' | 'storageKey' | 'player' | 'hotkeys' | 'theme' | 'links' | 'without' | 'paused';

export type Options = Partial<Pick<SpiderGame, Name>>;
