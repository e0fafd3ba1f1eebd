import type { CardMove } from '../engine/moves.js';
import type { Sight } from '../engine/table.js';
import { type Facts, factsOfPiles, type Lead, leadsOf } from './facts.js';
import { finishesRun, hasTurned, movesFrom, type Piles, pilesAfter, pilesOf } from './piles.js';
import type { Hint } from './reasons.js';

/** What the first hint has that a later one lacks, or why a deal passes over a move that is open. */
export type Why =
  | { readonly kind: 'firstHas'; readonly lead: Lead | undefined }
  | { readonly kind: 'onlyMixes' | 'onlySwaps' | 'noBetter'; readonly move: CardMove };

function factsAfter(sight: Sight, { moves }: Hint): Facts {
  let [piles, runs] = [pilesOf(sight), sight.runs.length];
  for (const move of moves.filter((move) => move.type === 'move')) {
    runs += Number(finishesRun(piles, move));
    piles = pilesAfter(piles, move);
  }
  return factsOfPiles(piles, runs);
}

function whyNot(piles: Piles, move: CardMove): Why {
  const [source, target] = [piles[move.from]!, piles[move.to]!];
  const after = pilesAfter(piles, move);
  const isIdle = !hasTurned(after) && !!source.under!.under && source.suit !== target.suit;
  if (!isIdle) return { kind: 'noBetter', move };
  return { kind: source.under!.low === source.high + 1 ? 'onlySwaps' : 'onlyMixes', move };
}

/** Of the moves that are open, it speaks of the one that would tempt a player most. */
function whyDeal(sight: Sight): Why | undefined {
  const piles = pilesOf(sight);
  const whys = movesFrom(piles, 'longer').map((move) => whyNot(piles, move));
  return whys.find(({ kind }) => kind === 'noBetter') ?? whys[0];
}

/** One for each hint. */
export const whysOf = (sight: Sight, hints: readonly Hint[]): (Why | undefined)[] =>
  hints.map((hint, index) => {
    if (hint.reason === 'deal') return whyDeal(sight);
    const [lead] = leadsOf(factsAfter(sight, hints[0]!), factsAfter(sight, hint));
    return index ? { kind: 'firstHas', lead } : undefined;
  });
