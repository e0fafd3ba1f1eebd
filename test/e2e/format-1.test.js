import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DESKTOP, fixture, pageOf, WINS } from '../support/pages.js';
import { gamePage, oldGamePage, venue } from '../support/venue.js';

/* The script of the last release of format 1 writes the data, and today's opens it. */

const oldPage = (attributes) => oldGamePage(1, attributes);

/** The old script has no `saved`. A save waits for at most one before it. */
async function settle(visit) {
  for (let turn = 0; turn < 3; turn++) await visit.records();
}

const textOf = (visit) => visit.run((game) => game.exportGame());
const ofFormat1 = (records) => Object.entries(records).filter(([key]) => !key.startsWith('v4:'));

/** Today's facts, less those that the first release did not have. */
const fieldsLike = (old, today) => Object.fromEntries(Object.keys(old).map((name) => [name, today[name]]));

test('every slot, waiting game, statistic, streak and setting opens whole', async () => {
  const context = await venue.browser.newContext({ ...DESKTOP, reducedMotion: 'reduce', timezoneId: 'UTC' });
  await context.clock.setFixedTime('2027-01-13T12:00Z');
  const old = await venue.visit(oldPage('deal="daily"'), DESKTOP, context);
  for (const next of ['2027-01-14', '2027-01-15']) {
    await old.win();
    await settle(old);
    await context.clock.setFixedTime(`${next}T12:00Z`);
    await old.reload();
  }
  const tables = new Map();
  async function leaveOn(attributes, query, play) {
    await old.goto(oldPage(attributes) + query);
    await play();
    await settle(old);
    tables.set([attributes, query], await textOf(old));
  }
  await leaveOn('deal="daily"', '', () => old.play(['deal', 'deal']));
  await leaveOn('suits="4" deal="1000" storage-key="a: b"', '', () => old.play(WINS[4].moves.slice(0, 9)));
  await leaveOn('suits="2"', '', () => old.run((game) => game.importGame('spider1/2/617/3/83a84a43bx')));
  // The same daily by a second route, which format 1 kept as a second game, and which then waits.
  await old.goto(oldPage('links'));
  await old.run((game) => game.newGame({ deal: 'daily' }));
  await old.play(['deal']);
  await settle(old);
  const waiting = await textOf(old);
  await leaveOn('links', '?suits=2&deal=617', () => old.play(WINS[2].moves.slice(0, 7)));
  await old.run((game) => game.newGame({ suits: 4, deal: 77 }));
  await settle(old);
  await leaveOn('links', '', () => old.play(['deal']));
  await old.choose('Menu', 'Settings');
  await old.page.getByLabel('Theme').selectOption('Dark');
  await settle(old);
  const before = await old.records();
  await old.page.close();

  const visit = await venue.visit(gamePage('storage-key="elsewhere"'), DESKTOP, context);
  for (const [[attributes, query], text] of tables) {
    await visit.goto(gamePage(attributes) + query);
    assert.equal(await textOf(visit), text, attributes + query);
  }
  assert.equal(await visit.run((game) => game.theme), 'dark');
  for (const suits of [1, 2, 4]) {
    const { dailyDay, dailyStreak, ...counts } = before.statistics[suits];
    assert.deepEqual(
      fieldsLike(counts, await visit.statistics(suits)),
      counts,
      `${dailyStreak} days to ${dailyDay}`,
    );
  }
  await visit.choose('Menu', 'Daily deals', '1 suit');
  await visit.page.getByRole('dialog').getByText('2-day streak').waitFor();
  await visit.page.keyboard.press('Escape');
  await visit.choose('Menu', 'Your games');
  await visit.page.getByRole('button', { name: /Daily, Jan 15.*Score 499/ }).click();
  await visit.page.locator('.about', { hasText: 'Daily, Jan 15' }).waitFor();
  assert.equal(await textOf(visit), waiting);
  assert.deepEqual(ofFormat1(await visit.records()), Object.entries(before));
  assert.deepEqual(visit.errors, []);
});

async function withFormat1() {
  const visit = await venue.visit(oldPage('storage-key="blank"'));
  await visit.run(async (_, records) => {
    const request = indexedDB.open('spider-solitaire');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction('records', 'readwrite').objectStore('records');
    for (const [key, value] of Object.entries(records)) store.put(value, key);
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  }, fixture('records-v1'));
  return visit;
}

