import { around, dots, placed, type Part } from './paths.js';
import { SPIDER } from './spider.js';

const SPOKES = 16;
const SPOKE = 'M10 -49L39 -196';
/** One thread of a ring of radius 100, sagging between two spokes. */
const THREAD = 'M-19.5 -98Q0 -88 19.5 -98';
const RINGS = [0.5, 0.56, 0.7, 0.86, 1.04, 1.24, 1.46];

/** A web around the origin, with a ring at each of these hundreds of units. */
export const web = (spoke: string, rings: number[]): string =>
  around(spoke + rings.map((scale) => placed(THREAD, 0, 0, scale)).join(''), SPOKES);

export const backParts = (): Part[] => [
  ['web', web(SPOKE, RINGS)],
  ['beads', around(dots('14 -69'), SPOKES)], // dew
  ['spider', placed(SPIDER, 0, 0, 0.86)],
];
