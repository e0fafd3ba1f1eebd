import { FULL } from '../advice/effort.js';
import type { Move } from '../engine/moves.js';
import { runToEnd, type Search } from '../engine/search.js';
import { sightOf, type Table } from '../engine/table.js';
import { leewayFor } from './goals.js';
import { checkTable, searchChance } from './chance.js';
import {
  compare,
  LONGEST_SLIP,
  type Mistake,
  searchHintsTurn,
  searchMissedChances,
  searchSlips,
} from './slips.js';
import { searchRuling } from './trial.js';
import { endsTurn, type Passage, searchBlindChance, searchPassages, turnsIn } from './turns.js';

export interface Review {
  /** The chance after each number of moves, from none to all. */
  chances: number[];
  /** Worst first, and at most three. */
  mistakes: Mistake[];
  /** The other turns with a named fault, in the order of play. */
  slips: Mistake[];
}

export interface ConfirmedMistake extends Mistake {
  /** The chance that it cost, as far as fresh playouts bear that out. */
  readonly drop: number;
}

/** What new cards did to the chance after a sound turn. */
export interface Luck {
  /** The position just after they showed. */
  readonly step: number;
  readonly change: number;
  readonly by: 'card' | 'deal';
}

export interface Findings {
  /** `undefined` where it is not worked out yet. */
  readonly chances: readonly (number | undefined)[];
  readonly mistakes: readonly ConfirmedMistake[];
  readonly slips: readonly Mistake[];
  /** Where no mistake has a short cure, the few slips that a person could have seen. */
  readonly missedChances: readonly Mistake[];
  /** The largest swings each way, in the order of play. */
  readonly luck: readonly Luck[];
}

export const REVIEW = {
  mostMistakes: 3,
  /** A turn that seems to cost this much goes to trial. One that costs less is sound. */
  suspectCost: 0.05,
  /** No trial begins after this many pairs of playouts. */
  pairs: 128,
  /** A mistake begins at the last position that had lost no more than this share of the turn's cost. */
  onset: 0.25,
  /** A trial stops when its drop looks large, so it overstates. Whole games on fresh shuffles bear out this share. */
  borneOut: 0.8,
  leastLuck: 0.1,
  swingsEachWay: 2,
};

interface Turn {
  readonly from: number;
  readonly to: number;
  /** The chance at its end, before the new cards are seen. */
  readonly blindChance: number;
  readonly cost: number;
}

/** A game under review, with its chances as far as they are known. */
class Chart {
  readonly chances: (number | undefined)[];
  readonly tables: readonly Table[];

  constructor(
    opening: Table,
    readonly passages: readonly Passage[],
  ) {
    this.tables = [opening, ...passages.map(({ table }) => table)];
    this.chances = this.tables.map(() => undefined);
  }

  /** The long check for a stuck game is made only at the end, or shuttling runs in a lost game would cost minutes. */
  *chanceAt(step: number): Search<number> {
    const thorough = step === this.passages.length;
    return (this.chances[step] ??= yield* searchChance(sightOf(this.tables[step]!), { thorough }));
  }
}

function* searchTurns(chart: Chart): Search<Turn[]> {
  const turns: Turn[] = [];
  for (const [from, to] of turnsIn(chart.passages)) {
    const blindChance = yield* searchBlindChance(chart.passages[to - 1]!);
    turns.push({ from, to, blindChance, cost: (yield* chart.chanceAt(from)) - blindChance });
  }
  yield* chart.chanceAt(chart.passages.length);
  return turns;
}

function luckIn({ chances, passages }: Chart, turns: Turn[]): Luck[] {
  const swings = turns
    .filter(({ to, cost }) => cost < REVIEW.suspectCost && endsTurn(passages[to - 1]!))
    .map(({ to, blindChance }): Luck => {
      const by = passages[to - 1]!.move.type === 'deal' ? 'deal' : 'card';
      return { step: to, change: chances[to]! - blindChance, by };
    });
  const largest = (sign: number): Luck[] =>
    swings
      .filter(({ change }) => sign * change >= REVIEW.leastLuck)
      .sort((a, b) => sign * (b.change - a.change))
      .slice(0, REVIEW.swingsEachWay);
  return [...largest(1), ...largest(-1)].sort((a, b) => a.step - b.step);
}

