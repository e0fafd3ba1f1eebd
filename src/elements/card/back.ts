import { placed, type Part } from './paths.js';
import { SPIDER } from './spider.js';
import { web } from './web.js';

export const backParts = (): Part[] => [
  ['web', web({ spokes: [50, 200], rings: [50, 56, 70, 86, 104, 124, 146], dew: 70 })],
  ['spider', placed(SPIDER, 0, 0, 0.86)],
];
