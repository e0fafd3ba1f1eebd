import { BRISK, type Effort, FULL } from '../advice/effort.js';
import { toLogOdds } from '../advice/outlook.js';
import type { Hint } from '../advice/reasons.js';
import { searchWorth, type Weighing, type Worth } from '../advice/worth.js';
import { type Move, sameMove } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { type Sight, sightOf, type Table } from '../engine/table.js';
import { searchChance } from './chance.js';
import { type Fault, faultOf, tableAfter, turnFactsOf } from './faults.js';
import { searchTurn } from './playout.js';
import { searchReplay } from './turns.js';

// The coach's one measure: a turn costs the worth of the hints' turn, less its own. The review, the puzzles and
// accuracy all come from here.

/** The player's `moves.slice(from, to)`, and what the hints would have played from `from` until new cards showed. */
export interface Mistake {
  from: number;
  to: number;
  better: Hint;
  /** What `better` has that the player's moves lack, if that has a name. */
  fault: Fault | null;
  /** The chance to win that it cost, from 0 to 1. */
  cost: number;
}

/** The player's `moves.slice(from, to)`, which are a whole turn or the start of one. */
export interface Turn {
  readonly table: Table;
  readonly moves: readonly Move[];
  readonly from: number;
}

export interface TurnVerdict {
  /** The chance to win with the best line that was found. */
  readonly chance: number;
  /** The chance with the player's, before the new cards are seen. */
  readonly worth: number;
  readonly mistake?: Mistake;
}

/** A turn that costs less than this is sound. */
export const LEAST_COST = 0.04;
/** A line that begins later in the turn is the plainer lesson, if it wins back this share of the cost. */
const PLAINER_SHARE = 0.75;

/** Hints that are quick enough for every turn of a game. */
export const QUICK: Effort = { ...BRISK, width: 48, positions: 12_000, choices: 48 };

const judge = (sight: Sight): Search<number> => searchChance(sight, { thorough: false });
export const ROUGH: Weighing = { judge, perRank: 1, deals: 10, seed: 1 };
/** Every unseen card, and deals of its own, so a turn that only looked bad by the rough samples is cleared. */
const CAREFUL: Weighing = { judge, perRank: 8, deals: 32, seed: 2 };

/** The worth of a turn. The hints finish one that stops short of new cards. */
export function* searchWorthOf(table: Table, moves: readonly Move[], weighing = CAREFUL): Search<Worth> {
  return yield* searchWorth(sightOf(table), yield* searchTurn(table, QUICK, moves), weighing);
}

/** How many of the player's moves a line begins with. */
const sharedCount = (moves: readonly Move[], line: readonly Move[]): number =>
  [...moves, undefined].findIndex((move, index) => !move || !line[index] || !sameMove(move, line[index]));

/** Sets a turn against quick hints. The player's may be the better, so `chance` can be below `worth`. */
export function* searchRoughVerdict({ table, moves }: Turn): Search<TurnVerdict> {
  const line = yield* searchTurn(table, QUICK);
  const worth = (yield* searchWorthOf(table, moves, ROUGH)).chance;
  if (sharedCount(moves, line) === moves.length) return { chance: worth, worth };
  return { chance: (yield* searchWorthOf(table, line, ROUGH)).chance, worth };
}

export const logOddsCostOf = ({ chance, worth }: TurnVerdict): number => toLogOdds(chance) - toLogOdds(worth);

/** The player's moves for as long as quick hints could still mend the turn, and then those hints. Found by halving. */
function* searchLatestCure({ table, moves }: Turn, line: Move[]): Search<Move[]> {
  const [best, worst] = [yield* searchWorthOf(table, line, ROUGH), yield* searchWorthOf(table, moves, ROUGH)];
  const enough = worst.chance + PLAINER_SHARE * (best.chance - worst.chance);
  for (let [curable, lost] = [sharedCount(moves, line), moves.length]; lost - curable > 1;) {
    const middle = (curable + lost) >> 1;
    const kept = moves.slice(0, middle);
    const cure = [...kept, ...(yield* searchTurn(tableAfter(table, kept), QUICK))];
    if ((yield* searchWorthOf(table, cure, ROUGH)).chance < enough) lost = middle;
    else [curable, line] = [middle, cure];
  }
  return line;
}

function* searchMistake({ table, moves, from }: Turn, line: Move[], cost: number): Search<Mistake> {
  // A player who stopped short still has a move to answer for.
  const shared = Math.min(sharedCount(moves, line), moves.length - 1);
  const { move, finished, turned } = (yield* searchReplay(table, line)).at(-1)!;
  const ending = finished[0] ? 'finishes-run' : turned[0] ? 'turns-card' : 'tidies';
  const better = line.slice(shared);
  return {
    from: from + shared,
    to: from + moves.length,
    better: { moves: better, reason: move.type === 'move' ? ending : better[1] ? 'fills-column' : 'deal' },
    fault: faultOf(turnFactsOf(table, moves), turnFactsOf(table, line)),
    cost,
  };
}

/** Sets a turn against the hints that a player is shown, so a turn that follows them is never a mistake. */
export function* searchCarefulVerdict(turn: Turn): Search<TurnVerdict> {
  const { table, moves } = turn;
  let line = yield* searchTurn(table, FULL);
  let chance = (yield* searchWorthOf(table, line)).chance;
  if (!line[0] || sharedCount(moves, line) === moves.length) return { chance, worth: chance };
  const worth = (yield* searchWorthOf(table, moves)).chance;
  if (chance - worth < LEAST_COST) return { chance, worth };

  const cure = yield* searchLatestCure(turn, line);
  const cured = cure === line ? chance : (yield* searchWorthOf(table, cure)).chance;
  if (cured - worth >= Math.max(LEAST_COST, PLAINER_SHARE * (chance - worth))) [line, chance] = [cure, cured];
  return { chance, worth, mistake: yield* searchMistake(turn, line, chance - worth) };
}

/** Whether a line's worth is near enough to the better line's to be no mistake, and far from the one that was. */
export const isAsGood = (tried: number, { chance, worth }: TurnVerdict): boolean =>
  chance - tried < Math.min(LEAST_COST, (chance - worth) / 2);
