import { KING } from '../engine/cards.js';
import { isEmpty, type Pile, type Position, runLength } from './position.js';
import type { Weights } from './weights.js';

/** How bad a position is. */
export function costFunction(weights: Weights): (position: Position) => number {
  function pileCost(pile: Pile): number {
    const { under, high, hidden } = pile;
    if (!under) return hidden * weights.hiddenCard;
    if (pile.cost) return pile.cost;
    const length = runLength(pile);
    let cost = pileCost(under) + weights.runLength * length * length - (length * weights.finishedRun) / KING;
    if (under.low === high + 1) cost += weights.offSuit;
    else if (under.under) cost += weights.wrongRank + (high >= under.low ? weights.onLower : 0);
    else if (hidden) cost += weights.onHidden;
    else if (high < KING) cost += weights.onFloor;
    return (pile.cost = cost);
  }
  return (position) =>
    position.reduce(
      (sum, pile) =>
        sum +
        (isEmpty(pile)
          ? weights.emptyColumn
          : pileCost(pile) - weights.breaks * (Math.sqrt(pile.breaks) - 1)),
      0,
    );
}
