// Two pages, turn about, with a new visitor each time. Play is measured in CPU time, which a busy machine changes far
// less than it does the clock.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { FULL_WINDOW, GAMES, pageOf } from '../../support/pages.js';
import { afterFrame, ms, percentile } from './measuring.js';
import { plainTab } from './plain-tab.js';

const ROUNDS = { start: 101, play: 101 };
const RELEASE = new URL('../../fixtures/release-3/spider-solitaire.js', import.meta.url);
/** Long enough for flights and drawing to end. */
const SETTLE_MS = 800;
const DRAG_STEPS = 60;
/** Both scripts play the same cards. The top card of this column has a place to go. */
const GAME = { query: '?suits=2&deal=617', column: 0 };
const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];

const WATCH = `
  const mark = (name) => (${afterFrame})().then((time) => (console.timeStamp(name), time));
  window.shown = new Promise((resolve) => addEventListener('spider-change', resolve)).then(() => mark('table'));
  addEventListener('pointerup', () => {
    console.timeStamp('let go');
    window.answered = mark('answer');
  }, { capture: true });`;

const cpuOf = (events) => events.reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0);

/** The main thread's tasks and the raster tasks during `act`, and when each of the page's marks was made. */
async function record(venue, act) {
  await venue.browser.startTracing(undefined, { categories: CATEGORIES });
  await act();
  const { traceEvents } = JSON.parse(await venue.browser.stopTracing());
  const marks = traceEvents.filter(({ name }) => name === 'TimeStamp');
  const named = (wanted) => traceEvents.filter(({ name, pid }) => name === wanted && pid === marks[0].pid);
  return {
    tasks: named('RunTask').filter(({ tid }) => tid === marks[0].tid),
    raster: named('RasterTask'),
    commits: named('Commit'),
    timeOf: (mark) => marks.find(({ args }) => args.data.message === mark).ts,
  };
}

/** The main thread from letting go of the mouse to the end of the next frame, and all the work until the cards rest. */
async function click(venue, visit, point) {
  await visit.mouse('Moved', point, 'none');
  await visit.mouse('Pressed', point);
  await sleep(100);
  const { tasks, raster, timeOf } = await record(venue, async () => {
    await visit.mouse('Released', point);
    await sleep(SETTLE_MS);
    await visit.run(() => window.answered);
  });
  const answer = tasks.filter(({ ts, dur }) => ts + dur > timeOf('let go') && ts < timeOf('answer'));
  return [cpuOf(answer), cpuOf([...tasks, ...raster])];
}

async function dragFrame(venue, visit) {
  await visit.run((game, text) => game.importGame(text), GAMES.longRun);
  await visit.faults();
  const column = await visit.run((game) =>
    [...game.shadowRoot.querySelectorAll('spider-column')].findIndex(
      (element) => element.querySelectorAll('[data-movable]').length === 12,
    ),
  );
  await visit.mouse('Pressed', await visit.pointOf(column, 12));
  await visit.mouse('Moved', { x: 500, y: 280 });
  await sleep(SETTLE_MS / 3);
  const { tasks, commits } = await record(venue, async () => {
    await visit.run(() => console.timeStamp('begin'));
    for (let step = 1; step <= DRAG_STEPS; step++)
      await visit.mouse('Moved', { x: 500 + 400 * Math.sin(step / 20), y: 200 + 80 * Math.cos(step / 13) });
  });
  return cpuOf(tasks) / commits.length;
}

async function loadAndPlay(venue, visit, url) {
  await visit.send('Page.navigate', { url: url + GAME.query });
  await sleep(SETTLE_MS);
  await visit.run(() => window.shown);
  // A first visit's first move also takes the welcome away, and lays the table out again.
  const [firstTap] = await click(venue, visit, await visit.pointOf(GAME.column, 1));
  await visit.run((game) => game.undo());
  await visit.faults();
  const [tap, wholeTap] = await click(venue, visit, await visit.pointOf(GAME.column, 1));
  const [deal, wholeDeal] = await click(venue, visit, await visit.pointOf('deal'));
  const { moveCount } = await visit.state();
  if (moveCount !== 2) throw new Error(`A tap and a deal made ${moveCount} moves`);
  return { firstTap, tap, wholeTap, deal, wholeDeal, drag: await dragFrame(venue, visit) };
}

