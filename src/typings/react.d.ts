import type { SpiderGame } from '../index.js';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Options } from './options.js';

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
