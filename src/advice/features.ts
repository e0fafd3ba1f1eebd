import { KING } from '../engine/cards.js';
import { COLUMN_COUNT, RUNS_TO_WIN, type Sight } from '../engine/table.js';
import { unseenShares } from './cost.js';
import type { Line } from './look-ahead.js';
import { countEmpty, isEmpty, type Pile, type Piles } from './piles.js';

// A stack is cards in order, whatever their suits. A card's ease is 1 in a top run, and less the deeper it lies.
// Each feature is scaled to be near 1. After changing any, learn the network again.

/** What the network is told about the end of a line. */
export interface Features {
  readonly columns: readonly (readonly number[])[];
  readonly table: readonly number[];
}

/** The ease that is left under a run on the right rank, and under one on the wrong rank. */
const EASE = { pastOffSuit: 0.85, pastWrongRank: 0.55 };
/** Room for the ranks of one suit, and for one beyond each end. */
const RANKS = KING + 2;

const zeros = (length: number): number[] => Array<number>(length).fill(0);

/** Where the face-up cards lie. The first two lists go by rank, the others by suit and rank. */
interface Survey {
  /** The summed ease of the stacks that end in a rank, and of those that need it. */
  readonly places: number[];
  readonly needs: number[];
  /** The ease of a card's easiest copy. */
  readonly cards: number[];
  /** The ease of the easiest run that ends in a card, and of the easiest that the card would continue. */
  readonly ends: number[];
  readonly heads: number[];
}

function surveyOf(piles: Piles): Survey {
  const places = zeros(RANKS);
  const needs = zeros(RANKS);
  const cards = zeros(4 * RANKS);
  const ends = zeros(4 * RANKS);
  const heads = zeros(4 * RANKS);
  for (let pile of piles) {
    let ease = 1;
    places[pile.low]! += ease;
    for (; pile.under; pile = pile.under) {
      const { under, high, low } = pile;
      const suit = pile.suit * RANKS;
      for (let card = suit + low; card <= suit + high; card++) cards[card] = Math.max(cards[card]!, ease);
      ends[suit + low] = Math.max(ends[suit + low]!, ease);
      heads[suit + high + 1] = Math.max(heads[suit + high + 1]!, ease);
      if (under.low === high + 1) {
        ease *= EASE.pastOffSuit;
      } else {
        needs[high + 1]! += ease;
        ease *= EASE.pastWrongRank;
        places[under.low]! += ease;
      }
    }
  }
  return { places, needs, cards, ends, heads };
}

function columnFeatures(top: Pile, { places }: Survey, shares: number[]): number[] {
  let runs = 0,
    cards = 0,
    squares = 0,
    stacks = 0,
    onLower = 0,
    kings = 0,
    unplaced = 0,
    topRuns = 0,
    topHead = 0,
    base = 0;
  for (let pile = top; pile.under; pile = pile.under) {
    const { under, high, low } = pile;
    runs++;
    cards += high - low + 1;
    squares += (high - low) * (high - low);
    if (under.low === high + 1) continue;
    if (!stacks++) [topRuns, topHead] = [runs, high];
    if (under.low && high >= under.low) onLower++;
    if (high < KING) unplaced += Math.max(0, 1 - places[high + 1]!);
    else if (!isEmpty(under)) kings++;
    base = high;
  }
  return [
    top.hidden / 3,
    +!top.hidden,
    +!runs,
    +isEmpty(top),
    (runs - stacks) / 2,
    stacks / 2,
    Math.min(stacks, 2) - 1,
    onLower / 2,
    kings,
    unplaced,
    cards / 8,
    squares / 40,
    base / KING,
    +(base === KING),
    top.low / KING,
    +(top.low === 1),
    topRuns / 3,
    runs && (top.high - top.low) / 4,
    +(topHead === KING),
    runs && Math.min(1, places[topHead + 1]!),
    runs && (shares[topHead + 1] ?? 0),
    shares[top.low - 1] ?? 0,
  ];
}

