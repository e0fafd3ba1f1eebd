import type { Suit } from '../../engine/cards.js';
import { mirrored } from './paths.js';

/** Each fits a square of 100 about the origin. The club's deep notches tell it from a spade when tiny. */
export const SUIT_SHAPES: Record<Suit, string> = {
  S: mirrored('M0 -50C14 -28 44 -14 44 11C44 35 15 40 4 22Q6 41 18 50L0 50'),
  H: mirrored('M0 -25C8 -55 47 -52 47 -18C47 8 16 24 0 49'),
  D: mirrored('M0 -50Q17 -22 40 0Q17 22 0 50'),
  C: mirrored('M0 -50C24 -50 30 -21 8 -5C26 -20 49 -9 49 12C49 38 14 43 4 16Q4 40 17 50L0 50'),
};
