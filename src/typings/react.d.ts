import type { SpiderGame } from '../index.js';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';

type Options = Partial<
  Pick<
    SpiderGame,
    | 'suits'
    | 'deal'
    | 'grade'
    | 'storageKey'
    | 'player'
    | 'hotkeys'
    | 'theme'
    | 'links'
    | 'without'
    | 'paused'
  >
>;
type Listeners = {
  [Name in keyof HTMLElementEventMap & `spider-${string}` as `on${Name}`]?: (
    event: HTMLElementEventMap[Name],
  ) => void;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'spider-game': DetailedHTMLProps<HTMLAttributes<SpiderGame>, SpiderGame> & Options & Listeners;
    }
  }
}
