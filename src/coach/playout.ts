import { searchAdvice } from '../advice/advice.js';
import type { Effort } from '../advice/effort.js';
import { questionOf } from '../advice/question.js';
import { type Card, KING, SUITS } from '../engine/cards.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { type Sight, sightOf, type Table } from '../engine/table.js';
import { scramble } from '../solver/hashing.js';
import { endsTurn, searchPassages } from './turns.js';

/** The same table with its unseen cards in an order that depends only on the seed. */
export function reshuffled(table: Table, seed: number): Table {
  const placeInPack = ({ suit, rank }: Card): number => SUITS.indexOf(suit) * KING + rank;
  const unseen = [...table.columns.flatMap(({ hidden }) => hidden), ...table.stock.flat()]
    .sort((a, b) => placeInPack(a) - placeInPack(b))
    .map((card, index) => ({ card, lot: scramble(scramble(seed) + index) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ card }) => card);
  const draw = (cards: readonly Card[]): Card[] => unseen.splice(0, cards.length);
  const columns = table.columns.map(({ hidden, cards }) => ({ hidden: draw(hidden), cards }));
  return { ...table, columns, stock: table.stock.map(draw) };
}

export interface Playout {
  effort: Effort;
  /** Moves to make before the first hint. */
  opening?: readonly Move[];
  /** Play stops short of a deal that would leave fewer than this. */
  dealsKept?: number;
}

export interface PlayoutEnd {
  readonly table: Table;
  readonly moves: readonly Move[];
}

/** Follows each first hint's whole line, keeping the trail as the game does. */
export function* searchPlayout(
  table: Table,
  { effort, opening = [], dealsKept = 0 }: Playout,
): Search<PlayoutEnd> {
  let trail: Sight[] = [];
  const played: Move[] = [];
  for (let moves = opening; ;) {
    for (const passage of yield* searchPassages(table, moves)) {
      trail = endsTurn(passage) || passage.finished.length ? [] : [...trail, sightOf(table)];
      table = passage.table;
      played.push(passage.move);
    }
    const [advice] = yield* searchAdvice(questionOf(sightOf(table), trail, effort), 1);
    if (!advice) return { table, moves: played };
    moves = advice.hint.moves;
    if (moves.at(-1)!.type === 'deal' && table.stock.length <= dealsKept) return { table, moves: played };
    yield;
  }
}
