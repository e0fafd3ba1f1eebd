/**
 * A player who takes the best-looking single move, never plans and never undoes. Returns the table just
 * after each of the five deals. `engine` holds the exports of src/engine, so this runs in Node and browsers.
 */
export function tablesAfterDeals({ dealTable, legalMoves, play, topRunLength }, suits, number) {
  const tables = [];
  let table = dealTable(suits, number);

  /** Positive only for a move that puts a whole run somewhere better, so the player cannot go in circles. */
  const appeal = ({ from, to, count }) => {
    const { hidden, cards } = table.columns[from];
    if (count < topRunLength(cards)) return 0;
    const head = cards.at(-count);
    const comfort = (under) => (under?.rank === head.rank + 1 ? (under.suit === head.suit ? 2 : 1) : 0);
    const before = comfort(cards.at(-count - 1));
    const target = table.columns[to].cards.at(-1);
    if (!target) return !before && count < cards.length + hidden.length ? 1 : 0;
    if (comfort(target) <= before) return 0;
    return 100 * comfort(target) + (count === cards.length ? 20 : 0) + head.rank;
  };
  const fillsEmptyColumn = ({ from, to, count }) => {
    const { hidden, cards } = table.columns[from];
    return !table.columns[to].cards.length && count < cards.length + hidden.length;
  };
  const cardMoves = () => legalMoves(table).filter(({ type }) => type === 'move');
  const bestMove = () =>
    cardMoves()
      .filter(appeal)
      .sort((a, b) => appeal(b) - appeal(a))[0];

  while (table.stock.length) {
    for (let move; (move = bestMove());) table = play(table, move).table;
    for (let move; (move = cardMoves().find(fillsEmptyColumn));) table = play(table, move).table;
    table = play(table, { type: 'deal' }).table;
    tables.push(table);
  }
  return tables;
}
