import { pageOf, Visit, WINS } from '../../support/pages.js';
import { afterFrame, MOVING, ms, percentile, throttle } from './measuring.js';

const ROUNDS = 11;

const BASELINE = `<script type="module">
  const open = indexedDB.open('baseline');
  open.onupgradeneeded = () => open.result.createObjectStore('records');
  open.onsuccess = () => (open.result.transaction('records').objectStore('records').get('game').onsuccess = () => {
    for (let index = 0; index < 54; index++) {
      const box = document.body.appendChild(document.createElement('div'));
      box.style.cssText = 'display: inline-block; width: 90px; height: 126px; margin: 2px; background: green';
    }
    dispatchEvent(new Event('spider-change'));
  });
</script>`;

/** Milliseconds from navigation to the first frame that shows the table. */
async function timeToTable(venue, url, resume) {
  const context = await venue.browser.newContext({ ...MOVING, serviceWorkers: 'block' });
  await context.addInitScript(
    `window.shown = new Promise((resolve) => addEventListener('spider-change', resolve)).then(${afterFrame})`,
  );
  const visit = new Visit(await context.newPage());
  // Every page starts in a process that is already running.
  await visit.page.goto(venue.publish(''));
  if (resume) {
    await visit.page.goto(url);
    await visit.run(() => window.shown);
    await resume(visit);
  }
  await throttle(visit);
  await visit.page.goto(url);
  const time = await visit.run(() => window.shown);
  await context.close();
  return time;
}

async function playToMidGame(visit) {
  await visit.run((game) => game.newGame({ suits: 4, deal: 1000 }));
  await visit.play(WINS[4].moves.slice(0, 60));
  await visit.saved();
}

export async function start(venue) {
  const baseline = venue.publish(pageOf(BASELINE, ''));
  const embed = venue.publish(pageOf('<spider-game></spider-game>'));
  const site = `${venue.server.origin}/site/`;
  const pairs = {
    new: [undefined, undefined],
    resumed: [() => undefined, playToMidGame],
  };
  const rows = [];
  for (const [kind, [revisit, resume]] of Object.entries(pairs)) {
    const times = { baseline: [], 'a bare page': [], 'the site': [] };
    for (let round = 0; round < ROUNDS; round++) {
      times.baseline.push(await timeToTable(venue, baseline, revisit));
      times['a bare page'].push(await timeToTable(venue, embed, resume));
      times['the site'].push(await timeToTable(venue, site, resume));
    }
    const [floor, ...medians] = Object.values(times).map((list) => percentile(list, 0.5));
    medians.forEach((median, index) => {
      const result = `${ms(median)}, ${(median / floor).toFixed(1)} times ${ms(floor)}`;
      rows.push([
        `4x: to a table, ${kind}, on ${Object.keys(times)[index + 1]}`,
        result,
        '3 times the baseline',
      ]);
    });
  }
  return rows;
}
