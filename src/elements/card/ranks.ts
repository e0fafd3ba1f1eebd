/**
 * The ranks from Ace to King, each as its width and its stroke in a strip 100 high. They are drawn and not
 * set in type, so a card looks the same on every device, and no tail leaves the strip.
 */
export const RANK_STROKES: [width: number, stroke: string][] = [
  [68, 'M9 81L34 19 59 81M18 63H50'],
  [64, 'M12 34C13 13 53 13 52 37C51 53 24 62 12 81H54'],
  [64, 'M13 29C20 13 52 16 51 34Q50 47 30 48Q53 48 53 64C53 85 18 87 11 70'],
  [66, 'M45 81V19H43L9 65H58'],
  [64, 'M50 19H18L14 49C26 37 53 41 53 61C53 85 19 87 12 70'],
  [64, 'M48 23C28 11 11 26 11 56C11 90 54 89 54 61C54 37 18 36 12 58'],
  [64, 'M11 19H54Q33 46 26 81'],
  [64, 'M32 48C8 44 8 18 32 18S56 44 32 48C4 52 4 82 32 82S60 52 32 48'],
  [64, 'M16 77C36 89 53 74 53 44C53 10 10 11 10 39C10 63 46 64 52 42'],
  [86, 'M7 28L18 19V81M57 18C31 18 31 82 57 82S83 18 57 18'],
  [60, 'M30 19H47V62C47 88 13 87 11 65'],
  [72, 'M35 18C1 18 1 80 35 80S69 18 35 18M38 62L61 85'],
  [66, 'M13 19V81M54 19L14 58M29 45L56 81'],
];
