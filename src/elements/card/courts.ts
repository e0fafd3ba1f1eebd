import type { Suit } from '../../engine/cards.js';
import { around, dots, mirrored, placed, type Part } from './paths.js';
import { SUIT_SHAPES } from './suits.js';

// A figure is drawn back to front, with its nose on x = 0, the card's top edge at y = 0 and the
// waist at y = 140. It stands right of centre, so that its crown shows beside the index.

const SLEEVE: Part[] = [
  ['second', 'M-30 108Q-60 106 -84 116Q-112 118 -112 140L0 140'],
  ['gilt dotted', 'M-54 115Q-68 120 -71 134'], // buttons
];

const ROBE: Part = ['suit', mirrored('M0 98L22 98C50 102 64 114 64 140L0 140')];

const NECK: Part = ['skin', mirrored('M0 84L9 84 10 102 0 112')];

const FACE: Part[] = [
  ['skin', mirrored('M0 44L20 44 20 70C20 86 9 96 0 96')],
  ['blush', dots('-13 78 13 78')],
  ['white', mirrored('M4 68Q10 62 16 67Q11 72 4 68')], // eyes
  ['beads', dots('-11 67 9 67')], // pupils, glancing at the hand
  ['line', mirrored('M16 61Q10 57 5 60M4 67Q10 62 18 67') + 'M-2 68L-3 79Q0 81 2 79'], // brows, lashes, nose
];

const LIPS: Part = ['lips', mirrored('M0 85Q2 83 7 85Q4 90 0 90')];

const HAND: Part[] = [
  ['white', 'M-80 112L-72 110Q-68 122 -73 133L-80 130'], // cuff
  ['skin', 'M-93 112Q-84 107 -77 114L-77 127Q-86 133 -93 129Q-98 120 -93 112'],
  ['line', 'M-94 117L-86 117M-95 123L-86 123'], // fingers
];

const held = (path: string): string => placed(path, -86, 0);

const jack = (): Part[] => [
  ROBE,
  ['second', mirrored('M30 104Q46 114 42 140Q30 124 30 104M44 109Q60 120 57 140Q47 126 44 109')], // slashes
  ['gilt', mirrored('M30 104Q46 114 42 138M44 109Q60 120 57 138')], // piping
  ['second', mirrored('M0 100L24 100 26 140 0 140')], // doublet
  ['gilt', mirrored('M0 122L23 110M0 130L23 118M0 138L24 126')], // chevrons
  ['gold', mirrored('M0 40L24 40Q29 56 28 68C39 78 30 92 16 86L0 86')], // hair
  ['line', mirrored('M24 56L24 74Q31 76 27 82')], // curls
  ['white', mirrored('M0 94L13 91 28 103 14 116 0 106')], // collar
  NECK,
  ...FACE,
  ['line', 'M-6 85Q1 89 7 84M-2 90L2 90'], // smile
  ['gold', 'M8 40C8 14 38 6 64 16Q58 23 48 22L54 26Q46 33 36 31L40 36Q26 44 8 40'], // feather
  ['line', 'M18 32Q32 16 54 16'], // quill
  ['suit', 'M-23 46C-44 32 -26 18 -4 20C20 22 36 36 23 48Z'], // cap
  ['second', 'M-23 41Q0 35 24 43L23 53Q0 46 -22 51Z'], // band
  ['gilt dotted', 'M-17 45Q0 41 20 47'],
];

const axe = (): Part[] => [
  ['gold', held(mirrored('M0 78L2 78 2 140 0 140'))], // staff
  ['steel', held(mirrored('M0 58L6 73 2 79 0 79'))], // spike
  ['steel', held('M-2 85Q-10 85 -13 77Q-26 90 -13 103Q-10 94 -2 94ZM2 85L16 89 2 94Z')], // axe
];

