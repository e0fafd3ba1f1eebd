import { mirrored } from './paths.ts';

const BODY = 'M0 -17C8 -17 9 -6 3 -2C17 4 13 27 0 30';
// Each leg runs out and back along itself, so that a fill leaves it a line.
const LEGS = [
  'M4 -12L14 -24 11 -42 14 -24',
  'M5 -9L24 -17 30 -32 24 -17',
  'M5 -6L25 0 34 18 25 0',
  'M4 -4L20 14 18 40 20 14',
];

/** For the back, and the Ace of spades. */
export const SPIDER = mirrored(BODY + LEGS.join(''));
