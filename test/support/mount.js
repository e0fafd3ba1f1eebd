import { Controller } from '../../src/controller/controller.ts';
import { startGame } from '../../src/engine/game.ts';
import '../../src/index.ts';
import { readStatistics } from '../../src/storage/statistics.ts';
import { gameMarkup, sitAt } from './seat.js';
import { stub } from './stubs.js';

export * from './seat.js';

/** A seat at a game built from the source, with its controller. `table` puts any diagram on it. */
export async function mountMarkup(markup, { table, line } = {}) {
  let controller;
  const restore = stub(
    Controller.prototype,
    'resume',
    (resume) =>
      function () {
        controller = this;
        return resume.call(this);
      },
  );
  const seat = await sitAt(markup, { line });
  restore();
  if (table) controller.currentGame.importGame(startGame(table.suits, 1, table));
  return Object.assign(seat, { controller });
}

/** Gives a seat's game the statistics of a backup, and leaves its table as it is. */
export async function takeStatistics({ controller }, { statistics }) {
  const backup = await controller.profile.backup(controller.snapshot.record);
  await controller.currentGame.restore({ ...backup, statistics: readStatistics(statistics) });
}

export const mount = (options = {}) => mountMarkup(gameMarkup(options), options);
