import { HASTY } from '../advice/effort.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { sightOf, type Table } from '../engine/table.js';
import { searchChance } from './chance.js';
import { reshuffled, searchPlayout } from './playout.js';

export const TRIAL = {
  /** The deals that a playout makes before the chance takes over. */
  deals: 1,
  /** The pairs of playouts before any verdict, and the most. */
  fewestPairs: 12,
  mostPairs: 48,
  /** A smaller drop is not worth a player's attention. */
  leastDrop: 0.08,
  /** How many standard errors the drop must stand above 0. */
  sureness: 2.5,
};

/** Some moves, and the table that they are made on. */
export interface LineOnTable {
  readonly table: Table;
  readonly moves: readonly Move[];
}

/** `drop` is there only if the playouts bore it out. */
export interface Ruling {
  readonly drop: number | undefined;
  readonly pairs: number;
}

function* searchWorth({ table, moves }: LineOnTable, seed: number): Search<number> {
  const dealsKept = table.stock.length - TRIAL.deals;
  const { table: end } = yield* searchPlayout(reshuffled(table, seed), {
    effort: HASTY,
    opening: moves,
    dealsKept,
  });
  return yield* searchChance(sightOf(end), { thorough: false });
}

/** Plays on from two lines with the same shuffles of the unseen cards, until it is plain whether one is worse. */
export function* searchRuling(better: LineOnTable, played: LineOnTable): Search<Ruling> {
  let sum = 0;
  let squares = 0;
  for (let pairs = 1; ; pairs++) {
    const difference = (yield* searchWorth(better, pairs)) - (yield* searchWorth(played, pairs));
    sum += difference;
    squares += difference * difference;
    if (pairs < TRIAL.fewestPairs) continue;
    const drop = sum / pairs;
    const error = Math.sqrt(Math.max(0, squares / pairs - drop * drop) / (pairs - 1));
    const isLast = pairs === TRIAL.mostPairs;
    const isSure = drop - TRIAL.sureness * error > (isLast ? 0 : TRIAL.leastDrop);
    if (isSure && drop >= TRIAL.leastDrop) return { drop, pairs };
    if (isLast || drop + error < TRIAL.leastDrop) return { drop: undefined, pairs };
  }
}
