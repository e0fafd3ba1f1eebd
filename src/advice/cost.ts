import { KING } from '../engine/cards.js';
import { COLUMN_COUNT, type Sight } from '../engine/table.js';
import type { Pile, Piles } from './piles.js';
import { unseenIn } from './unseen.js';
import type { Weights } from './weights.js';

/** A set of ranks takes this many bits, so one number holds two sets. */
const HALF = 15;

/** What a pile's top run costs. */
function runCost({ high, low, hidden }: Pile, under: Pile, weights: Weights): number {
  const length = high - low + 1;
  let cost = length * (weights.card + (length * weights.longRun) / 10);
  if (under.low === high + 1) return cost + weights.offSuit;
  if (high === KING)
    cost += hidden ? weights.kingOverHidden : under.low ? weights.kingOnCard : weights.kingOnFloor;
  if (!under.low) return cost + (hidden ? weights.onHidden : weights.onFloor);
  return (
    cost +
    weights.wrongRank +
    (high >= under.low ? weights.onLower : 0) +
    (under.low === 1 ? weights.onAce : 0)
  );
}

/** What a column's runs cost, less the hope of emptying it. */
function columnCost(top: Pile, weights: Weights): number {
  let cost = 0;
  let hope = weights.clearable * (top.hidden ? weights.pastHidden / 100 : 1);
  for (let pile = top; pile.under; pile = pile.under) {
    const { under, high } = pile;
    cost += runCost(pile, under, weights);
    hope *=
      (under.low === high + 1
        ? weights.pastOffSuit
        : under.low
          ? weights.pastWrongRank
          : weights.pastFirstRun) / 100;
    if (high === KING) hope *= weights.pastKing / 100;
    else if (pile === top && !under.low && !top.hidden) cost += weights.loneRun;
  }
  return Math.round(cost + hope);
}

/** Notes on a pile what its column costs, and which cards near its top could take or need another. */
function appraise(top: Pile, weights: Weights): void {
  top.cost = columnCost(top, weights);
  for (let pile = top, depth = 0; pile.under && depth < 3; pile = pile.under, depth++) {
    const { suit, high, low } = pile;
    if (pile.under.low !== high + 1) top.neededRanks |= (depth ? 2 : 2 + (2 << HALF)) << high;
    if (depth > 1) break;
    const shift = (suit % 2) * HALF;
    if (suit < 2) {
      top.endsA |= 1 << (shift + low);
      top.needsA |= 2 << (shift + high);
    } else {
      top.endsB |= 1 << (shift + low);
      top.needsB |= 2 << (shift + high);
    }
  }
}

function countBits(bits: number): number {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

/** How bad a position is, as a whole number. It is fixed until a card turns, a run leaves or a deal is made. */
export function costFunction(sight: Sight, weights: Weights): (piles: Piles) => number {
  const { shares } = unseenIn(sight);
  return (piles) => {
    let cost = 0,
      empty = 0,
      landings = 0,
      topRanks = 0,
      neededRanks = 0,
      endsA = 0,
      endsB = 0,
      needsA = 0,
      needsB = 0;
    let landing = weights.landing;
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const pile = piles[column]!;
      if (!pile.cost) appraise(pile, weights);
      cost += pile.cost;
      if (pile.under) {
        // A rank counts once, however many columns show it.
        landings += shares[pile.low - 1]! * (~(topRanks >> pile.low) & 1);
        topRanks |= 1 << pile.low;
        neededRanks |= pile.neededRanks;
        endsA |= pile.endsA;
        endsB |= pile.endsB;
        needsA |= pile.needsA;
        needsB |= pile.needsB;
      } else if (pile.hidden) landing = weights.landingForTurned;
      else empty++;
    }
    return (
      cost +
      (empty && weights.firstEmpty + empty * weights.eachEmpty) +
      Math.round(landings * landing) +
      weights.openMove * countBits(topRanks & (neededRanks >> HALF)) +
      weights.nearMove * countBits(topRanks & neededRanks) +
      weights.nearJoin * (countBits(endsA & needsA) + countBits(endsB & needsB))
    );
  };
}
