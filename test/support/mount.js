import { startGame } from '../../src/engine/game.ts';
import '../../src/index.ts';
import { readStatistics } from '../../src/storage/statistics.ts';
import { gameMarkup, sitAt } from './seat.js';

export * from './seat.js';

/** A seat at a game built from the source. `table` puts any diagram on it. */
export async function mountMarkup(markup, { table, line } = {}) {
  const seat = await sitAt(markup, { line });
  if (table) seat.controller.importGame(startGame(table.suits, 1, table));
  return seat;
}

/** Gives a seat's game the statistics of a backup, and leaves its table as it is. */
export async function takeStatistics({ controller }, { statistics }) {
  const backup = await controller.backup();
  await controller.restore({ ...backup, statistics: readStatistics(statistics) });
}

export const mount = (options = {}) => mountMarkup(gameMarkup(options), options);
