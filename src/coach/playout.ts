import { searchAdvice } from '../advice/advice.js';
import type { Effort } from '../advice/effort.js';
import { questionOf } from '../advice/question.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { type Sight, sightOf, type Table } from '../engine/table.js';
import { endsTurn, searchReplay } from './turns.js';

export interface Playout {
  effort: Effort;
  /** Moves to make before the first hint. */
  opening?: readonly Move[];
  /** Play stops short of a deal that would leave fewer than this. */
  dealsKept?: number;
  /** Play stops as soon as new cards show. */
  isOneTurn?: boolean;
}

export interface PlayoutEnd {
  readonly table: Table;
  readonly moves: Move[];
}

/** Follows each first hint's whole line, keeping the trail as the game does. */
export function* searchPlayout(
  table: Table,
  { effort, opening = [], dealsKept = 0, isOneTurn }: Playout,
): Search<PlayoutEnd> {
  let trail: Sight[] = [];
  const moves: Move[] = [];
  for (let line = opening; ;) {
    for (const played of yield* searchReplay(table, line)) {
      trail = endsTurn(played) || played.finished.length ? [] : [...trail, sightOf(table)];
      table = played.table;
      moves.push(played.move);
      if (isOneTurn && endsTurn(played)) return { table, moves };
    }
    const [advice] = yield* searchAdvice(questionOf(sightOf(table), trail, effort), 1);
    if (!advice) return { table, moves };
    line = advice.hint.moves;
    if (line.at(-1)!.type === 'deal' && table.stock.length <= dealsKept) return { table, moves };
    yield;
  }
}

/** What the hints would play until new cards show, after any `opening`. It never depends on what those cards are. */
export function* searchTurn(table: Table, effort: Effort, opening?: readonly Move[]): Search<Move[]> {
  return (yield* searchPlayout(table, { effort, opening, isOneTurn: true })).moves;
}
