/** Spreads the bits of a number, so that near neighbours get unrelated hashes. */
export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  value = Math.imul(value ^ (value >>> 12), 0x297a2d39);
  return value ^ (value >>> 15);
}

/** The hash of a list is multiplied by this before each item is added, so that order counts. */
export const LIST_FACTOR = 0x2c1b3c6d;
