import { searchHints } from '../../src/advice/hints.ts';
import { play, sameMove } from '../../src/engine/moves.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { sightOf } from '../../src/engine/table.ts';

const MOST_MOVES = 3000;

export const hintsAfter = (trail, table) => runToEnd(searchHints(sightOf(table), trail.map(sightOf)));

/**
 * Plays as a player does who asks for hints before every move: the rest of a followed line is the first offer,
 * and a fresh search gives the others. `choose` is given how many there are, and returns an index.
 * Gives each table met, with its trail and its offers. The last has no offer.
 */
export function followHints(table, choose) {
  const turns = [];
  let trail = [];
  let kept = [];
  while (turns.length < MOST_MOVES) {
    const isOther = ({ moves }) => !kept.some((hint) => sameMove(hint.moves[0], moves[0]));
    const offers = [...kept, ...hintsAfter(trail, table).filter(isOther)];
    turns.push({ table, trail, offers });
    if (!offers.length) return turns;

    const chosen = offers[choose(offers.length)];
    const [move, ...rest] = chosen.moves;
    const played = play(table, move);
    if (!played.ok) throw new Error(`a hint was refused: ${played.reason}`);
    const endsStretch = move.type === 'deal' || played.turned.length || played.finished.length;
    trail = endsStretch ? [] : [...trail, table];
    kept = rest.length ? [{ ...chosen, moves: rest }] : [];
    table = played.table;
  }
  throw new Error(`the hints went on for ${MOST_MOVES} moves`);
}
