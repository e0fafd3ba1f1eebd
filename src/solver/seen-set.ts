/**
 * Remembers hashes in a table of fixed size, where a new one pushes out an old one. A slip either way costs
 * the win search only a little work or one position. A proof of loss uses a PositionList instead.
 */
export class SeenSet {
  readonly #slots: Int32Array;

  constructor(size: number) {
    this.#slots = new Int32Array(1 << (32 - Math.clz32(size)));
  }

  // The lowest bit is set in what is stored, so that an unused slot matches nothing.
  has(hash: number): boolean {
    return this.#slots[hash & (this.#slots.length - 1)] === (hash | 1);
  }

  add(hash: number): void {
    this.#slots[hash & (this.#slots.length - 1)] = hash | 1;
  }
}
