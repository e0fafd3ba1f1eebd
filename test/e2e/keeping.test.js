import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, GAMES, movesIn, WINS } from '../support/pages.js';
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
  assert.equal(after.runs, before.runs + 1);
  assert.deepEqual(await visit.state(), { ...before, undos: 1 });
  assert.deepEqual(await visit.faults(), []);
});

test("a reload during the win's celebration counts one win", async () => {
  const visit = await venue.visit(url);
  await visit.play(moves.slice(0, -1));
  await visit.page.emulateMedia({ reducedMotion: 'no-preference' });
  await visit.run((game) => game.style.setProperty('--spider-motion', '20s'));
  await visit.play(moves.slice(-1));
  await visit.saved();
  assert.ok(
    await visit.run((game) => game.shadowRoot.querySelector('.stage spider-card').getAnimations().length),
  );
  await visit.reload();
  await visit.reload();
  const { played, won, lost } = await visit.statistics(1);
  assert.equal(played, 1);
  assert.equal(won, 1);
  assert.equal(lost, 0);
});

test('N and then Space in a long game can be taken back, even after a reload', async () => {
  const visit = await venue.visit(url);
  await visit.play(moves.slice(0, 46));
  const before = await visit.state();
  for (const key of ['Tab', 'n', 'Space']) await visit.page.keyboard.press(key);
  await visit.page.locator('.notice', { hasText: 'have your last game back' }).waitFor();
  await visit.saved();
  await visit.reload();
  await visit.choose('Undo');
  await visit.page.locator('.notice').waitFor({ state: 'detached' });
  assert.deepEqual(await visit.state(), before);
  assert.equal((await visit.statistics(1)).lost, 0);
});

test('a page that leaves from its spider-win handler keeps the last move and the win', async () => {
  const visit = await venue.visit(url, { ...DESKTOP, reducedMotion: 'no-preference' });
  await visit.play(moves.slice(0, -1));
  const thanks = venue.publish('<p>Well played');
  await visit.run(
    (game, thanks) => game.addEventListener('spider-win', () => (location.href = thanks)),
    thanks,
  );
  await visit.settled();
  await visit.faults();
  const [from, , count] = moves.at(-1);
  const { x, y } = await visit.pointOf(from, count);
  await visit.page.mouse.click(x, y);
  await visit.page.waitForURL(thanks);
  await visit.goto(url);
  assert.equal((await visit.statistics(1)).won, 1);
  assert.ok(
    JSON.parse(await visit.run((game) => game.exportBackup())).plays.some(({ isCleared }) => isCleared),
  );
});

for (const [way, leave] of Object.entries({
  reloaded: (visit) => visit.reload(),
  async closed(visit) {
    const context = visit.page.context();
    await visit.page.close();
    return venue.visit(url, DESKTOP, context);
  },
})) {
  test(`time spent thinking is kept when the page is ${way}`, async () => {
    const visit = await venue.visit(url);
    await visit.play(['deal']);
    await visit.saved();
    await visit.run(() => {
      const later = performance.now() + 25_000;
      performance.now = () => later;
    });
    const next = await leave(visit);
    const [, minutes, seconds] = /(\d+):(\d\d)/.exec(await next.page.locator('[part=status]').innerText());
    assert.ok(minutes * 60 + Number(seconds) >= 25, `${minutes}:${seconds}`);
  });
}

test('a tab that comes back into view catches up with the other', async () => {
  const one = await venue.visit(url);
  await one.play(moves.slice(0, 1));
  await one.saved();
  const two = await venue.visit(url, DESKTOP, one.page.context());
  await setHidden(one, true);
  await two.play(moves.slice(1, 12));
  await two.saved();
  await setHidden(one, false);
  await one.page.locator('.notice', { hasText: 'somewhere else' }).waitFor();
  assert.deepEqual(await one.state(), await two.state());
  assert.deepEqual(await one.faults(), []);
});

