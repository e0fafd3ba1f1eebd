import { KING, SUITS } from '../engine/cards.js';
import type { Search } from '../engine/search.js';
import { COLUMN_COUNT } from '../engine/table.js';
import { BLANK, type PackedColumn, rankOf, SUIT_STEP } from './column.js';
import type { Position } from './position.js';
import { PositionList } from './position-list.js';
import type { PositionTally } from './tally.js';

const POSITIONS_PER_PAUSE = 400;
/** With this many empty columns to spare the loose game is as good as won, so the search stops. */
const PLENTY_OF_ROOM = 2;

/** What counts as not losing: a win, or only a blank uncovered or a run finished. */
export type LooseGoal = 'win' | 'way-out';

const UNDECIDED = 0;
const LOST = 1;
const ALIVE = 2;

/**
 * An easier game than Spider, for when the stock is gone. A card that has moved once is *loose*: it still
 * takes up a place on a card one rank higher or in an empty column, but is always in whichever place suits
 * us best. Every real line of play is also a line here, so a loss here proves a real one.
 *
 * The gain is that all the ways of shuttling loose cards, often millions, are a single position. What is
 * left of a position is its ten *anchors*: each column up to the last card that has not come loose.
 */
export class LooseGame {
  readonly #capacity: number;
  readonly #tally: PositionTally;
  readonly #goal: LooseGoal;
  #known!: PositionList;
  #verdicts!: Uint8Array;
  #untilPause = POSITIONS_PER_PAUSE;

  #anchors: Position = [];
  /** How many of each packed card are loose. */
  readonly #loose = new Int8Array(SUITS.length * SUIT_STEP);
  /**
   * For each rank, how many of its cards have nothing on them; for rank 0, how many columns have no anchor.
   * Below zero it counts cards of the next rank down, Kings included, that have to lie in those columns.
   */
  readonly #free = new Int8Array(SUIT_STEP);

  constructor(capacity: number, tally: PositionTally, goal: LooseGoal = 'win') {
    this.#capacity = capacity;
    this.#tally = tally;
    this.#goal = goal;
    this.#forget();
  }

  /** True only if the goal is out of reach. After `mostPauses` pauses the answer is false. */
  *isLost(position: Position, mostPauses: number): Search<boolean> {
    this.#loose.fill(0);
    this.#free.fill(0);
    this.#anchors = position.map((column) => this.#uncover(column, 1));
    // A pause unwinds the search. Starting again is quick, because all that was settled is remembered.
    let verdict;
    while ((verdict = this.#verdict()) === UNDECIDED) {
      yield;
      this.#untilPause = POSITIONS_PER_PAUSE;
      if (this.#known.size + POSITIONS_PER_PAUSE >= this.#capacity) this.#forget();
      if (!mostPauses--) break;
    }
    return verdict === LOST;
  }

  #forget(): void {
    this.#known = new PositionList(this.#capacity);
    this.#verdicts = new Uint8Array(this.#capacity);
  }

  /** Frees the top of a column and loosens its top run up to the head, the new anchor. -1 undoes that. */
  #uncover(column: PackedColumn, change: 1 | -1): PackedColumn {
    this.#free[column.rank]! += change;
    for (; column.runLength > 1; column = column.below) this.#loose[column.card]! += change;
    return column;
  }

  /** Loosens an anchor, which takes a place on the next rank, and returns the next anchor. -1 undoes that. */
  #loosen(anchor: PackedColumn, change: 1 | -1): PackedColumn {
    this.#free[anchor.rank + 1]! -= change;
    this.#loose[anchor.card]! += change;
    return this.#uncover(anchor.below, change);
  }

  #verdict(): number {
    const number = this.#known.numberOf(this.#anchors, 0);
    return (this.#verdicts[number] ||= --this.#untilPause > 0 ? this.#search() : UNDECIDED);
  }

  #search(): number {
    this.#tally.positions++;
    const anchors = this.#anchors;
    const free = this.#free;
    if (this.#goal === 'way-out' && (free[BLANK] || this.#finishableRuns())) return ALIVE;
    let room = free[0]!;
    if (room) for (let rank = 2; rank <= KING; rank++) room += Math.min(0, free[rank]!);
    if (free[KING + 1]) room += free[KING + 1]! + this.#finishableRuns();
    if (room >= PLENTY_OF_ROOM) return ALIVE;

    let choices = 0;
    for (let index = 0; index < COLUMN_COUNT; index++) {
      const anchor = anchors[index]!;
      if (!anchor.height || !this.#canMove(anchor, room)) continue;
      choices |= 1 << index;
      // Leaving the next rank frees one place as it takes another. That cannot hurt, so try nothing else.
      if (anchor.below.rank === anchor.rank + 1) {
        choices = 1 << index;
        break;
      }
    }
    for (; choices; choices &= choices - 1) {
      const index = 31 - Math.clz32(choices & -choices);
      const anchor = anchors[index]!;
      anchors[index] = this.#loosen(anchor, 1);
      const verdict = this.#verdict();
      this.#loosen(anchor, -1);
      anchors[index] = anchor;
      if (verdict !== LOST) return verdict;
    }
    return LOST;
  }

  /** An anchor needs a place to go, and must carry nothing but its own suit. `room` is in empty columns. */
  #canMove({ card, rank }: PackedColumn, room: number): boolean {
    const free = this.#free;
    if (rank === KING) room += this.#finishableRuns(card) - this.#finishableRuns();
    if (free[rank + 1]! <= 0) room--;
    if (room) return room > 0;
    // With no empty column to spare, a rank with no free card is all covered, so the run must go on down.
    while (rankOf(card) > 1 && free[rankOf(card)]! <= 0) if (!this.#loose[--card]) return false;
    return true;
  }

  /** How many whole runs the loose cards hold, with one more King if given. Their Kings need no column. */
  #finishableRuns(extraKing?: number): number {
    let runs = 0;
    for (let king = KING; king < this.#loose.length; king += SUIT_STEP) {
      let fewest = this.#loose[king]! + (king === extraKing ? 1 : 0);
      for (let card = king - 1; fewest && rankOf(card); card--) fewest = Math.min(fewest, this.#loose[card]!);
      runs += fewest;
    }
    return runs;
  }
}
