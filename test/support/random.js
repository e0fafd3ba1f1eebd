/** Whole numbers below a limit, the same for the same seed. */
export function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (limit) => ((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 12) % limit;
}
