import { type Facts, factsOf } from '../advice/facts.js';
import { type Move, play } from '../engine/moves.js';
import { sightOf, type Table } from '../engine/table.js';

/** The gravest first. */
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
  if (better.runs > played.runs) return 'missed-run';
  if (played.hasDealt && better.turned > played.turned) return 'dealt-early';
  if (better.empty > played.empty) return 'spent-space';
  return better.joins > played.joins ? 'missed-join' : null;
}