test('a database that is deleted during play gets back what memory holds, and blocks no later change', async () => {
  const visit = await venue.visit(url);
  await visit.play(moves);
  await visit.saved();
  await visit.reload();
  await visit.settled();
  const before = await visit.statistics(1);
  const request = (name, ...parts) =>
    visit.run(
      (_, [name, parts]) =>
        new Promise((resolve) => {
          const request = indexedDB[name]('spider-solitaire', ...parts);
          request.onsuccess = request.onblocked = ({ type }) => resolve(type);
        }),
      [name, parts],
    );
  await visit.send('Storage.clearDataForOrigin', { origin: venue.server.origin, storageTypes: 'indexeddb' });
  await visit.play(['deal']);
  await visit.saved();
  const other = await venue.visit(url, DESKTOP, visit.page.context());
  assert.deepEqual(await other.statistics(1), { ...before, played: 2 });
  assert.equal(await request('open', 2), 'success');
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
  assert.equal(outcome, 'success');
  assert.equal((await visit.state()).moveCount, 1);
});

test('an hour hidden does not run the clock, and midnight changes nothing', async () => {
  const context = await venue.browser.newContext({ timezoneId: 'Pacific/Auckland' });
  await context.clock.install({ time: new Date('2026-12-25T23:00:00+13:00') });
  const visit = await venue.visit(gamePage('deal="daily"'), DESKTOP, context);
  await context.clock.pauseAt(new Date('2026-12-25T23:30:00+13:00'));
  await visit.play(['deal']);
  await visit.passTime(5000);
  await setHidden(visit, true);
  await context.clock.fastForward(3_600_000);
  await setHidden(visit, false);
  assert.match(await visit.page.locator('[part=status]').innerText(), /Time\s+0:05\s.*Daily, Dec\u00a025/s);
  await visit.reload();
  assert.equal((await visit.state()).deal, 20236);
  await context.clock.fastForward(6 * 3_600_000);
  await visit.reload();
  assert.equal((await visit.state()).deal, 20236 + 7919);
});

test('a backup is said to be restored only once it is stored', async () => {
  const one = await venue.visit(url);
  await one.play(moves);
  const backup = await one.run((game) => game.exportBackup());

  const two = await venue.visit(url);
  await two.choose('Menu', 'More', 'Backup', 'More');
  await two.page.getByRole('textbox').fill(backup);
  await two.choose(/^Open$/);
  await two.page.getByText('Everything here stays').waitFor();
  await two.run(async (game) => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('spider-solitaire'));
    const caption = game.shadowRoot.querySelector('.caption');
    const told = new Promise((resolve) =>
      new MutationObserver(resolve).observe(caption, { childList: true }),
    );
    window.keysWhenTold = told.then(() =>
      answer(database.transaction('records').objectStore('records').getAllKeys()),
    );
  });
  await two.choose('Restore');
  assert.match(String(await two.run(() => window.keysWhenTold)), /finished:/);
});

test('the clock rests while the game is stuck, and goes on once it is not', async () => {
  const context = await venue.browser.newContext();
  await context.clock.install({ time: 0 });
  const visit = await venue.visit(gamePage('suits="2" deal="1"'), DESKTOP, context);
  await context.clock.pauseAt(600_000);
  const time = () => visit.run((game) => game.state.time);
  await visit.play(movesIn(GAMES.stuck));
  assert.equal((await visit.state()).status, 'stuck');
  await visit.passTime(5000);
  assert.equal(await time(), 0);
  await visit.run((game) => game.restart());
  await visit.passTime(5000);
  assert.equal(await time(), 5000);
});

test('a backup file carries the game, statistics and settings to another browser', async () => {
  const one = await venue.visit(url);
  await one.play(moves.slice(0, 20));
  await one.button('Menu').click();
  await one.button('Settings').click();
  await one.page.getByLabel('Theme').selectOption('Dark');
  await one.page.keyboard.press('Escape');
  await one.page.keyboard.press('m');
  await one.choose('More', 'Backup');
  const [download] = await Promise.all([
    one.page.waitForEvent('download'),
    one.button('Save a backup').click(),
  ]);

  const two = await venue.visit(url);
  await two.button('Menu').click();
  await two.choose('More', 'Backup');
  const [chooser] = await Promise.all([two.page.waitForEvent('filechooser'), two.button('Restore').click()]);
  await chooser.setFiles(await download.path());
  await two.page.getByText('Everything here stays').waitFor();
  await two.button('Restore').click();
  await two.page.locator('.caption', { hasText: 'restored' }).waitFor();
  assert.deepEqual(await two.statistics(1), await one.statistics(1));
  await two.reload();
  assert.deepEqual(await two.state(), await one.state());
  assert.equal(await two.run((game) => game.theme), 'dark');
});
