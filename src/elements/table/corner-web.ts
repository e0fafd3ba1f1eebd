import { placed } from '../card/paths.js';
import { SPIDER } from '../card/spider.js';
import { web } from '../card/web.js';
import { svg } from '../dom.js';

/** The faint web that gives the open cloth something to look at. */
export const cornerWeb = (): SVGElement =>
  svg(
    'svg',
    { class: 'web', viewBox: '0 -124 124 124', 'aria-hidden': 'true' },
    svg('path', { d: web({ spokes: [0, 123], rings: [14, 26, 40, 55, 72, 90, 110], sectors: 5 }) }),
    svg('path', { d: placed(SPIDER, 50, -74, 0.22) }),
  );
