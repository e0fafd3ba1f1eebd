import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { dailyDeal, dealTable, solve } from '../../dist/engine.js';
import { DESKTOP, PHONE, Visit, wordOf } from '../support/pages.js';
import { venue } from '../support/venue.js';

const DATA = mkdtempSync(join(tmpdir(), 'spider-accounts-'));
const server = spawn(process.execPath, ['demo/accounts/server.js'], {
  env: { ...process.env, DATA, PORT: '0' },
});
const [origin] = /http:\S+\d/.exec((await once(server.stdout, 'data'))[0]);
after(() => {
  server.kill();
  rmSync(DATA, { recursive: true });
});

const NAME = '<b>Ada & Bo';
const winOf = (date) =>
  solve(dealTable(1, dailyDeal(1, date)), { timeMs: Infinity }).moves.map(({ type, from, to, count }) =>
    type === 'deal' ? type : [from, to, count],
  );

async function signIn(device) {
  const context = await venue.browser.newContext({ ...device, reducedMotion: 'reduce', timezoneId: 'UTC' });
  await context.clock.setFixedTime('2027-01-14T12:00Z');
  const visit = await new Visit(await context.newPage()).goto(origin);
  await visit.page.getByLabel('Your name').fill(NAME);
  await Promise.all([visit.page.waitForEvent('load'), visit.choose('Sign in')]);
  await visit.run((game) => game.ready);
  return visit;
}

/** Does something that has the page keep its record, and waits until the server has taken it. */
async function synced(visit, act = () => visit.run(() => dispatchEvent(new Event('focus')))) {
  await act();
  await visit.page.waitForResponse((response) => response.request().method() === 'PUT' && response.ok());
}

const streakOf = (visit) => visit.run(async (game) => (await game.getStatistics())[1].dailyStreak);

test('a daily is begun in one browser and finished in another, and play offline on both ends in one streak', async () => {
  const line = winOf('2027-01-14');
  const phone = await signIn(PHONE);
  await synced(phone, () => phone.play(line.slice(0, 30)));
  const laptop = await signIn(DESKTOP);
  await synced(laptop);
  assert.equal((await laptop.state()).moveCount, 30);
  await synced(laptop, () => laptop.play(line.slice(30)));
  await laptop.page.locator('#leaders', { hasText: `${NAME}: ${1300 - line.length} points` }).waitFor();
  await synced(phone);
  assert.equal((await phone.state()).status, 'won');

  for (const [visit, deal] of [
    [phone, '2027-01-13'],
    [laptop, '2027-01-12'],
  ]) {
    await visit.page.context().setOffline(true);
    await visit.run((game, deal) => game.newGame({ deal }), deal);
    await visit.play(winOf(deal));
  }
  assert.deepEqual([await streakOf(phone), await streakOf(laptop)], [2, 1]);
  for (const visit of [phone, laptop]) await synced(visit, () => visit.page.context().setOffline(false));
  await synced(phone);
  assert.deepEqual([await streakOf(phone), await streakOf(laptop)], [3, 3]);
  assert.deepEqual(await phone.statistics(1), await laptop.statistics(1));
  assert.equal((await phone.statistics(1)).played, 3);
});

test('a win from before the reader signed in reaches the leaderboard', async () => {
  const context = await venue.browser.newContext({ ...DESKTOP, reducedMotion: 'reduce', timezoneId: 'UTC' });
  await context.clock.setFixedTime('2027-01-20T12:00Z');
  const visit = await new Visit(await context.newPage()).goto(origin);
  await visit.play(winOf('2027-01-20'));
  await visit.saved();
  await visit.page.getByLabel('Your name').fill('Di');
  await visit.choose('Sign in');
  await visit.page.getByText('Signed in as Di').waitFor();
  await visit.page.locator('#leaders', { hasText: 'Di: ' }).waitFor();
});

test('the server takes only a replayed win of that day, and no record that has not seen its own', async () => {
  const headers = { cookie: 'reader=Cy' };
  const words = winOf('2027-01-10').map(wordOf);
  const enter = async (
    date,
    standing,
    body = `spider1/1/${dailyDeal(1, '2027-01-10')}/${standing}/${words.join('')}`,
  ) => (await fetch(`${origin}/leaderboard?date=${date}`, { method: 'POST', headers, body })).status;
  assert.equal(await enter('2027-01-11', words.length), 400);
  assert.equal(await enter('2027-01-10', words.length - 1), 400);
  assert.equal(await enter('2027-01-10', 0, 'I won'), 400);
  for (let time = 0; time < 2; time++) assert.equal(await enter('2027-01-10', words.length), 204);
  assert.equal((await (await fetch(`${origin}/leaderboard?suits=1&date=2027-01-10`)).json()).length, 1);
  assert.equal((await fetch(`${origin}/record`)).status, 401);
  assert.equal((await fetch(`${origin}/record`, { method: 'PUT', headers, body: '{}' })).status, 412);
});

test('the manual gives the very script that the example runs', () => {
  assert.ok(readFileSync('docs/accounts.md', 'utf8').includes(readFileSync('demo/accounts/sync.js', 'utf8')));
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