/** How well the ranks match: moves to be had, stacks with no place, and the hope that new cards will help. */
function rankFeatures({ places, needs }: Survey, shares: number[]): number[] {
  let matched = 0,
    short = 0,
    shortSquares = 0,
    relief = 0,
    variety = 0,
    landings = 0;
  for (let rank = 2; rank <= KING; rank++) {
    const lack = Math.max(0, needs[rank]! - places[rank]!);
    matched += needs[rank]! - lack;
    short += lack;
    shortSquares += lack * lack;
    relief += Math.min(1, lack) * shares[rank]!;
    variety += Math.min(1, places[rank]!);
    landings += Math.min(1, Math.max(0, places[rank]! - needs[rank]!)) * shares[rank - 1]!;
  }
  return [
    matched / 2 - 1,
    short / 3 - 2,
    shortSquares / 10 - 1,
    relief / 2 - 2,
    variety / 2 - 3,
    landings / 2 - 2,
  ];
}

/** How near the suits are to being joined up, and the best of them to a whole run. */
function suitFeatures({ cards, ends, heads }: Survey): number[] {
  let joins = 0,
    mostShown = 0,
    mostEase = 0,
    wholeSuits = 0,
    wholeEase = 0;
  for (let suit = 0; suit < cards.length; suit += RANKS) {
    let shown = 0,
      ease = 0,
      least = 1;
    for (let card = suit + 1; card <= suit + KING; card++) {
      joins += ends[card]! * heads[card]!;
      shown += Math.sign(cards[card]!);
      ease += cards[card]!;
      least = Math.min(least, cards[card]!);
    }
    mostShown = Math.max(mostShown, shown);
    mostEase = Math.max(mostEase, ease);
    wholeSuits += Math.sign(least);
    wholeEase = Math.max(wholeEase, least);
  }
  return [joins / 2 - 1, mostShown / 4 - 2, mostEase / 3 - 2, wholeSuits / 2, wholeEase * 2];
}

/** What a card that turns now could go on at once. */
function landingsOf(piles: Piles, shares: number[]): number {
  let landings = 0;
  for (let rank = 2; rank <= KING; rank++)
    if (piles.some(({ low }) => low === rank)) landings += shares[rank - 1]!;
  return landings;
}

const cardsIn = ({ under, hidden, high, low }: Pile): number =>
  under ? high - low + 1 + cardsIn(under) : hidden;

/** Describes the end of a line, and a little of the position where its first card turns. */
export function featuresOf(sight: Sight, line: Line): Features {
  const { suits, dealsLeft } = sight;
  const { piles } = line;
  const shares = unseenShares(sight);
  const survey = surveyOf(piles);
  const cardsLeft = piles.reduce((sum, pile) => sum + cardsIn(pile), dealsLeft * COLUMN_COUNT);
  const finished = RUNS_TO_WIN - cardsLeft / KING;
  let atTurn = line;
  while (atTurn.before?.turned) atTurn = atTurn.before;
  return {
    columns: piles.map((pile) => columnFeatures(pile, survey, shares)),
    table: [
      +(suits === 1),
      +(suits === 4),
      dealsLeft / 2 - 1,
      +(dealsLeft === 0),
      +(dealsLeft === 1),
      +(dealsLeft === 5),
      finished / 2,
      piles.reduce((sum, { hidden }) => sum + hidden, 0) / 12 - 2,
      line.cost / 2000,
      +line.turned,
      Math.sign(countEmpty(piles)),
      landingsOf(piles, shares) / 3 - 2,
      (atTurn.cost - line.cost) / 1000,
      +line.turned * Math.min(2, countEmpty(atTurn.piles)),
      +line.turned * (landingsOf(atTurn.piles, shares) / 3 - 2),
      ...rankFeatures(survey, shares),
      ...suitFeatures(survey),
    ],
  };
}
