import { randomFrom } from './random.js';

/** The same table with its unseen cards in an order that depends only on the seed. */
export function reshuffled(table, seed) {
  const random = randomFrom(seed);
  const unseen = [...table.columns.flatMap(({ hidden }) => hidden), ...table.stock.flat()].sort(
    (a, b) => a.rank - b.rank || a.suit.localeCompare(b.suit),
  );
  const draw = (cards) => cards.map(() => unseen.splice(random(unseen.length), 1)[0]);
  const columns = table.columns.map(({ hidden, cards }) => ({ hidden: draw(hidden), cards }));
  return { ...table, columns, stock: table.stock.map(draw) };
}
