import { mirrored } from './paths.js';

const BODY = 'M0 -16C8 -16 8 -6 3 -2C17 4 12 24 0 30';
const LEGS =
  'M3 -11L13 -22Q15 -34 8 -45Q18 -35 16 -21L4 -8' +
  'M4 -9L22 -16Q29 -23 30 -35Q32 -21 24 -13L4 -6' +
  'M4 -7L25 -3Q34 7 33 21Q31 8 23 0L4 -4' +
  'M4 -5L21 10Q25 29 13 45Q21 28 18 12L2 -2';

/** For the back, and the Ace of spades. */
export const SPIDER = mirrored(BODY + LEGS);
