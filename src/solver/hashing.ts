/** Spreads the bits of a number, so that near neighbours get unrelated hashes. */
export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  value = Math.imul(value ^ (value >>> 12), 0x297a2d39);
  return value ^ (value >>> 15);
}

/** Adds one more item to the hash of a list. */
export const hashOnto = (hash: number, item: number): number => (Math.imul(hash, 0x2c1b3c6d) + item) | 0;
