import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { dailyDeal } from '../../dist/engine.js';
import { eventually, Reader, startAccountsSite } from '../support/accounts-site.js';
import { DESKTOP, fixture, pageOf, PHONE, WINS, wordOf, winningLineOf } from '../support/pages.js';
import { veteranBackup } from '../support/veteran.js';
import { venue } from '../support/venue.js';

/* The example site, behind nginx with gzip. */

const site = await startAccountsSite();
after(site.stop);

const DATE = '2026-03-14';
const arrive = (name, { device, date = DATE } = {}) =>
  Reader.arrive(venue.browser, site, { name, device, time: `${date}T12:00Z` });
const winOf = (date) => winningLineOf(1, dailyDeal(1, date));
const LINE = winOf(DATE);
const streakOf = (visit) => visit.run(async (game) => (await game.getStatistics())[1].dailyStreak);
const playsOf = async (visit) => JSON.parse(await visit.run((game) => game.exportBackup())).plays;
const posts = ({ requests }) => requests.filter((request) => request.method() === 'POST');
const hearErrors = (visit) =>
  visit.run((game) => {
    window.statuses = [];
    game.addEventListener('spider-storage-error', ({ detail }) => window.statuses.push(detail.status));
  });
const errorsOf = (visit) =>
  visit.page
    .waitForFunction(() => window.statuses.length && window.statuses)
    .then((list) => list.jsonValue());

test('a daily is begun in one browser and finished in another, and play offline on both ends in one streak', async () => {
  const name = '<b>Ada & Bo';
  const phone = await arrive(name, { device: PHONE });
  await phone.play(LINE.slice(0, 30));
  await phone.leave();
  const laptop = await arrive(name);
  assert.equal((await laptop.state()).moveCount, 30);
  await laptop.until('POST', () => laptop.play(LINE.slice(30)));
  await laptop.page.locator('#leaders', { hasText: `${name}: ${1300 - LINE.length} points` }).waitFor();
  await phone.comeBack();
  assert.equal((await phone.state()).status, 'won');

  for (const [visit, deal] of [
    [phone, '2026-03-13'],
    [laptop, '2026-03-12'],
  ]) {
    await visit.page.context().setOffline(true);
    await visit.run((game, deal) => game.newGame({ deal }), deal);
    await visit.play(winOf(deal));
  }
  assert.deepEqual([await streakOf(phone), await streakOf(laptop)], [2, 1]);
  for (const visit of [phone, laptop])
    await visit.until('POST', () => visit.page.context().setOffline(false));
  await phone.comeBack();
  assert.deepEqual([await streakOf(phone), await streakOf(laptop)], [3, 3]);
  assert.deepEqual(await phone.statistics(1), await laptop.statistics(1));
  assert.equal((await phone.statistics(1)).played, 3);
});

test('a reset reaches the other browser, and stays', async () => {
  const [one, two] = [await arrive('Rex'), await arrive('Rex')];
  await one.until('POST', () => one.play(LINE));
  await two.comeBack();
  await two.choose('Menu', 'Statistics', 'Reset', 'Reset');
  await two.leave();
  for (const visit of [one, two, await arrive('Rex')]) {
    await visit.comeBack();
    assert.equal((await visit.statistics(1)).won, 0);
  }
});

test('in mid-game it writes every two minutes, only what has changed, and then comes to rest', async () => {
  const visit = await arrive('Min');
  await visit.until('POST', () => visit.play(LINE.slice(0, 1)));
  for (const move of LINE.slice(1, 6)) {
    await visit.play([move]);
    await visit.passTime(20_000);
  }
  assert.equal(posts(visit).length, 1);
  await visit.until('POST', () => visit.passTime(30_000));
  const texts = Object.values(posts(visit)[1].postDataJSON());
  assert.deepEqual(
    texts.map((text) => JSON.parse(text).plays[0].moveCount),
    [6],
  );
  await visit.passTime(360_000);
  assert.equal(posts(visit).length, 2);
});

