import { type CardMove, cardMove } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { Sight } from '../engine/table.js';
import { BLANK } from '../solver/column.js';
import { LooseGame } from '../solver/loose-game.js';
import { countOf, fromOf, MoveLister, packMove, SPLIT_ANYWHERE, toOf } from '../solver/moves.js';
import { afterMove, blindReader, type Position } from '../solver/position.js';
import { MOST_COLUMNS, PositionList } from '../solver/position-list.js';
import { Queue } from '../solver/queue.js';
import { LONGEST_HINT } from './effort.js';
import { WayOutOrder } from './way-out-order.js';
import { GLANCE, SHORTENING, THOROUGH, type WayOutPlan } from './way-out-plans.js';

/** A way out is a line that turns a card or finishes a run. 'none' is a proof. */
export type WayOut = { outcome: 'found'; moves: CardMove[] } | { outcome: 'none' } | { outcome: 'undecided' };

/** About half a millisecond of work. */
const POSITIONS_PER_PAUSE = 200;
/** Later than any ranked position. */
const UNRANKED = 1e6;
/** Later still: a line too long to offer goes on only for the sake of a proof. */
const TOO_LONG = 2e6;

/** Where a search begins and what it may not pass through. */
export interface Outset {
  sight: Sight;
  trail?: readonly Sight[];
  /** Moves to make first. The positions that they pass through join the trail. */
  after?: readonly CardMove[];
  /** The most moves that the way out may take. */
  longest?: number;
}

/** A position waiting to be tried. To save memory it is kept as a move, and made again in its turn. */
interface Branch {
  readonly from: Fork;
  readonly move: number;
  readonly priority: number;
}

/** A position being tried, and the packed moves that lead to it. */
interface Fork {
  readonly position: Position;
  readonly line: readonly number[];
}

const follow = ({ from, move }: Branch): Fork => ({
  position: afterMove(from.position, move),
  line: [...from.line, move],
});

const toCardMove = (move: number): CardMove => cardMove(fromOf(move), toOf(move), countOf(move));

const powerOfTwoAbove = (count: number): number => 2 ** (32 - Math.clz32(count));

function turnsOrFinishes(before: Position, move: number, after: Position): boolean {
  const to = toOf(move);
  return after[fromOf(move)]!.card === BLANK || after[to]!.height < before[to]!.height;
}

/** Gives a function that notes a position and says whether it is new. The order of columns is ignored. */
function noteTaker(mostPositions: number): (position: Position) => boolean {
  const list = new PositionList(powerOfTwoAbove(mostPositions));
  const sorted: Position = [];
  return (position) => {
    // An insertion sort, since `sort` would take longer than all the rest of a move.
    for (let index = 0; index < position.length; index++) {
      const column = position[index]!;
      let place = index;
      for (; place && sorted[place - 1]!.id > column.id; place--) sorted[place] = sorted[place - 1]!;
      sorted[place] = column;
    }
    const newNumber = list.size;
    return list.numberOf(sorted, 0) === newNumber;
  };
}

/** Tries every legal move, best first, passing over positions from which the loose game has no way out. */
function* searchBy(plan: WayOutPlan, outset: Outset): Search<WayOut> {
  const { sight, trail = [], after = [], longest = LONGEST_HINT } = outset;
  const order = new WayOutOrder();
  const positionOf = blindReader(order.catalogue);
  const noteIfNew = noteTaker(trail.length + 1 + after.length + plan.positions);
  for (const earlier of trail) noteIfNew(positionOf(earlier));
  let start = positionOf(sight);
  noteIfNew(start);
  for (const { from, to, count } of after) {
    start = afterMove(start, packMove(from, to, count));
    noteIfNew(start);
  }

  const loose = { positions: 0 };
  const looseGame = new LooseGame(plan.looseCapacity, loose, 'way-out');
  const lister = new MoveLister(SPLIT_ANYWHERE);
  const waiting = new Queue<Branch>();
  let tried = 0;

  function priorityOf(position: Position, length: number): number {
    if (length >= longest) return TOO_LONG;
    return (tried <= plan.ranked ? order.rank(position) : UNRANKED) + length * plan.moveCost;
  }

  for (let fork: Fork = { position: start, line: [] }; ;) {
    const { position, line } = fork;
    const isHopeless =
      loose.positions < plan.loosePositions && (yield* looseGame.isLost(position, plan.loosePauses));
    const moveCount = isHopeless ? 0 : lister.list(position, 0);
    for (let index = 0; index < moveCount; index++) {
      const move = lister.moves[index]!;
      const next = afterMove(position, move);
      if (turnsOrFinishes(position, move, next)) {
        if (line.length >= longest) return { outcome: 'undecided' };
        return { outcome: 'found', moves: [...line, move].map(toCardMove) };
      }
      if (++tried > plan.positions) return { outcome: 'undecided' };
      if (order.catalogue.columns.length > MOST_COLUMNS) return { outcome: 'undecided' };
      if (noteIfNew(next)) waiting.push({ from: fork, move, priority: priorityOf(next, line.length + 1) });
      if (tried % POSITIONS_PER_PAUSE === 0) yield;
    }
    const branch = waiting.pop();
    if (!branch) return { outcome: 'none' };
    fork = follow(branch);
  }
}

/** About a millisecond's search, which settles nearly every position. The stock is taken to be gone. */
export const glanceForWayOut = (outset: Outset): Search<WayOut> => searchBy(GLANCE, outset);

/** The glance, then a far longer search if need be. So only a hard position pays for the memory. */
export function* searchWayOut(outset: Outset): Search<WayOut> {
  const glanced = yield* glanceForWayOut(outset);
  return glanced.outcome === 'undecided' ? yield* searchBy(THOROUGH, outset) : glanced;
}

/** The same, then searches for ever shorter lines until one fails, since a person is to follow the result. */
export function* searchShortWayOut(outset: Outset): Search<WayOut> {
  let best = yield* searchWayOut(outset);
  while (best.outcome === 'found' && best.moves.length > 1) {
    const shorter = yield* searchBy(SHORTENING, { ...outset, longest: best.moves.length - 1 });
    if (shorter.outcome !== 'found') break;
    best = shorter;
  }
  return best;
}
