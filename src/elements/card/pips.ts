import type { Suit } from '../../engine/cards.js';
import { around, dots, mirrored, placed, type Part } from './paths.js';
import { SPIDER } from './spider.js';
import { SUIT_SHAPES } from './suits.js';

/** From Two to Ten: the heights of the pips in each side column, then in the middle one. */
const LAYOUTS: [sides: number[], middle: number[]][] = [
  [[], [-60, 60]],
  [[], [-60, 0, 60]],
  [[-60, 60], []],
  [[-60, 60], [0]],
  [[-60, 0, 60], []],
  [[-60, 0, 60], [-30]],
  [
    [-60, 0, 60],
    [-30, 30],
  ],
  [[-64, -21, 21, 64], [0]],
  [
    [-64, -21, 21, 64],
    [-42, 42],
  ],
];

export function pipParts(rank: number, suit: Suit): Part[] {
  const [sides, middle] = LAYOUTS[rank - 2]!;
  const scale = rank > 8 ? 0.39 : rank > 6 ? 0.44 : 0.5;
  const column = (x: number, heights: number[]) =>
    heights.map((y) => placed(SUIT_SHAPES[suit], x, y, y > 0 ? -scale : scale)).join('');
  return [['pips', column(-50, sides) + column(0, middle) + column(50, sides)]];
}

export const aceParts = (suit: Suit): Part[] => [
  ['thread', around(mirrored('M0 -82Q4 -70 14 -69M0 -74Q4 -66 13 -64'), 16)], // wreath
  ['gilt beads wreath', around(dots('0 -64 16 -78'), 16)],
  ['pips', placed(SUIT_SHAPES[suit], 0, suit === 'H' ? 5 : suit === 'D' ? 0 : -5, 1)],
  ['cutout', suit === 'S' ? placed(SPIDER, 0, -5, 0.6) : ''],
];
