import { KING, SUITS } from '../engine/cards.js';
import { COLUMN_COUNT, type Sight } from '../engine/table.js';
import { atTurn, type Line } from './look-ahead.js';
import { countEmpty, isBlank, isEmpty, type Pile, type Piles } from './piles.js';
import { RANKS, type Unseen, zeros } from './unseen.js';

// What the network is told about the end of a line. After changing any feature, train the network again.
// A stack is cards in order, whatever their suits. A card's ease is 1 in a top run, and less the deeper it lies.

/** The features describe each column, then each rank, then each suit: how many there are, and the features of each. */
export const GROUPS = [
  [COLUMN_COUNT, 31],
  [KING, 20],
  [SUITS.length, 12],
] as const;
/** Those of the whole table come last. */
export const TABLE_FEATURES = 19;
/** A feature is scaled to be near 1, and kept in a byte as parts of this. */
export const FEATURE_UNIT = 32;

/** The ease that is left under a run on the right rank, and under one on the wrong rank. */
const PAST_OFF_SUIT = 0.85;
const PAST_WRONG_RANK = 0.55;

const { min, max, sign } = Math;
const features = new Uint8ClampedArray(
  GROUPS.reduce((sum, [count, each]) => sum + count * each, TABLE_FEATURES),
);

/** Where the face-up cards lie. */
function surveyOf(piles: Piles) {
  // By rank: the summed ease of the stacks that end in it and of those that need it, then their plain numbers.
  const places = zeros(RANKS);
  const needs = zeros(RANKS);
  const placeCounts = zeros(RANKS);
  const needCounts = zeros(RANKS);
  // By card: the ease of its easiest copy, of the easiest that has the next card of its suit on it, of the easiest
  // run that ends in it, and of the easiest run that it would continue.
  const cards = zeros(4 * RANKS);
  const links = zeros(4 * RANKS);
  const ends = zeros(4 * RANKS);
  const heads = zeros(4 * RANKS);
  // By suit: its face-up cards, its longest run, its longest from a King, and the most of length times ease.
  const suits = SUITS.map(() => ({ faceUp: 0, longest: 0, fromKing: 0, handiest: 0 }));
  for (let pile of piles) {
    let ease = 1;
    places[pile.low]! += ease;
    placeCounts[pile.low]!++;
    for (; pile.under; pile = pile.under) {
      const { under, high, low } = pile;
      const first = pile.suit * RANKS;
      const length = high - low + 1;
      const suit = suits[pile.suit]!;
      suit.faceUp += length;
      suit.longest = max(suit.longest, length);
      suit.handiest = max(suit.handiest, length * ease);
      if (high === KING) suit.fromKing = max(suit.fromKing, length);
      for (let card = first + low; card <= first + high; card++) {
        cards[card] = max(cards[card]!, ease);
        if (card > first + low) links[card] = max(links[card]!, ease);
      }
      ends[first + low] = max(ends[first + low]!, ease);
      heads[first + high + 1] = max(heads[first + high + 1]!, ease);
      if (under.low === high + 1) {
        ease *= PAST_OFF_SUIT;
      } else {
        needs[high + 1]! += ease;
        needCounts[high + 1]!++;
        ease *= PAST_WRONG_RANK;
        places[under.low]! += ease;
        placeCounts[under.low]!++;
      }
    }
  }
  return { places, needs, placeCounts, needCounts, cards, links, ends, heads, suits };
}

const countTops = (piles: Piles, rank: number): number =>
  piles.reduce((count, { low }) => count + Number(low === rank), 0);

