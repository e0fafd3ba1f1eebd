import { pageOf, Visit, WINS } from '../../support/pages.js';
import { veteranBackup } from '../../support/veteran.js';
import { afterFrame, MOVING, ms, percentile, throttle } from './measuring.js';

const ROUNDS = Number(process.env.ROUNDS ?? 31);
const RESULTS = 20_000;

const timeMerge = (visit, text) =>
  visit.page.evaluate(async (text) => {
    const began = performance.now();
    await document.querySelector('spider-game').importBackup(text);
    return performance.now() - began;
  }, text);

async function profileWith(venue, url, backup) {
  const context = await venue.browser.newContext(MOVING);
  await context.addInitScript(
    `window.shown = new Promise((resolve) => addEventListener('spider-change', resolve)).then(${afterFrame})`,
  );
  const visit = await new Visit(await context.newPage()).goto(url);
  await visit.play(WINS[4].moves.slice(0, 60));
  await visit.saved();
  if (backup) await timeMerge(visit, backup);
  return visit;
}

/** Milliseconds to the first frame with a table, and from a move until it is stored. */
async function timeVisit(visit) {
  await throttle(visit);
  await visit.reload();
  const start = await visit.run(() => window.shown);
  await visit.settled();
  await visit.faults();
  const move = await visit.run(async (game) => {
    const began = performance.now();
    for (let turn = 0; turn < 10; turn++) {
      if (!game.redo()) game.undo();
      await game.saved;
    }
    return (performance.now() - began) / 10;
  });
  await visit.faults();
  // An idle page's throttle would still take a core from the other.
  await visit.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return { start, move };
}

export async function veteran(venue) {
  const url = venue.publish(pageOf('<spider-game suits="4" deal="1000"></spider-game>'));
  const backups = [undefined, veteranBackup(RESULTS), veteranBackup(10 * RESULTS, 50)];
  const visits = [];
  for (const backup of backups) visits.push(await profileWith(venue, url, backup));
  const times = backups.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (let turn = 0; turn < visits.length; turn++) {
      const index = (round + turn) % visits.length;
      times[index].push(await timeVisit(visits[index]));
    }
  }
  return Object.entries({ start: 'start-up', move: 'a move, until stored' }).flatMap(([name, measure]) => {
    const [empty, ...full] = times.map((list) =>
      percentile(
        list.map((time) => time[name]),
        0.5,
      ),
    );
    return full.map((time, index) => [
      `4x: ${measure}, ${index ? '200,000' : '20,000'} results`,
      `${ms(time)}, ${(time / empty).toFixed(2)} times ${ms(empty)}`,
      '1.1 times an empty store',
    ]);
  });
}

export async function results(venue) {
  const url = venue.publish(pageOf('<spider-game></spider-game>'));
  const rows = [];
  let visit;
  for (const count of [5000, 10 * RESULTS, RESULTS]) {
    const times = [];
    for (let round = 0; round < 3; round++) {
      await venue.leave();
      visit = await venue.visit(url, MOVING);
      times.push(await timeMerge(visit, veteranBackup(count, count > RESULTS ? 50 : 5)));
    }
    rows.push([
      `merging ${count} results`,
      `median ${ms(percentile(times, 0.5))} of 3`,
      'under 2 s for 20,000',
    ]);
  }
  const times = [];
  for (let round = 0; round < 9; round++) {
    await visit.reload();
    await visit.settled();
    await visit.choose('Menu');
    await visit.faults();
    times.push(
      await visit.page.evaluate(`(async () => {
        const items = document.querySelector('spider-game').shadowRoot.querySelectorAll('.item');
        const button = [...items].find((item) => item.textContent.includes('Statistics'));
        const began = performance.now();
        button.click();
        return (await (${afterFrame})()) - began;
      })()`),
    );
  }
  return [
    ...rows,
    ['Statistics opens, with 20,000 results', `median ${ms(percentile(times, 0.5))} of 9`, '100 ms'],
  ];
}
