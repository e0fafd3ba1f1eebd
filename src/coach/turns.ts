import type { Span } from '../engine/game.js';
import { type Move, type Outcome, play } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { Table } from '../engine/table.js';

/** A legal move, with the tables on either side of it. */
export interface PlayedMove extends Outcome {
  readonly before: Table;
  readonly table: Table;
}

const REPLAYED_PER_PAUSE = 100;

/** Plays some moves. Throws for one that is nonsense or against the rules. */
export function* searchReplay(table: Table, moves: readonly Move[]): Search<PlayedMove[]> {
  const replay: PlayedMove[] = [];
  for (const [index, move] of moves.entries()) {
    const played = play(table, move);
    if (!played.ok) throw new RangeError(`moves[${index}] is against the rules: ${played.reason}`);
    if (replay.push({ ...played, before: table }) % REPLAYED_PER_PAUSE === 0) yield;
    table = played.table;
  }
  return replay;
}

/** A turn runs from one sight of new cards to the next. Within it the player knows all that matters. */
export const endsTurn = ({ move, turned }: Outcome): boolean => move.type === 'deal' || turned.length > 0;

/** The move counts between which each turn lies. The last may end with no new card. */
export function turnsIn(replay: readonly PlayedMove[]): Span[] {
  const ends = replay.flatMap((played, index) =>
    endsTurn(played) || index === replay.length - 1 ? [index + 1] : [],
  );
  return ends.map((to, index) => [ends[index - 1] ?? 0, to]);
}