const queen = (): Part[] => [
  ROBE,
  ['gilt dotted', mirrored('M42 116Q46 124 45 136M52 117Q57 126 57 136')], // embroidery
  ['hair', mirrored('M0 38C30 36 32 58 30 70C29 82 44 86 40 100Q36 112 18 112L0 112')],
  ['line', mirrored('M26 56C22 84 38 86 33 102')], // wave
  ['gold', mirrored('M0 104L31 102Q36 126 20 140L0 140')], // trim
  ['second', mirrored('M0 104L24 103Q28 124 11 140L0 140')], // bodice
  ['skin', mirrored('M0 90L8 90Q8 102 21 104Q18 121 0 122')], // neckline
  ...FACE,
  LIPS,
  ['hair', mirrored('M0 40L22 42Q26 58 21 73Q18 55 0 48')], // parting
  ['gilt dotted', mirrored('M0 111Q9 110 11 103')], // necklace
  ['white', mirrored('M22 75C29 88 15 88 22 75')], // earrings
  ['gilt jewels', dots('0 129')], // brooch
  ['gold', mirrored('M0 16Q3 30 9 33L14 22Q15 34 19 36L27 28 22 48Q10 43 0 43')], // tiara
  ['gems jewels', mirrored(dots('0 14 14 20 28 26 0 35'))],
];

const rose = (): Part[] => [
  ['leaf', held('M-1 90L1 90 1 140 -1 140ZM1 108Q4 94 20 96Q16 108 1 108')], // stem
  ['rose', placed(around('M0 0C-32 -23 32 -23 0 0', 5), -86, 79)],
  ['white', placed(around('M0 0C-18 14 18 14 0 0', 5), -86, 79)], // inner petals
  ['gilt jewels', dots('-86 79')],
];

const king = (): Part[] => [
  ROBE,
  ['gilt', mirrored('M47 113L54 120 47 126 58 131 52 138')], // embroidery
  ['second', mirrored('M0 100L24 100 24 140 0 140')], // tunic
  ['gilt dotted', mirrored('M0 129Q14 128 18 110')], // chain
  ['white', mirrored('M12 94L42 102Q44 124 34 140L16 140Q27 116 12 94')], // ermine
  ['beads', mirrored(dots('34 108 27 116 35 122 27 130'))], // its spots
  ['steel', mirrored('M0 44L24 44Q32 58 30 72C42 82 34 98 18 94L0 94')], // hair
  ['line', mirrored('M25 58L25 78Q33 80 29 88')], // curls
  ...FACE,
  ['white', mirrored('M0 84Q14 86 20 72C28 98 12 112 0 122')], // beard
  ['line', mirrored('M0 98L0 114M7 96Q9 102 6 108M14 93L13 101')],
  LIPS,
  ['steel', mirrored('M0 81Q8 78 12 84Q16 88 21 85Q14 96 0 85')], // moustache
  ['suit', mirrored('M0 19Q26 18 24 44L0 44')], // velvet
  ['gold', mirrored('M0 8L6 17 2 24Q6 38 14 34L16 25 22 32 30 22 24 46 0 46')], // crown
  ['gold', mirrored('M0 42L25 42 23 52 0 52')], // band
  ['gems jewels', mirrored(dots('0 47 14 47'))],
];

const sword = (): Part[] => [
  ['steel', held(mirrored('M0 56L6 66 5 104 0 104'))], // blade
  ['line', held('M0 66L0 102')],
  ['gold', held(mirrored('M0 103L12 103 18 98Q20 110 3 109L3 138 0 138'))], // hilt
];

export const bustParts = (rank: number): Part[] => [jack, queen, king][rank - 11]!();

const figureParts = (rank: number): Part[] => [
  ...SLEEVE,
  ...bustParts(rank),
  ...[axe, rose, sword][rank - 11]!(),
  ...HAND,
];

/** The figure is double-ended: every part is repeated, upside down, in the same path. */
export const courtParts = (rank: number, suit: Suit): Part[] => [
  ['halo', around('M0 0L0 -86C47 -86 86 -47 86 0', 4)],
  ...figureParts(rank).map(([paint, path]): Part => [paint, around(placed(path, 24, -140), 2)]),
  ['gold', mirrored('M0 -5L86 -5Q94 0 86 5L0 5')], // belt
  ['gems dotted', mirrored('M0 0L86 0')],
  ['pips', around(placed(SUIT_SHAPES[suit], 77, -70, 0.22), 2)],
];
