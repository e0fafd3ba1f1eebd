import { type Move, type Outcome, play } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { type Sight, sightOf, type Table } from '../engine/table.js';
import { chanceOnDealing, searchChance } from './chance.js';

/** A legal move, with the tables on either side of it. */
export interface Passage extends Outcome {
  readonly before: Table;
  readonly table: Table;
}

const REPLAYED_PER_PAUSE = 100;

/** Plays some moves. Throws for one that is nonsense or against the rules. */
export function* searchPassages(table: Table, moves: readonly Move[]): Search<Passage[]> {
  const passages: Passage[] = [];
  for (const [index, move] of moves.entries()) {
    const played = play(table, move);
    if (!played.ok) throw new RangeError(`moves[${index}] is against the rules: ${played.reason}`);
    if (passages.push({ ...played, before: table }) % REPLAYED_PER_PAUSE === 0) yield;
    table = played.table;
  }
  return passages;
}

/** A turn runs from one sight of new cards to the next. Within it the player knows all that matters. */
export const endsTurn = ({ move, turned }: Outcome): boolean => move.type === 'deal' || turned.length > 0;

/** The move counts between which each turn lies. The last may end with no new card. */
export function turnsIn(passages: readonly Passage[]): [from: number, to: number][] {
  const ends = passages.flatMap((passage, index) =>
    endsTurn(passage) || index === passages.length - 1 ? [index + 1] : [],
  );
  return ends.map((to, index) => [ends[index - 1] ?? 0, to]);
}

/** The table after a move, with any card that it turns still face down. */
export function blindSightAfter({ turned, table }: Passage): Sight {
  const sight = sightOf(table);
  const columns = sight.columns.map((column, index) =>
    turned.some((turn) => turn.column === index) ? { hidden: column.hidden + 1, cards: [] } : column,
  );
  return { ...sight, columns };
}

/** The chance after a move, before any card that it shows has been seen. */
export function* searchBlindChance(passage: Passage): Search<number> {
  if (passage.move.type === 'deal') return chanceOnDealing(sightOf(passage.before));
  return yield* searchChance(blindSightAfter(passage), { thorough: false });
}
