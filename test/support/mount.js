import { startGame } from '../../src/engine/game.ts';
import '../../src/index.ts';
import { gameMarkup, sitAt } from './seat.js';

export * from './seat.js';

/** A seat at a game built from the source. `table` puts any diagram on it. */
export async function mountMarkup(markup, { table, line } = {}) {
  const seat = await sitAt(markup, { line });
  if (table) seat.controller.game.importGame(startGame(table.suits, 1, table));
  return seat;
}

/** Gives a seat's game the statistics of a backup of format 1, and leaves its table as it is. */
export async function takeStatistics({ game }, { statistics }) {
  const backup = { kind: 'spider-solitaire-backup', version: 2, games: [], statistics, settings: {} };
  await game.importBackup(JSON.stringify(backup));
}

export const totalsOf = async ({ controller }, suits) =>
  (await controller.profile.refresh()).history.totals(suits);

export const mount = (options = {}) => mountMarkup(gameMarkup(options), options);
