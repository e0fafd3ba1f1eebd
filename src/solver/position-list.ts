import { COLUMN_COUNT } from '../engine/table.js';
import type { Catalogue } from './column.js';
import { LIST_FACTOR } from './hashing.js';
import type { Position } from './position.js';

/** PackedColumn ids are kept in sixteen bits, so the list is exact only for a catalogue up to this size. */
export const MOST_COLUMNS = 2 ** 16;
/** Ten column ids, then the number of deals left. */
const ROW = COLUMN_COUNT + 1;

/** Numbers positions in the order they are met. It keeps them whole, so no two are ever taken for one. */
export class PositionList {
  size = 0;
  readonly #rows: Uint16Array;
  /** A hash table of position numbers, each plus one so that 0 means unused. */
  readonly #slots: Int32Array;

  /** The capacity is a power of two, and the caller must keep within it. */
  constructor(capacity: number) {
    this.#rows = new Uint16Array(capacity * ROW);
    this.#slots = new Int32Array(capacity * 2);
  }

  /** The number of a position, which is added to the list if it is new. */
  numberOf(position: Position, dealsLeft: number): number {
    const rows = this.#rows;
    const slots = this.#slots;
    const spareRow = this.size * ROW;
    let hash = (rows[spareRow + COLUMN_COUNT] = dealsLeft);
    for (let index = 0; index < COLUMN_COUNT; index++) {
      rows[spareRow + index] = position[index]!.id;
      hash = (Math.imul(hash, LIST_FACTOR) + position[index]!.hash) | 0;
    }
    for (; ; hash++) {
      const number = (slots[hash & (slots.length - 1)] ||= ++this.size) - 1;
      let same = 0;
      while (same < ROW && rows[number * ROW + same] === rows[spareRow + same]) same++;
      if (same === ROW) return number;
    }
  }

  at(number: number, { columns }: Catalogue): [position: Position, dealsLeft: number] {
    const position = [];
    for (let index = 0; index < COLUMN_COUNT; index++)
      position.push(columns[this.#rows[number * ROW + index]!]!);
    return [position, this.#rows[number * ROW + COLUMN_COUNT]!];
  }
}
