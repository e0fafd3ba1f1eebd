import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, fixture, WINS } from '../support/pages.js';
import { gamePage, venue } from '../support/venue.js';

const url = gamePage('deal="1"');
const { moves } = WINS[1];

const setHidden = (visit, hidden) =>
  visit.run((_, hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('a reload keeps the last move, and undo still brings a finished run back', async () => {
  const visit = await venue.visit(url);
  const firstRun = moves.findIndex(([, , count]) => count === 12) + 1;
  await visit.play(moves.slice(0, firstRun - 1));
  const before = await visit.state();
  await visit.play([moves[firstRun - 1]]);
  const after = await visit.state();
  await visit.saved();
  await visit.reload();
  assert.deepEqual(await visit.state(), after);
  await visit.button('Undo').click();
  assert.deepEqual([await visit.state(), await visit.faults(), after.runs - before.runs], [before, [], 1]);
});

test("a reload during the win's celebration counts one win", async () => {
  const visit = await venue.visit(url);
  await visit.play(moves.slice(0, -1));
  await visit.page.emulateMedia({ reducedMotion: 'no-preference' });
  await visit.run((game) => game.style.setProperty('--spider-motion', '20s'));
  await visit.play(moves.slice(-1));
  await visit.saved();
  assert.ok(
    await visit.run((game) => game.shadowRoot.querySelector('.legs spider-card').getAnimations().length),
  );
  await visit.reload();
  await visit.reload();
  const { played, won, lost } = (await visit.statistics(1));
  assert.deepEqual([played, won, lost], [1, 1, 0]);
});

test('the built game opens format 1, and writes the same back', async () => {
  const visit = await venue.visit(gamePage(''));
  const records = fixture('records-v1');
  await visit.run(async (_, records) => {
    const request = indexedDB.open('spider-solitaire');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction('records', 'readwrite').objectStore('records');
    for (const [key, value] of Object.entries(records)) store.put(value, key);
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  }, records);
  await visit.reload();
  await visit.run((game) => game.redo() && game.undo());
  const timeless = ({ revision, games, ...rest }) => [
    typeof revision,
    games.map((game) => ({ ...game, time: 0 })),
    rest,
  ];
  const written = await visit.stored('game:1::');
  assert.notEqual(written.revision, records['game:1::'].revision);
  assert.deepEqual(timeless(written), timeless(records['game:1::']));
  assert.deepEqual(
    [await visit.stored('statistics'), await visit.run((game) => game.theme)],
    [records.statistics, 'dark'],
  );
});

test('a tab that comes back into view catches up with the other', async () => {
  const one = await venue.visit(url);
  const two = await venue.visit(url, DESKTOP, one.page.context());
  await setHidden(one, true);
  await two.play(moves.slice(0, 12));
  await two.saved();
  await setHidden(one, false);
  await one.page.locator('.notice', { hasText: 'somewhere else' }).waitFor();
  assert.deepEqual([await one.state(), await one.faults()], [await two.state(), []]);
});

test("an open game does not block another tab's change to the database", async () => {
  const visit = await venue.visit(url);
  const outcome = await visit.run(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.deleteDatabase('spider-solitaire');
        request.onsuccess = ({ type }) => resolve(type);
      }),
  );
  await visit.play(['deal']);
  await visit.page.waitForFunction(async () => (await indexedDB.databases()).length);
  await visit.saved();
  await visit.reload();
  assert.deepEqual([outcome, (await visit.state()).moveCount], ['success', 1]);
});

test('an hour hidden does not run the clock, and midnight changes nothing', async () => {
  const context = await venue.browser.newContext({ timezoneId: 'Pacific/Auckland' });
  await context.clock.install({ time: new Date('2026-12-25T23:00:00+13:00') });
  const visit = await venue.visit(gamePage('deal="daily"'), DESKTOP, context);
  await context.clock.pauseAt(new Date('2026-12-25T23:30:00+13:00'));
  await visit.play(['deal']);
  await context.clock.runFor(5000);
  await setHidden(visit, true);
  await context.clock.fastForward(3_600_000);
  await setHidden(visit, false);
  assert.match(
    await visit.page.locator('[part=status]').innerText(),
    /Time\s+0:05\s+1 suit\s+Daily deal 20236/,
  );
  await visit.reload();
  assert.equal((await visit.state()).deal, 20236 + 7919);
});

test('a backup file carries the game, statistics and settings to another browser', async () => {
  const one = await venue.visit(url);
  await one.play(moves.slice(0, 20));
  await one.button('Menu').click();
  await one.button('Settings').click();
  await one.page.getByLabel('Theme').selectOption('Dark');
  await one.page.keyboard.press('Escape');
  await one.page.keyboard.press('m');
  await one.button('Backup').click();
  const [download] = await Promise.all([
    one.page.waitForEvent('download'),
    one.button('Save a backup').click(),
  ]);

  const two = await venue.visit(url);
  await two.button('Menu').click();
  await two.button('Backup').click();
  const [chooser] = await Promise.all([two.page.waitForEvent('filechooser'), two.button('Restore').click()]);
  await chooser.setFiles(await download.path());
  await two.page.getByText('In the backup').waitFor();
  await two.button('Restore').click();
  assert.deepEqual(await two.stored('statistics'), await one.stored('statistics'));
  await two.reload();
  assert.deepEqual([await two.state(), await two.run((game) => game.theme)], [await one.state(), 'dark']);
});
