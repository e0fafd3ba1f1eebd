import { reshuffled } from '../../support/reshuffled.js';
import { mean } from '../hints/figures.js';
import { source } from '../hints/self-play.js';

/** How much more often one line wins than another, when quick hints play each out to the end on the same fresh shuffles. */
export function freshGain(table, better, worse, pairs) {
  const wins = (opening, seed) =>
    Number(
      source.isWon(
        source.runToEnd(source.searchPlayout(reshuffled(table, seed), { effort: source.BRISK, opening }))
          .table,
      ),
    );
  // What a line goes on to do after its first new card must not depend on that card, so it is cut there.
  const turnOf = (moves) => source.runToEnd(source.searchTurn(table, source.QUICK, moves));
  const [one, other] = [turnOf(better), turnOf(worse)];
  const first = 1000 * table.columns.reduce((sum, { cards }) => 3 * sum + cards.length, 0);
  return mean(
    Array.from({ length: pairs }, (_, pair) => wins(one, first + pair) - wins(other, first + pair)),
  );
}
