import { type Move, type Outcome, play } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { sightOf, type Table } from '../engine/table.js';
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

/** The chance after a move, before any card that it shows has been seen. */
export function* searchBlindChance({ before, move, turned, table }: Passage): Search<number> {
  if (move.type === 'deal') return chanceOnDealing(sightOf(before));
  const sight = sightOf(table);
  const columns = sight.columns.map((column, index) =>
    turned.some((turn) => turn.column === index) ? { hidden: column.hidden + 1, cards: [] } : column,
  );
  return yield* searchChance({ ...sight, columns }, { thorough: false });
}
