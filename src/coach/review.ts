import type { Draw } from '../advice/worth.js';
import type { Move } from '../engine/moves.js';
import { runToEnd, type Search } from '../engine/search.js';
import { sightOf, type Table } from '../engine/table.js';
import { accuracyOf } from './accuracy.js';
import { checkTable, searchChance } from './chance.js';
import { searchReplay, turnsIn } from './turns.js';
import {
  LEAST_COST,
  type Mistake,
  searchRoughVerdict,
  searchCarefulVerdict,
  searchWorthOf,
  type Turn,
  type TurnVerdict,
} from './verdict.js';

export interface Review {
  /** The chance after each number of moves, from none to all. */
  chances: number[];
  /** Worst first, and at most three. */
  mistakes: Mistake[];
  /** The other mistakes with a named fault, in the order of play. */
  slips: Mistake[];
  /** From 0 to 100: how little the turns cost, whatever the cards then did. */
  accuracy: number;
}

/** So many of the cards that could have shown, or of the deals that were tried. */
export interface Odds {
  readonly count: number;
  readonly total: number;
}

export interface JudgedTurn extends Turn, TurnVerdict {
  /** After a mistake, the new cards that would have left no way on. After luck, those that would have helped. */
  readonly odds?: Odds;
  /** For a sound turn whose new cards made a large difference: the chance once they had shown. */
  readonly afterLuck?: number;
}

export interface Findings {
  /** In the order of play. The last has no moves, and stands for the position at the end. */
  readonly turns: readonly JudgedTurn[];
  /** Missing until every turn is judged. */
  readonly accuracy?: number;
}

export const MOST_MISTAKES = 3;
/** The turns that seem to cost most get the careful verdict, if they seem to cost this much. */
const SUSPECTS = { most: 5, leastCost: LEAST_COST / 2 };
/** More would crowd out the mistakes. */
const LUCK = { most: 2, least: 0.1 };

const costOf = ({ chance, worth }: TurnVerdict): number => chance - worth;

export const mistakesIn = ({ turns }: Findings): (JudgedTurn & { mistake: Mistake })[] =>
  turns
    .flatMap(({ mistake, ...turn }) => (mistake ? { ...turn, mistake } : []))
    .sort((a, b) => costOf(b) - costOf(a));

/** Within a turn the chance holds until the player leaves the best line, and is then the turn's worth. */
export const chancesIn = ({ turns }: Findings): number[] =>
  turns.flatMap(({ chance, worth, from, moves, mistake }) =>
    Array.from({ length: moves.length || 1 }, (_, count) =>
      from + count > (mistake?.from ?? from) ? worth : chance,
    ),
  );

function* searchOdds({ table, moves }: Turn, isCounted: (draw: Draw) => boolean): Search<Odds> {
  const { draws } = yield* searchWorthOf(table, moves);
  const sum = (some: readonly Draw[]): number => some.reduce((sum, { count }) => sum + count, 0);
  return { count: sum(draws.filter(isCounted)), total: sum(draws) };
}

function* searchLuck(turns: JudgedTurn[]): Search<void> {
  const swingAt = (index: number): number => Math.abs(turns[index + 1]!.chance - turns[index]!.worth);
  const sound = [...turns.keys()].slice(0, -1).filter((index) => costOf(turns[index]!) < LEAST_COST);
  for (const index of sound.sort((a, b) => swingAt(b) - swingAt(a)).slice(0, LUCK.most)) {
    if (swingAt(index) < LUCK.least) return;
    const [turn, afterLuck] = [turns[index]!, turns[index + 1]!.chance];
    const odds = yield* searchOdds(turn, ({ chance }) => chance > (turn.worth + afterLuck) / 2);
    // If every card would have done the same, it was no luck.
    if (odds.count % odds.total) turns[index] = { ...turn, afterLuck, odds };
  }
}

/** Reports a first chart, from the chance at the start of each turn, and then judges the turns. */
export function* searchReview(
  opening: Table,
  moves: readonly Move[],
  report?: (soFar: Findings) => void,
): Search<Findings> {
  const replay = yield* searchReplay(opening, moves);
  const turns: JudgedTurn[] = [];
  for (const [from, to] of [...turnsIn(replay), [moves.length]]) {
    const table = replay[from - 1]?.table ?? opening;
    const chance = yield* searchChance(sightOf(table), { thorough: from === moves.length });
    turns.push({ table, from, moves: moves.slice(from, to), chance, worth: chance });
  }
  report?.({ turns: [...turns] });

  const rough: TurnVerdict[] = [];
  for (const turn of turns.slice(0, -1)) rough.push(yield* searchRoughVerdict(turn));
  const suspects = rough
    .filter((verdict) => costOf(verdict) >= SUSPECTS.leastCost)
    .sort((a, b) => costOf(b) - costOf(a))
    .slice(0, SUSPECTS.most);
  for (const [index, first] of rough.entries()) {
    const turn = turns[index]!;
    const { chance, worth, mistake } = suspects.includes(first) ? yield* searchCarefulVerdict(turn) : first;
    const isGamble = mistake && turn.moves.at(-1)!.type === 'move';
    const odds = isGamble ? yield* searchOdds(turn, ({ chance }) => !chance) : undefined;
    turns[index] = { ...turn, chance: Math.max(chance, worth), worth, mistake, odds };
  }
  yield* searchLuck(turns);
  return { turns, accuracy: accuracyOf(rough) };
}

/** The chance through a game, its worst mistakes and its accuracy. Blind, and the same on every machine. */
export function review(table: Table, moves: readonly Move[]): Review {
  checkTable(table);
  if (!Array.isArray(moves)) throw new TypeError('moves must be an array');
  const findings = runToEnd(searchReview(table, moves));
  const all = mistakesIn(findings).map(({ mistake }) => mistake);
  const slips = all.slice(MOST_MISTAKES).filter(({ fault }) => fault);
  return {
    chances: chancesIn(findings),
    mistakes: all.slice(0, MOST_MISTAKES),
    slips: slips.sort((a, b) => a.from - b.from),
    accuracy: findings.accuracy!,
  };
}