test('a second reader on one browser gets nothing of the first’s, even from a tab that was left open', async () => {
  const date = '2026-03-20';
  const left = await arrive('Ann', { date });
  const line = winOf(date);
  await left.play(line.slice(0, -1));
  await left.leave();
  // A write that was still to come would meet the next reader's sign-in too soon.
  await eventually(() => left.run((game) => game[Symbol.for('spider-game.account')].unsent().next().done));
  const context = left.page.context();
  await context.request.post(`${site.origin}/sign-in`, { form: { name: 'Bob' } });
  const bob = new Reader(await context.newPage());
  await bob.until('GET', () => bob.goto(site.origin));

  const refused = left.page.waitForResponse(
    (reply) => reply.url().includes('/record') && reply.status() === 403,
  );
  await left.play(line.slice(-1));
  await refused;
  await left.page.getByText('Signed in as Bob').waitFor();
  for (const visit of [await bob.goto(), await arrive('Bob', { date })]) {
    assert.deepEqual(await playsOf(visit), []);
    assert.equal((await visit.state()).moveCount, 0);
  }
  assert.deepEqual(await (await fetch(`${site.origin}/leaderboard?suits=1&date=${date}`)).json(), []);

  await bob.signOut();
  await bob.signIn('Ann');
  await bob.page.locator('#leaders', { hasText: 'Ann: ' }).waitFor();
});

test('signing out sends the last moves, and leaves nothing in the browser', async () => {
  const visit = await arrive('Out');
  await visit.play(LINE.slice(0, 1));
  await visit.play(LINE.slice(1, 9));
  await visit.signOut();
  assert.doesNotMatch(JSON.stringify(await visit.records()), /begun/);
  assert.equal((await (await visit.signIn('Out')).state()).moveCount, 9);
});

test('a tab that was left open hears of a sign-out when it comes back into view', async () => {
  const visit = await arrive('Twin');
  const left = new Reader(await visit.page.context().newPage());
  await left.until('GET', () => left.goto(site.origin));
  await visit.signOut();
  await Promise.all([left.page.waitForEvent('load'), left.show(true)]);
  await left.page.getByLabel('Your name').waitFor();
});

test('back online, the warning goes and a win reaches the leaderboard', async () => {
  const date = '2026-03-22';
  const visit = await arrive('Eve', { date });
  const warning = visit.page.getByText('not reaching your account');
  await visit.page.context().setOffline(true);
  await visit.play(winOf(date));
  await warning.waitFor();
  await visit.page.context().setOffline(false);
  await warning.waitFor({ state: 'detached' });
  await visit.page.locator('#leaders', { hasText: 'Eve: ' }).waitFor();
});

test('signing out keeps the record if a move was made while the last were on their way', async () => {
  const visit = await arrive('Late');
  await visit.until('POST', () => visit.play(LINE.slice(0, 1)));
  await visit.play(LINE.slice(1, 8));
  await visit.page.route(
    '**/record?player=Late',
    (route) =>
      visit
        .play([LINE[8]])
        .then(visit.saved)
        .then(() => route.continue()),
    { times: 1 },
  );
  await visit.signOut();
  assert.equal((await (await visit.signIn('Late')).state()).moveCount, 9);
});

test('a guest’s win reaches the leaderboard only for the reader who claims it', async () => {
  const date = '2026-03-21';
  const visit = await arrive(undefined, { date });
  await visit.play(winOf(date));
  await visit.saved();
  assert.deepEqual(visit.requests, []);
  await visit.signIn('Di');
  await visit.button('Not mine').waitFor();
  assert.equal(await visit.page.locator('#leaders li').count(), 0);
  await visit.choose('Add them to mine');
  await visit.page.locator('#leaders', { hasText: 'Di: ' }).waitFor();
});