/** Tries a suspect turn from where it went wrong. Gives the mistake, if it is one, and the pairs of playouts spent. */
function* searchMistake(chart: Chart, turn: Turn): Search<{ mistake?: ConfirmedMistake; pairs: number }> {
  const { to, blindChance, cost } = turn;
  let from = to - 1;
  while ((yield* chart.chanceAt(from)) < blindChance + (1 - REVIEW.onset) * cost) from--;
  const table = chart.tables[from]!;
  const better = yield* searchHintsTurn(table, FULL);
  const mistake = better && compare(chart.passages, from, to, better);
  if (!mistake) return { pairs: 0 };
  const gain = (yield* searchBlindChance((yield* searchPassages(table, better.moves)).at(-1)!)) - blindChance;
  if (gain <= leewayFor(0)) return { pairs: 0 };
  const { before, move } = chart.passages[to - 1]!;
  const { drop, pairs } = yield* searchRuling(
    { table, moves: better.moves },
    { table: before, moves: [move] },
  );
  // Trying the same moves again must never be judged as good as the better line.
  if (!drop || gain <= leewayFor(drop)) return { pairs };
  return { mistake: { ...mistake, drop: drop * REVIEW.borneOut }, pairs };
}

const CHANCES_PER_REPORT = 50;

/** Reports the chance at the start of each turn, each mistake as it is confirmed, the slips, and then the other chances. */
export function* searchReview(
  table: Table,
  moves: readonly Move[],
  report: (soFar: Findings) => void,
): Search<Findings> {
  const chart = new Chart(table, yield* searchPassages(table, moves));
  const turns = yield* searchTurns(chart);
  const luck = luckIn(chart, turns);
  let mistakes: ConfirmedMistake[] = [];
  let slips: Mistake[] = [];
  let missedChances: Mistake[] = [];
  const findings = (): Findings => ({ chances: [...chart.chances], mistakes, slips, missedChances, luck });
  report(findings());

  let pairsLeft = REVIEW.pairs;
  for (const turn of turns.sort((a, b) => b.cost - a.cost)) {
    if (turn.cost < REVIEW.suspectCost || pairsLeft <= 0 || mistakes.length === REVIEW.mostMistakes) break;
    const { mistake, pairs } = yield* searchMistake(chart, turn);
    pairsLeft -= pairs;
    if (!mistake) continue;
    mistakes = [...mistakes, mistake].sort((a, b) => b.drop - a.drop);
    report(findings());
  }

  slips = (yield* searchSlips(chart.passages)).filter(({ to }) => mistakes.every((other) => other.to !== to));
  if (mistakes.every(({ better }) => better.moves.length > LONGEST_SLIP))
    missedChances = (yield* searchMissedChances(chart.passages, slips)).slice(0, REVIEW.mostMistakes);

  for (let step = 1; step <= moves.length; step++) {
    yield* chart.chanceAt(step);
    if (step % CHANCES_PER_REPORT === 0 || step === moves.length) report(findings());
  }
  return findings();
}

/** The chance through a game, and its worst mistakes. Blind, and the same on every machine. */
export function review(table: Table, moves: readonly Move[]): Review {
  checkTable(table);
  if (!Array.isArray(moves)) throw new TypeError('moves must be an array');
  const { chances, mistakes, slips } = runToEnd(searchReview(table, moves, () => {}));
  return {
    chances: chances as number[],
    mistakes: mistakes.map(({ from, to, better, fault }) => ({ from, to, better, fault })),
    slips: [...slips],
  };
}
