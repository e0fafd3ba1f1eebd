import { readFileSync, truncateSync } from 'node:fs';
import { Reader, startAccountsSite } from '../../support/accounts-site.js';
import { winningLineOf, WINS } from '../../support/pages.js';
import { veteranBackup } from '../../support/veteran.js';
import { ms, traceOf } from './measuring.js';

const SECONDS_A_MOVE = 5;
/** The solver wins this one-suit deal in 130 moves. */
const DEAL = 42;
const moves = winningLineOf(1, DEAL);

/** The requests for the record that nginx has logged since the last call, each with its bytes up and down. */
function takeLog({ log }) {
  const lines = readFileSync(log, 'utf8')
    .split('\n')
    .map((line) => line.split(' '));
  truncateSync(log);
  return lines.filter(([, path]) => path === '/record').map((fields) => fields.slice(3).map(Number));
}

async function playGame(visit) {
  await visit.until('GET', () => visit.goto());
  await visit.run((game, deal) => game.newGame({ suits: 1, deal }), DEAL);
  for (const move of moves.slice(0, -1)) {
    await visit.play([move]);
    await visit.passTime(1000 * SECONDS_A_MOVE);
  }
  await visit.until('POST', () => visit.play(moves.slice(-1)));
  // The game's accuracy is worked out a little later, and is sent too.
  await visit.passTime(1000 * SECONDS_A_MOVE);
  await visit.settled();
  await visit.leave();
}

/** The longest task, in CPU time, while a move is sent and another browser's win comes in. */
async function longestTask(venue, visit, other) {
  await visit.show(true);
  await visit.run((game) => game.newGame({ suits: 1, deal: 1 }));
  await visit.until('POST', () => visit.play(WINS[1].moves.slice(0, 1)));
  await visit.play(WINS[1].moves.slice(1, 9));
  await other.run((game) => game.newGame({ suits: 1, deal: 1 }));
  await other.until('POST', () => other.play(WINS[1].moves));
  await visit.settled();
  const events = await traceOf(venue, visit, async () => {
    await visit.leave();
    await visit.comeBack();
  });
  return Math.max(...events.filter(({ name }) => name === 'RunTask').map(({ tdur = 0 }) => tdur / 1000));
}

export async function accounts(venue) {
  const site = await startAccountsSite();
  const arrive = (name) => Reader.arrive(venue.browser, site, { name, time: Date.now() });
  const rows = [];
  for (const [reader, name, backup] of [
    ['Ann', 'a new reader'],
    ['Bob', 'a reader of five years', veteranBackup(20_000)],
  ]) {
    const [visit, other] = [await arrive(reader), await arrive(reader)];
    if (backup) {
      await visit.run((game, text) => game.importBackup(text), backup);
      await visit.show(false);
      const isSent = (game) => game[Symbol.for('spider-game.account')].unsent().next().done;
      while (!(await visit.run(isSent))) await visit.page.waitForTimeout(500);
      const largest = Math.max(...visit.requests.map((request) => request.postDataBuffer()?.length ?? 0));
      rows.push(['the largest body, as that record goes up', `${largest} bytes`, '60 kB']);
      const readTo = (game) => game[Symbol.for('spider-game.account')].refresh();
      const read = await visit.run(readTo);
      await visit.show(true);
      while ((await visit.run(readTo)) === read) await visit.page.waitForTimeout(500);
    }
    takeLog(site);
    await playGame(visit);
    const requests = takeLog(site);
    const bytes = requests.flat().reduce((sum, size) => sum + size, 0);
    rows.push([
      `${moves.length} moves by ${name}`,
      `${bytes} bytes in ${requests.length} requests`,
      'under 20 kB',
    ]);
    rows.push([`a sync's longest task, for ${name}`, ms(await longestTask(venue, visit, other)), '50 ms']);
  }
  await site.stop();
  return rows;
}