test('a lost reply is sent again, and counts once', async () => {
  const visit = await arrive('Lou');
  await visit.until('POST', () => visit.play(LINE.slice(0, 1)));
  await hearErrors(visit);
  await visit.page.route('**/record?*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await visit.play(LINE.slice(1));
  assert.deepEqual(await errorsOf(visit), [0]);
  await visit.until('POST', () => visit.passTime(8000));
  assert.equal((await (await arrive('Lou')).statistics(1)).won, 1);
});

test('while the server is down it tells the page once, tries less and less often, and then saves', async (t) => {
  const visit = await arrive('Dawn');
  await hearErrors(visit);
  await site.goDown();
  t.after(() => site.goDown().then(site.comeUp));
  await visit.play(LINE);
  await errorsOf(visit);
  for (let second = 0; second < 300; second += 10) {
    await visit.show(second % 20 > 0);
    await visit.passTime(10_000);
  }
  const tries = visit.requests.length - 1;
  assert.ok(tries >= 4 && tries <= 7, `${tries} tries in five minutes`);
  assert.deepEqual(await errorsOf(visit), [0]);
  await site.comeUp();
  await visit.until('POST', () => visit.passTime(500_000));
  assert.equal((await (await arrive('Dawn')).statistics(1)).won, 1);
});

test('it stops once the reader is signed out', async () => {
  const page = venue.publish(
    pageOf(`<spider-game deal="1" player="ann"></spider-game><script type="module">
      import { keepInAccount } from './accounts.js';
      window.keep = () => (window.kept = keepInAccount(document.querySelector('spider-game'), { url: '/record' }));
    </script>`),
  );
  const visit = await new Reader(await (await venue.browser.newContext()).newPage()).goto(page);
  await visit.page.route('**/record?*', (route) => route.fulfill({ status: 401 }));
  await hearErrors(visit);
  await visit.run(() => void window.keep());
  assert.deepEqual(await errorsOf(visit), [401]);
  await visit.play(WINS[1].moves);
  assert.equal(await visit.run(() => window.kept.sync()), false);
  assert.equal(visit.requests.length, 1);
});

test('a long record goes up in small requests, and comes down whole', async () => {
  const old = await arrive('Vera');
  await old.run((game, text) => game.importBackup(text), veteranBackup(300, 0.2));
  await Promise.all([old.page.waitForEvent('load'), old.choose('Sign out')]);
  const sizes = posts(old).map((request) => request.postDataBuffer().length);
  assert.ok(sizes.length > 3 && Math.max(...sizes) < 60_000, String(sizes));
  const visit = await arrive('Vera');
  const count = JSON.parse(veteranBackup(300, 0.2)).plays.length;
  await eventually(async () => (await playsOf(visit)).length === count);
  assert.equal(posts(visit).length, 0);
});

test('the server refuses another reader’s record, a missing token, and all but a replayed win of a day so far', async () => {
  const { request } = await venue.browser.newContext({ baseURL: site.origin });
  assert.equal((await request.get('/record?player=Cy&since=0')).status(), 401);
  await request.post('/sign-in', { form: { name: 'Cy' } });
  const headers = { 'X-CSRF-Token': (await (await request.get('/reader')).json()).token };
  const own = await request.get('/record?player=Cy&since=0', { headers });
  assert.deepEqual(
    [own.status(), own.headers()['cache-control'], own.headers()['content-encoding']],
    [200, 'no-store', 'gzip'],
  );
  assert.equal((await request.get('/record?player=Ann&since=0', { headers })).status(), 403);
  assert.equal((await request.post('/record?player=Ann', { headers, data: { a: 'b' } })).status(), 403);
  assert.equal((await request.post('/record?player=Cy', { data: { a: 'b' } })).status(), 403);

  const textOf = (date, undone = 0) => {
    const words = winOf(date).map(wordOf);
    return `spider1/1/${dailyDeal(1, date)}/${words.length - undone}/${words.join('')}`;
  };
  const enter = async (date, data) =>
    (await request.post(`/leaderboard?player=Cy&date=${date}`, { headers, data })).status();
  assert.equal(await enter('2026-01-11', textOf('2026-01-10')), 400);
  assert.equal(await enter('2026-01-10', textOf('2026-01-10', 1)), 400);
  assert.equal(await enter('2026-01-10', 'I won'), 400);
  assert.equal(await enter('2099-06-10', textOf('2099-06-10')), 400);
  for (let time = 0; time < 2; time++) assert.equal(await enter('2026-01-10', textOf('2026-01-10')), 204);
  assert.equal((await (await request.get('/leaderboard?suits=1&date=2026-01-10')).json()).length, 1);
});

test('a page that swaps whole backups on every save, as release 3.0.0 advised, still comes to rest', async () => {
  const page = venue.publish(pageOf('<spider-game deal="1"></spider-game>'));
  const [one, two] = [await venue.visit(page), await venue.visit(page)];
  let held = JSON.stringify(fixture('backup-v3'));
  const sync = async (visit) => {
    const saves = await visit.run(async (game, held) => {
      let saves = 0;
      game.addEventListener('spider-save', () => saves++);
      await game.importBackup(held);
      return saves;
    }, held);
    held = await visit.run((game) => game.exportBackup());
    return saves;
  };
  await one.play(WINS[1].moves);
  await Promise.all([one.settled(), two.settled()]);
  for (const visit of [one, two, one]) await sync(visit);
  assert.deepEqual([await sync(two), await sync(one)], [0, 0]);
  assert.equal((await two.statistics(1)).won, 2);
});

test('the game’s own site asks the browser to keep its storage after a win, and not before', async () => {
  const context = await venue.browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block' });
  await context.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  const visit = await venue.visit(`${venue.server.origin}/site/`, DESKTOP, context);
  const last = await visit.win({ leaving: 1 });
  assert.equal(await visit.run(() => window.asked), undefined);
  await visit.play(last);
  assert.equal(await visit.run(() => window.asked), true);
});
