// Today's script and the first release's, turn about: each visit is cold, at 4x throttle, on the site's own page.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Visit } from '../../support/pages.js';
import { DIST } from '../../support/server.js';
import { afterFrame, MOVING, ms, percentile, throttle } from './measuring.js';

const ROUNDS = Number(process.env.ROUNDS ?? 15);
const RELEASE = new URL('../../fixtures/release-1/spider-solitaire.js', import.meta.url);
/** Long enough for flights to end, and for the browser to report the event. */
const SETTLE_MS = 1800;
/** Event Timing reports nothing quicker, and rounds to 8 ms. */
const LEAST_REPORTED_MS = 16;
/** Both scripts play the same cards. The top card of this column has a place to go. */
const GAME = { query: '?suits=2&deal=617', column: 0 };

const MEASURES = {
  table: ['navigation to a table', 0.75],
  tap: ['tap on a card to paint', 0.6],
  deal: ['click on the stock to paint', 0.4],
};

const WATCH = `
  window.shown = new Promise((resolve) => addEventListener('spider-change', resolve)).then(${afterFrame});
  window.durations = [];
  new PerformanceObserver((list) => durations.push(...list.getEntries().filter((entry) => entry.interactionId).map((entry) => entry.duration)))
    .observe({ type: 'event', durationThreshold: ${LEAST_REPORTED_MS} });`;

function releasePage(venue) {
  const page = readFileSync(`${DIST}/site/index.html`, 'utf8').replace(
    /assets\/spider-solitaire-\w+\.js/,
    'release.js',
  );
  venue.server.pages
    .set('/site/release.js', { body: readFileSync(RELEASE) })
    .set('/site/release.html', { body: page });
  return `${venue.server.origin}/site/release.html`;
}

async function timeClick(visit, { x, y }) {
  await visit.page.mouse.move(x, y);
  await sleep(100);
  await visit.page.mouse.click(x, y, { delay: 60 });
  await sleep(SETTLE_MS);
  return Math.max(LEAST_REPORTED_MS, ...(await visit.run(() => window.durations.splice(0))));
}

async function coldVisit(venue, url) {
  const context = await venue.browser.newContext({ ...MOVING, serviceWorkers: 'block' });
  await context.addInitScript(WATCH);
  const visit = new Visit(await context.newPage());
  // Every page starts in a process that is already running.
  await visit.page.goto(venue.publish(''));
  await throttle(visit);
  await visit.page.goto(url + GAME.query);
  const table = await visit.run(() => window.shown);
  await sleep(SETTLE_MS);
  const tap = await timeClick(visit, await visit.pointOf(GAME.column, 1));
  const deal = await timeClick(visit, await visit.pointOf('deal'));
  const { moveCount } = await visit.state();
  if (moveCount !== 2) throw new Error(`A tap and a deal made ${moveCount} moves`);
  await context.close();
  return { table, tap, deal };
}

export async function release(venue) {
  const urls = { then: releasePage(venue), now: `${venue.server.origin}/site/index.html` };
  const visits = { then: [], now: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const which of ['then', 'now']) visits[which].push(await coldVisit(venue, urls[which]));
  }
  return Object.entries(MEASURES).map(([name, [measure, share]]) => {
    const [then, now] = [visits.then, visits.now].map((list) =>
      percentile(
        list.map((times) => times[name]),
        0.5,
      ),
    );
    return [
      `4x, cold: ${measure}`,
      `${ms(now)} against ${ms(then)}: ${(now / then).toFixed(2)}`,
      `${share} of the first release`,
    ];
  });
}
