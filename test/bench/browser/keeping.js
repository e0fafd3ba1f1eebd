import { centreOf, timeClick } from './frames.js';
import { afterFrame, ms, percentile, spread, visitGame } from './measuring.js';

export async function reloads(venue) {
  const visit = await visitGame(venue, 'deal="1"');
  let kept = 0;
  for (let round = 0; round < 100; round++) {
    await visit.faults();
    const loaded = visit.page.waitForEvent('load');
    const moveCount = await visit.run((game) => {
      // The timer is set first, so that the 20 ms include the move's own work.
      setTimeout(() => location.reload(), 20);
      if (!game.undo()) game.move(4, 1);
      return game.state.moveCount;
    });
    await loaded;
    await visit.run((game) => game.ready);
    kept += (await visit.state()).moveCount === moveCount;
  }
  return [['a reload 20 ms after a move keeps it', `${kept} of 100`, '100 of 100']];
}

/** One-suit deal 1, with a card shuttled to and fro. */
const LONG_GAME = `spider1/1/1/10000/12a${'28a82a'.repeat(4999)}28a`;

export async function longGame(venue) {
  const visit = await visitGame(venue, 'deal="1"');
  const opening = [];
  for (let round = 0; round < 9; round++) {
    await visit.reload();
    await visit.faults();
    opening.push(
      await visit.page.evaluate(`(async () => {
        const began = performance.now();
        document.querySelector('spider-game').importGame('${LONG_GAME}');
        return (await (${afterFrame})()) - began;
      })()`),
    );
    await visit.run((game) => game.newGame());
    await visit.saved();
  }
  await visit.run((game, line) => game.importGame(line), LONG_GAME);
  const undo = await centreOf(visit.button('Undo'));
  const undoing = [];
  for (let round = 0; round < 40; round++) undoing.push(await timeClick(visit, undo));
  return [
    [
      'a 10,000-move game opens, in a fresh page',
      `median ${ms(percentile(opening, 0.5))} of ${opening.length}`,
      'under 100 ms',
    ],
    ['undo in it, to the next frame', spread(undoing), 'no lag'],
  ];
}
