import { type Suit, SUITS } from '../engine/cards.js';
import type { CardMove } from '../engine/moves.js';
import type { Sight } from '../engine/table.js';
import { type Facts, factsOf, factsOfPiles } from './facts.js';
import { finishesRun, hasTurned, movesFrom, type Piles, pilesAfter, pilesOf } from './piles.js';
import type { Hint } from './reasons.js';

/** What tells a hint from the others on offer, or why a deal passes over a move that is open. */
export type Why =
  | { readonly kind: 'keepsSpace' | 'gainsSpace' | 'usesSpace' | 'joinsNothing' }
  | { readonly kind: 'joins'; readonly suit: Suit }
  | { readonly kind: 'fewHidden'; readonly count: number }
  | { readonly kind: 'onlyMixes' | 'onlySwaps' | 'noBetter'; readonly move: CardMove };

const FEW_HIDDEN = 3;

interface Ending extends Facts {
  /** The suit of the first run that the line lengthens. */
  readonly joined: Suit | undefined;
  /** The hidden cards that were in the column where it turns one. */
  readonly hidden: number | undefined;
}

function endingOf(sight: Sight, { moves, reason }: Hint): Ending {
  let [piles, runs] = [pilesOf(sight), sight.runs.length];
  let joined: Suit | undefined;
  let hidden: number | undefined;
  for (const move of moves.filter((move) => move.type === 'move')) {
    const { joins } = factsOfPiles(piles, runs);
    const source = piles[move.from]!;
    runs += Number(finishesRun(piles, move));
    piles = pilesAfter(piles, move);
    if (factsOfPiles(piles, runs).joins > joins) joined ??= SUITS[source.suit];
    if (reason === 'turns-card') hidden = source.hidden;
  }
  return { ...factsOfPiles(piles, runs), joined, hidden };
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

function whyThis(start: Facts, own: Ending, rivals: Ending[], { reason }: Hint): Why | undefined {
  const beats = (fact: keyof Facts): boolean => rivals.some((rival) => rival[fact] < own[fact]);
  const trails = (fact: keyof Facts): boolean => rivals.some((rival) => rival[fact] > own[fact]);
  if (beats('empty') && own.empty >= start.empty && reason !== 'empties-column')
    return { kind: own.empty > start.empty ? 'gainsSpace' : 'keepsSpace' };
  if (beats('joins') && own.joins > start.joins && reason !== 'finishes-run')
    return { kind: 'joins', suit: own.joined! };
  if (trails('empty') && own.empty < start.empty) return { kind: 'usesSpace' };
  if (own.hidden && own.hidden <= FEW_HIDDEN && rivals.some(({ hidden = 0 }) => hidden > own.hidden!))
    return { kind: 'fewHidden', count: own.hidden };
  return trails('joins') && !own.joined ? { kind: 'joinsNothing' } : undefined;
}

/** One for each hint. Each is a fact of its line, and there is none where the hints do not differ. */
export function whysOf(sight: Sight, hints: readonly Hint[]): (Why | undefined)[] {
  const endings = hints.map((hint) => endingOf(sight, hint));
  return hints.map((hint, index) =>
    hint.reason === 'deal'
      ? whyDeal(sight)
      : whyThis(
          factsOf(sight),
          endings[index]!,
          endings.filter((_, other) => other !== index),
          hint,
        ),
  );
}
