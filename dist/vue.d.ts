import type { SpiderBeforeStartEvent, SpiderEvent, SpiderGame } from './spider-solitaire.js';
import type { HTMLAttributes, PublicProps } from 'vue';
import type { Options } from './options.js';

type Listeners = {
  onSpiderBeforeStart?: (event: SpiderBeforeStartEvent) => void;
  onSpiderStorageError?: (event: HTMLElementEventMap['spider-storage-error']) => void;
} & {
  [Name in `onSpider${'Start' | 'Change' | 'Run' | 'Win' | 'Stuck' | 'Hint' | 'Save'}`]?: (
    event: SpiderEvent,
  ) => void;
};

declare module 'vue' {
  interface GlobalComponents {
    'spider-game': new () => SpiderGame & { $props: HTMLAttributes & PublicProps & Options & Listeners };
  }
}