async function assertMigratedOnce(visit) {
  assert.equal(await textOf(visit), 'spider1/2/617/3/83a84a43bx');
  assert.equal((await visit.statistics(2)).played, 6);
  const { plays } = JSON.parse(await visit.run((game) => game.exportBackup()));
  assert.deepEqual(plays.flatMap(({ deal }) => deal ?? []).sort(), [30243, 617]);
  assert.match(await visit.page.locator('[part=table]').textContent(), /Assisted/);
}

test('tabs that migrate at the same moment do it once', async () => {
  const context = (await withFormat1()).page.context();
  const url = gamePage('');
  for (const visit of await Promise.all([1, 2, 3].map(() => venue.visit(url, DESKTOP, context)))) {
    await visit.saved();
    await assertMigratedOnce(visit);
  }
});

test('a migration that is cut short leaves nothing behind, and is made at the next visit', async () => {
  const visit = await withFormat1();
  await settle(visit);
  const before = await visit.records();
  const cutShort = `<script>
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      return key.endsWith(':browser') ? this.transaction.abort() : put.call(this, value, key);
    };
  </script>`;
  await visit.goto(venue.publish(pageOf(`${cutShort}<spider-game></spider-game>`)));
  assert.deepEqual(await visit.records(), before);
  await visit.goto(gamePage(''));
  await assertMigratedOnce(visit);
});

test('a tab that still runs the old script destroys nothing, and its win counts', async () => {
  const old = await venue.visit(oldPage('deal="1"'));
  const visit = await venue.visit(gamePage('suits="2" deal="617"'), DESKTOP, old.page.context());
  await visit.play(WINS[2].moves);
  await old.play(WINS[1].moves);
  await settle(old);
  await visit.reload();
  assert.deepEqual([(await visit.statistics(2)).won, (await visit.statistics(1)).won], [1, 1]);
  assert.equal(await old.page.locator('.notice').count(), 0);
});

test("the old script's backup and game text open in today's", async () => {
  const old = await venue.visit(oldPage('deal="daily"'));
  await old.win();
  await old.run((game) => game.newGame({ suits: 2, deal: 617 }));
  await old.play(WINS[2].moves.slice(0, 30));
  await old.choose('Undo', 'Menu', 'Backup');
  const [download] = await Promise.all([old.page.waitForEvent('download'), old.choose('Save a backup')]);

  const reader = await venue.visit(gamePage('storage-key="none"'));
  await reader.run((game, text) => game.importGame(text), await textOf(old));
  const state = await old.state();
  assert.deepEqual(fieldsLike(state, await reader.state()), state);

  const visit = await venue.visit(gamePage(''));
  await visit.choose('Menu', 'More', 'Backup');
  await visit.page.locator('[type=file]').setInputFiles(await download.path());
  await visit.page.getByText('Everything here stays').waitFor();
  await visit.choose('Restore');
  await visit.page.locator('.caption', { hasText: 'restored' }).waitFor();
  assert.equal(await textOf(visit), await textOf(old));
  await visit.choose('Menu', 'Daily deals', '1 suit');
  await visit.page.getByText('1-day streak').waitFor();
});

test('a backup from before three more wins adds none of its own after the upgrade', async () => {
  const old = await venue.visit(oldPage('deal="1"'));
  async function winThree() {
    for (let game = 0; game < 3; game++) {
      await old.run((game) => game.newGame({ deal: 1 }));
      await old.play(WINS[1].moves);
    }
    await settle(old);
  }
  await winThree();
  await old.choose('Menu', 'Backup');
  const [download] = await Promise.all([old.page.waitForEvent('download'), old.choose('Save a backup')]);
  await winThree();

  const visit = await venue.visit(gamePage('deal="1"'), DESKTOP, old.page.context());
  await visit.choose('Menu', 'More', 'Backup');
  await visit.page.locator('[type=file]').setInputFiles(await download.path());
  await visit.page.getByText('only the larger are kept').waitFor();
  await visit.run((game, text) => game.importBackup(text), readFileSync(await download.path(), 'utf8'));
  assert.equal((await visit.statistics(1)).won, 6);
});