/** So that the next page starts in a process that is already running. */
async function restOnBlankPage(venue, visit) {
  await visit.send('Page.navigate', { url: venue.publish('') });
  await sleep(SETTLE_MS / 3);
}

async function coldVisit(venue, url, measure) {
  const visit = await plainTab(venue);
  await visit.send('Page.addScriptToEvaluateOnNewDocument', { source: WATCH });
  await restOnBlankPage(venue, visit);
  const times = await measure(venue, visit, url);
  await visit.close();
  return times;
}

function pagesOf(venue) {
  const bare = (script) =>
    venue.publish(
      pageOf(
        '<spider-game links></spider-game>',
        `<script type="module" src="${script}"></script>${FULL_WINDOW}`,
      ),
    );
  venue.server.pages.set('/release.js', { body: readFileSync(RELEASE) });
  return { then: bare('release.js'), now: bare('spider-solitaire.js') };
}

/** Visits each page once a round, starting with another each time. Gives a function that compares two of them. */
async function race(venue, pages, measure, rounds) {
  const names = Object.keys(pages);
  const visits = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < Number(process.env.ROUNDS ?? rounds); round++) {
    for (const index of names.keys()) {
      const name = names[(round + index) % names.length];
      visits[name].push(await coldVisit(venue, pages[name], measure));
    }
  }
  return (title, time, target) => {
    const [ours, theirs] = ['now', 'then'].map((name) =>
      percentile(
        visits[name].map((times) => times[time]),
        0.5,
      ),
    );
    return [title, `${ms(ours)} against ${ms(theirs)}: ${(ours / theirs).toFixed(2)}`, target];
  };
}

/** From the start of a page load to the frame that shows its table, by the clock. */
async function wallTime(_, visit, url) {
  await visit.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await visit.send('Page.navigate', { url });
  await sleep(SETTLE_MS);
  return { wall: await visit.run(() => window.shown) };
}

/** The same for a second visit. The first leaves a game that has begun, but whose table is as it was dealt. */
async function wallTimeAgain(venue, visit, url) {
  await visit.send('Page.navigate', { url });
  await sleep(SETTLE_MS / 2);
  await visit.run(() => window.shown);
  await visit.run((game) => game.dealStock() && game.undo() && game.saved);
  await restOnBlankPage(venue, visit);
  return wallTime(venue, visit, url);
}

export async function start(venue) {
  const pageWith = (attributes) =>
    venue.publish(pageOf(`<spider-game deal="617" ${attributes}></spider-game>`));
  const pages = { now: pageWith(''), then: pageWith('storage-key="none"') };
  const first = await race(venue, pages, wallTime, ROUNDS.start);
  const again = await race(venue, pages, wallTimeAgain, ROUNDS.start);
  return [
    first('wall time to the first table, at 4x', 'wall', '1.05 of a game that stores nothing'),
    again('the same, with a saved game to read', 'wall', '1.05'),
  ];
}

export async function play(venue) {
  const compare = await race(venue, pagesOf(venue), loadAndPlay, ROUNDS.play);
  return [
    compare('main thread, for a frame of dragging 12 cards', 'drag', ''),
    compare('main thread, from a tap to its frame', 'tap', '1 of release 3'),
    compare('the same, for a first visit’s first tap', 'firstTap', ''),
    compare('main thread, from a deal to its frame', 'deal', '1'),
    compare('main thread and raster, for all of a tap', 'wholeTap', '1'),
    compare('main thread and raster, for all of a deal', 'wholeDeal', '1'),
  ];
}
