import { FACT_NAMES, type Facts, factsOf, leadsOf } from '../advice/facts.js';
import { type Move, play } from '../engine/moves.js';
import { sightOf, type Table } from '../engine/table.js';

/** One for each of `FACT_NAMES`, the gravest first. */
export const FAULTS = ['missed-run', 'dealt-early', 'spent-space', 'missed-join'] as const;
export type Fault = (typeof FAULTS)[number];

/** What a turn comes to. A deal's cards are luck, so the table is counted before them. */
export interface TurnFacts extends Facts {
  readonly hasDealt: boolean;
}

export const tableAfter = (table: Table, moves: readonly Move[]): Table =>
  moves.reduce((table, move) => (play(table, move) as { table: Table }).table, table);

export const withoutDeal = (moves: readonly Move[]): Move[] => moves.filter(({ type }) => type !== 'deal');

export const turnFactsOf = (table: Table, moves: readonly Move[]): TurnFacts => ({
  ...factsOf(sightOf(tableAfter(table, withoutDeal(moves)))),
  hasDealt: moves.at(-1)?.type === 'deal',
});

/** Names the first thing that the better turn has and the played one lacks. */
export function faultOf(played: TurnFacts, better: TurnFacts): Fault | null {
  // Two turns that each end with a card are level in that, however many a finished run has turned.
  const lead = leadsOf(better, played).find(([name]) => name !== 'turned' || played.hasDealt);
  return lead ? FAULTS[FACT_NAMES.indexOf(lead[0])]! : null;
}
