import { around, placed, type Part } from './paths.ts';
import { SPIDER } from './spider.ts';

const SPOKES = 12;
const RINGS = [54, 72, 92, 114, 138, 164];
/** One thread of a ring of radius 100, sagging between two spokes. */
const THREAD = 'M-26 -97Q0 -83 26 -97';

export const backParts = (): Part[] => [
  [
    'web',
    around('M14 -52L52 -194' + RINGS.map((radius) => placed(THREAD, 0, 0, radius / 100)).join(''), SPOKES),
  ],
  ['spider', placed(SPIDER, 0, 0, 0.9)],
];
