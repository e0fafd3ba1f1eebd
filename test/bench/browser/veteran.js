import { fixture, pageOf, Visit, WINS, wordOf } from '../../support/pages.js';
import { afterFrame, MOVING, ms, percentile, throttle } from './measuring.js';

const ROUNDS = 31;
const DAYS = 5 * 365 + 1;
const TODAY = Math.floor(Date.now() / 86_400_000);

/** Five years of dailies at each level, a tenth of them still under way, and 200 finished games. */
function veteranRecords() {
  const [sample] = fixture('backup-v2').games;
  const records = {};
  const addGame = (id, facts) => (records[`v2:game:${id}:`] = { ...sample, id, ...facts });
  for (const suits of [1, 2, 4]) {
    const days = {};
    for (let day = TODAY - DAYS; day < TODAY; day++) {
      if (day % 10) days[day] = { score: 1100, moveCount: 200, time: 9e5, usedUndo: true, assisted: false };
      else addGame(`deal-${suits}-${day}`, { day, text: `spider1/${suits}/${day}/1/x` });
    }
    records[`v2:dailies:${suits}`] = { days };
  }
  const ids = Array.from({ length: 200 }, (_, index) => `old-${index}`);
  const words = WINS[4].moves.map(wordOf);
  for (const id of ids)
    addGame(id, { lost: true, text: `spider1/4/1000/${words.length - 1}/${words.join('')}` });
  return { ...records, 'v2:shelf:': { ids } };
}

async function profileWith(venue, url, records) {
  const context = await venue.browser.newContext(MOVING);
  await context.addInitScript(
    `window.shown = new Promise((resolve) => addEventListener('spider-change', resolve)).then(${afterFrame})`,
  );
  const visit = await new Visit(await context.newPage()).goto(url);
  await visit.play(WINS[4].moves.slice(0, 60));
  await visit.saved();
  await visit.run(async (_, records) => {
    const open = indexedDB.open('spider-solitaire');
    await new Promise((resolve) => (open.onsuccess = resolve));
    const transaction = open.result.transaction('records', 'readwrite');
    for (const [key, record] of Object.entries(records))
      transaction.objectStore('records').put({ ...record, version: 2, revision: key }, key);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, records);
  return visit;
}

/** Milliseconds to the first frame with a table, and from a move until it is stored. */
async function timeVisit(visit) {
  await throttle(visit);
  await visit.reload();
  const start = await visit.run(() => window.shown);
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
  const visits = [await profileWith(venue, url, {}), await profileWith(venue, url, veteranRecords())];
  const times = [[], []];
  for (let round = 0; round < ROUNDS; round++)
    for (const index of round % 2 ? [0, 1] : [1, 0]) times[index].push(await timeVisit(visits[index]));
  return Object.entries({ start: 'start-up', move: 'a move, until stored' }).map(([name, measure]) => {
    const [empty, full] = times.map((list) =>
      percentile(
        list.map((time) => time[name]),
        0.5,
      ),
    );
    const result = `${ms(full)}, ${(full / empty).toFixed(2)} times ${ms(empty)}`;
    return [`4x: ${measure}, five years on`, result, '1.1 times an empty store'];
  });
}
