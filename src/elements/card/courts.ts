import type { Suit } from '../../engine/cards.ts';
import { around, dots, mirrored, placed, type Part } from './paths.ts';
import { SUIT_SHAPES } from './suits.ts';

// A figure is drawn back to front, with its nose on x = 0, the card's top edge at y = 0 and the
// waist at y = 140. It stands right of centre, so that its crown shows beside the index.

const BODY: Part[] = [
  ['second', 'M-30 108Q-70 108 -84 126L-112 122 -112 140 0 140'], // sleeve
  ['gilt beads dotted', 'M-52 118Q-70 122 -78 134'], // its buttons
  ['suit', mirrored('M0 98L22 98C50 104 64 114 64 140L0 140')], // robe
];

const HEAD: Part[] = [
  ['skin', mirrored('M0 84L9 84 10 102 0 112')], // neck
  ['skin', mirrored('M0 44L20 44 20 70C20 86 9 96 0 96')], // face
  ['blush', dots('-13 78 13 78')],
  ['white', mirrored('M4 67Q10 61 16 67Q10 71 4 67')], // eyes
  ['pupils', dots('-11 66 9 66')],
  ['line', mirrored('M16 60Q10 56 4 60') + 'M-2 66L-4 79 2 80'], // brows and nose
  ['lips', mirrored('M0 85L2 84 7 86Q3 91 0 90')],
];

const HAND: Part[] = [
  ['skin', 'M-96 112Q-84 106 -76 113L-76 128Q-86 134 -96 128Z'],
  ['line', 'M-96 117L-86 117M-96 123L-86 123'], // fingers
];

const held = (path: string): string => placed(path, -86, 0);

const JACK: Part[] = [
  ...BODY,
  ['gilt stripes', mirrored('M34 106L38 137M46 112L52 137')], // slashed shoulders
  ['second', mirrored('M0 100L24 100 26 140 0 140')], // doublet
  ['gilt', mirrored('M0 122L24 110M0 130L24 118M0 138L24 126')], // chevrons
  ['gold', mirrored('M0 40L24 40Q30 60 29 74C42 84 30 98 16 91L0 90')], // hair
  ['line', mirrored('M24 58L24 78Q32 80 28 86')], // curls
  ['white', mirrored('M0 94L14 92 28 104 14 116 0 106')], // collar
  ...HEAD,
  ['white', 'M8 40C6 16 34 6 60 14Q54 22 46 22L50 26Q40 32 32 30L34 35Q20 42 8 40'], // feather
  ['suit', 'M-23 46C-44 34 -26 20 -4 22C20 24 36 36 23 48Z'], // cap
  ['second', 'M-23 42Q0 36 24 44L23 53Q0 46 -22 52Z'], // band
  ['gilt beads dotted', 'M-17 46Q0 42 20 48'],
  ['gold', held(mirrored('M0 78L2 78 2 140 0 140'))], // staff
  [
    'steel',
    held(
      mirrored('M0 56L6 72 2 78 0 78') + 'M-2 84Q-10 84 -14 76Q-26 90 -14 104Q-10 94 -2 94ZM2 84L16 89 2 94Z',
    ),
  ], // halberd
  ...HAND,
];

const QUEEN: Part[] = [
  ...BODY,
  ['gilt beads dotted', mirrored('M40 114Q48 124 48 136M52 118Q57 126 57 136')], // embroidery
  ['auburn', mirrored('M0 38C30 36 32 60 31 72C30 84 44 88 40 102Q36 114 18 112L0 112')], // hair
  ['gold', mirrored('M0 104L32 102Q34 126 18 140L0 140')], // trim
  ['second', mirrored('M0 104L24 103Q26 124 10 140L0 140')], // bodice
  ['skin', mirrored('M0 96L9 96Q12 102 22 104Q18 122 0 122')], // neckline
  ...HEAD.slice(1),
  ['auburn', mirrored('M0 42L22 42 22 72Q18 54 0 49')], // parting
  ['pearls beads dotted', mirrored('M0 112Q10 111 13 102')], // necklace
  ['gilt jewels', mirrored(dots('23 82 0 130'))], // earrings and brooch
  ['gold', mirrored('M0 18Q4 32 9 34L16 24Q16 34 20 36L29 29 22 48Q10 43 0 43')], // tiara
  ['second-ink jewels', mirrored(dots('0 16 16 22 30 27 0 36'))],
  ['leaf', held('M-1 90L1 90 1 140 -1 140ZM1 108Q4 94 20 96Q16 108 1 108')], // stem
  ['suit', placed(around('M0 0C-20 -24 20 -24 0 0', 6), -86, 78)], // rose
  ['gilt jewels', dots('-86 78')],
  ...HAND,
];

const KING: Part[] = [
  ...BODY,
  ['gilt', mirrored('M46 114L54 120 47 126 58 132 50 138')], // embroidery
  ['second', mirrored('M0 100L24 100 24 140 0 140')], // tunic
  ['white', mirrored('M12 94L42 102Q44 124 32 140L14 140Q26 116 12 94')], // ermine
  ['pupils', mirrored(dots('34 109 27 117 35 123 26 132'))],
  ['steel', mirrored('M0 44L24 44Q32 58 30 72C42 82 34 98 18 94L0 94')], // hair
  ['line', mirrored('M25 58L25 78Q33 80 29 88')], // curls
  ...HEAD.slice(1, -1),
  ['white', mirrored('M0 84Q14 86 20 72C28 98 12 112 0 122')], // beard
  ['line', mirrored('M0 98L0 114M7 96L6 108M14 92L12 102')],
  HEAD[6]!,
  ['steel', mirrored('M0 81Q8 78 12 84Q16 88 21 85Q14 96 0 85')], // moustache
  ['suit', mirrored('M0 20Q24 18 24 44L0 44')], // velvet
  ['gold', mirrored('M0 10L7 20 3 26Q8 40 16 32L17 24 22 30 31 18 24 46 0 46')], // crown
  ['gold', mirrored('M0 43L25 43 23 53 0 53')], // its band
  ['second-ink jewels', mirrored(dots('0 48 14 48'))],
  ['steel', held(mirrored('M0 56L6 66 5 104 0 104'))], // blade
  ['line', held('M0 66L0 102')],
  ['gold', held(mirrored('M0 103L12 103 18 98Q20 110 3 109L3 136 0 138'))], // hilt
  ...HAND,
];

/** The figure is double-ended: every part is repeated, upside down, in the same path. */
export const courtParts = (rank: number, suit: Suit): Part[] => [
  ...[JACK, QUEEN, KING][rank - 11]!.map(([paint, path]): Part => [paint, around(placed(path, 24, -140), 2)]),
  ['gold', 'M-88 -4L88 -4 88 4 -88 4Z'], // belt
  ['pips', around(placed(SUIT_SHAPES[suit], 74, -62, 0.24), 2)],
];
