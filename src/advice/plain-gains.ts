import { KING } from '../engine/cards.js';
import { type CardMove, sameMove } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { costFunction } from './cost.js';
import { LONGEST_HINT } from './effort.js';
import { finishesRun, hashOf, hasTurned, movesFrom, type Piles, pilesAfter, type Splits } from './piles.js';
import { leadsOn, type Question } from './question.js';
import { explain, type Hint, type Idea, isBreakthrough } from './reasons.js';
import { weightsFor } from './weights.js';

// The gains that a player would miss among the hints, whatever they do to the chance of a win.

const FEW_MOVES = 3;
/** The greatest first. */
const GAINS: readonly string[] = ['finishes-run', 'turns-card', 'empties-column', 'builds-run'];
/** Each costs a search to rule out, and where several lines are dead ends the rest are too. */
const MOST_DEAD_ENDS = 8;
/** The beam that looks further for a run to finish. */
export const FINISHING = { width: 32, patience: 8 };
const POSITIONS_PER_PAUSE = 300;

/** A position, the moves that lead to it, and how good it is: the lower the better. */
interface Path {
  readonly piles: Piles;
  readonly moves: CardMove[];
  readonly rating: number;
}

interface Walk {
  /** The hashes of the positions met so far, and of those that are barred. */
  readonly seen: Set<number>;
  readonly rate: (piles: Piles) => number;
  readonly splits: Splits;
}

/** The paths one move longer that reach a new position, best first. None goes on past a turned card. */
function* searchOnward(paths: Path[], { seen, rate, splits }: Walk): Search<Path[]> {
  const onward: Path[] = [];
  let tried = 0;
  for (const path of paths.filter(({ piles }) => !hasTurned(piles))) {
    for (const move of movesFrom(path.piles, splits)) {
      if (++tried % POSITIONS_PER_PAUSE === 0) yield;
      const piles = pilesAfter(path.piles, move);
      if (seen.has(hashOf(piles))) continue;
      seen.add(hashOf(piles));
      onward.push({ piles, moves: [...path.moves, move], rating: rate(piles) });
    }
  }
  return onward.sort((a, b) => a.rating - b.rating);
}

/** The greatest gain that a few moves can make, unless one as great and as quick is on offer. */
export function* searchQuickGain(question: Question, offers: readonly Hint[]): Search<Hint | undefined> {
  const { sight, start, barred } = question;
  const isOffered = (gain: string): boolean =>
    offers.some(({ moves, reason }) => reason === gain && moves.length <= FEW_MOVES);
  if (isOffered('finishes-run') || isOffered('turns-card')) return undefined;

  const walk = { seen: new Set(barred), rate: costFunction(sight, weightsFor(sight.suits)) };
  const cost = walk.rate(start);
  const ideas: Idea[] = [];
  let paths: Path[] = [{ piles: start, moves: [], rating: cost }];
  for (let length = 1; length <= FEW_MOVES; length++) {
    // A split gains nothing as the last move, unless it makes a longer run.
    paths = yield* searchOnward(paths, { ...walk, splits: length < FEW_MOVES ? 'all' : 'longer' });
    for (const [index, { moves, rating }] of paths.entries()) {
      const idea = explain(start, moves);
      // A line that raised the cost could be undone by the next hint.
      if (idea.reason !== 'shuttles' && (isBreakthrough(idea.reason) || rating < cost)) ideas.push(idea);
      if (index % POSITIONS_PER_PAUSE === 0) yield;
    }
  }

  const startsAlike = ({ moves }: Idea): number =>
    +offers.some((offer) => sameMove(offer.moves[0]!, moves[0]!));
  for (const gain of GAINS) {
    if (isOffered(gain)) break;
    const gainful = ideas.filter(({ reason }) => reason === gain);
    gainful.sort((a, b) => a.moves.length - b.moves.length || startsAlike(a) - startsAlike(b));
    for (const idea of gainful.slice(0, MOST_DEAD_ENDS)) if (yield* leadsOn(question, idea)) return idea;
  }
  return undefined;
}

/** Roughly how many moves it would take to join King to Ace in the easiest suit. Infinite if none shows all 13. */
export function distanceToRun(piles: Piles): number {
  const shares = Array<number>(4 * KING).fill(Infinity);
  for (let pile of piles) {
    for (let depth = 1; pile.under; pile = pile.under, depth++) {
      const { suit, high, low } = pile;
      for (let card = suit * KING + low - 1; card < suit * KING + high; card++) {
        shares[card] = Math.min(shares[card]!, depth / (high - low + 1));
      }
    }
  }
  const sums = [0, 0, 0, 0];
  shares.forEach((share, card) => (sums[Math.floor(card / KING)]! += share));
  return Math.min(...sums);
}

/** A line that finishes a run without first turning a card, if none is on offer and a beam can find one. */
export function* searchFinish(
  { start, barred }: Question,
  offers: readonly Hint[],
): Search<Hint | undefined> {
  let nearest = distanceToRun(start);
  if (nearest === Infinity || offers.some(({ reason }) => reason === 'finishes-run')) return undefined;
  const walk: Walk = { seen: new Set(barred), rate: distanceToRun, splits: 'all' };
  let beam: Path[] = [{ piles: start, moves: [], rating: nearest }];
  for (
    let length = 1, lastLength = FINISHING.patience;
    length <= Math.min(lastLength, LONGEST_HINT);
    length++
  ) {
    for (const { piles, moves, rating } of beam) {
      const last = movesFrom(piles, 'longer').find((move) => finishesRun(piles, move));
      if (last) return { moves: [...moves, last], reason: 'finishes-run' };
      if (rating < nearest) [nearest, lastLength] = [rating, length + FINISHING.patience];
    }
    const onward = yield* searchOnward(beam, walk);
    beam = onward.filter(({ piles }) => !hasTurned(piles)).slice(0, FINISHING.width);
  }
  return undefined;
}