/** Describes the end of a line, and a little of where its first card turns. The next call reuses the array. */
export function featuresOf(sight: Sight, { copies, shares, total }: Unseen, line: Line): Uint8ClampedArray {
  const { suits: level, dealsLeft } = sight;
  const { piles } = line;
  const turned = +line.turned;
  const turn = atTurn(line);
  const empty = countEmpty(piles);
  const emptyAtTurn = turned * countEmpty(turn.piles);
  const { places, needs, placeCounts, needCounts, cards, links, ends, heads, suits } = surveyOf(piles);
  /** Turns a number of unseen copies into a share, on the scale of `shares`. */
  const perCopy = total && KING / total;
  let written = 0;
  let hiddenCards = 0;
  let faceUpCards = 0;

  function write(values: number[]): void {
    for (const value of values) features[written++] = value * FEATURE_UNIT;
  }

  function describeColumn(top: Pile): void {
    let runs = 0,
      faceUp = 0,
      squares = 0,
      stacks = 0,
      onLower = 0,
      kings = 0,
      unplaced = 0,
      joins = 0,
      clearable = 1,
      topRuns = 0,
      topHead = 0,
      base = 0;
    for (let pile = top; pile.under; pile = pile.under) {
      const { under, suit, high, low } = pile;
      runs++;
      faceUp += high - low + 1;
      squares += (high - low) * (high - low);
      joins += ends[suit * RANKS + high + 1]! / runs;
      if (under.low === high + 1) continue;
      if (!stacks++) {
        topRuns = runs;
        topHead = high;
      }
      if (under.low && high >= under.low) onLower++;
      if (high < KING) unplaced += max(0, 1 - places[high + 1]!);
      else if (!isEmpty(under)) kings++;
      clearable *= min(1, places[high + 1]! + shares[high + 1]! / 4);
      base = high;
    }
    const { hidden, suit, high, low } = top;
    hiddenCards += hidden;
    faceUpCards += faceUp;
    write([
      hidden / 3,
      +!hidden,
      +(hidden === 1),
      +isBlank(top),
      +isEmpty(top),
      (runs - stacks) / 2,
      stacks / 2,
      +(stacks > 1),
      onLower / 2,
      kings,
      unplaced,
      joins,
      clearable,
      faceUp / 8,
      squares / 40,
      base / KING,
      +(base === KING),
      runs && min(1, places[base + 1]!),
      topRuns / 3,
      +(topHead === KING),
      runs && min(1, places[topHead + 1]!),
      runs && shares[topHead + 1]!,
      (high - low) / 4,
      low / KING,
      +(low === 1),
      runs && shares[low - 1]!,
      runs && copies[suit * RANKS + low - 1]! * perCopy,
      min(1, needs[low]!),
      heads[suit * RANKS + low]!,
      min(2, empty) / 2,
      dealsLeft / 4,
    ]);
  }

  function describeRank(rank: number): void {
    // The hope that a new card goes on this rank in suit, and that a new one of this rank takes a run in suit.
    let landsInSuit = 0;
    let takesInSuit = 0;
    for (let card = rank; card < ends.length; card += RANKS) {
      landsInSuit += ends[card]! * copies[card - 1]!;
      takesInSuit += heads[card]! * copies[card]!;
    }
    write([
      places[rank - 1]!,
      places[rank]!,
      places[rank + 1]!,
      needs[rank - 1]!,
      needs[rank]!,
      needs[rank + 1]!,
      shares[rank - 1]!,
      shares[rank]!,
      shares[rank + 1]!,
      placeCounts[rank]! / 2,
      needCounts[rank]! / 2,
      countTops(piles, rank),
      turned * sign(countTops(turn.piles, rank)) * shares[rank - 1]!,
      landsInSuit * perCopy,
      takesInSuit * perCopy,
      (shares[rank]! * total) / 52,
      +(rank === 1),
      +(rank === KING),
      rank / KING,
      dealsLeft / 4,
    ]);
  }

  function describeSuit(suit: number): void {
    let shown = 0,
      ease = 0,
      leastEase = 1,
      linked = 0,
      linkEase = 0,
      joins = 0;
    for (let card = suit * RANKS + 1; card <= suit * RANKS + KING; card++) {
      shown += sign(cards[card]!);
      ease += cards[card]!;
      leastEase = min(leastEase, cards[card]!);
      linked += sign(links[card]!);
      linkEase += links[card]!;
      joins += ends[card]! * heads[card]!;
    }
    const { faceUp, longest, fromKing, handiest } = suits[suit]!;
    write([
      max(0, shown - 7) / 4,
      ease / 6,
      leastEase * 2,
      sign(leastEase),
      linked / 6,
      linkEase / 6,
      joins,
      faceUp / 12,
      longest / 6,
      fromKing / 6,
      handiest / 6,
      dealsLeft / 4,
    ]);
  }

  piles.forEach(describeColumn);
  for (let rank = 1; rank <= KING; rank++) describeRank(rank);
  for (let suit = 0; suit < SUITS.length; suit++) describeSuit(suit);
  write([
    +(level === 1),
    +(level === 2),
    +(level === 4),
    dealsLeft / 2,
    +(dealsLeft === 0),
    +(dealsLeft === 1),
    +(dealsLeft === 2),
    +(dealsLeft === 5),
    // Half the number of finished runs.
    4 - (hiddenCards + faceUpCards + dealsLeft * COLUMN_COUNT) / 26,
    hiddenCards / 12,
    max(0, line.cost) / 2000,
    max(0, -line.cost) / 2000,
    turned,
    piles.filter(isBlank).length,
    sign(empty),
    min(3, empty),
    sign(emptyAtTurn),
    min(3, emptyAtTurn),
    (turn.cost - line.cost) / 500,
  ]);
  return features;
}
