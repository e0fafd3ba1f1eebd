import { web } from '../card/back.js';
import { placed } from '../card/paths.js';
import { SPIDER } from '../card/spider.js';
import { svg } from '../dom.js';

/** The faint web that gives the open cloth something to look at. */
export const cornerWeb = (): SVGElement =>
  svg(
    'svg',
    { class: 'web', viewBox: '-6 -124 130 130', 'aria-hidden': 'true' },
    svg('path', { d: web('M0 0L24 -121', [0.14, 0.26, 0.4, 0.55, 0.72, 0.9, 1.1]) }),
    svg('path', { d: placed(SPIDER, 50, -74, 0.22) }),
  );
