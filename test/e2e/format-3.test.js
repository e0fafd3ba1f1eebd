import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, fixture, WINS } from '../support/pages.js';
import { gamePage, oldGamePage, pageThatAbortsMigration, venue } from '../support/venue.js';

/* The script of the last release of format 3 writes the data, and today's opens it. */

const [oldUrl, url] = [oldGamePage(3, 'deal="1"'), gamePage('deal="1"')];
const { moves } = WINS[1];
const newGame = (visit, choice = { suits: 1, deal: 1 }) =>
  visit.run((game, choice) => game.newGame(choice), choice);
const restore = (visit, text) => visit.run((game, text) => game.importBackup(text), text);
const backupOf = (visit) => visit.run((game) => game.exportBackup());

/** Every figure of every level and grade, the table, the list of games, the settings and the practice. */
const recordOf = (visit) =>
  visit.run(async (game) => {
    const { profile, ...old } = game[Symbol.for('spider-game.controller')];
    const controller = profile ?? old;
    const { history, practice } = await controller.refresh();
    const grades = [undefined, 'gentle', 'fair', 'tough'];
    const games = (await controller.games()).map((game) => game.main ?? game);
    // That release had no accuracy, and 0 stands for none.
    const byText = (items) => items.map((item) => JSON.stringify(item).replace(',"accuracy":0', '')).sort();
    return {
      figures: [1, 2, 4].map((suits) => grades.map((grade) => history.totals(suits, grade))),
      statistics: await game.getStatistics(),
      table: [game.exportGame(), game.state.hints, game.state.undos],
      games: games.map(({ text, win }) => `${text} ${win?.score}`).sort(),
      theme: game.theme,
      practice: Object.values(practice).map(byText),
    };
  });

/** Old totals, wins with and without aid, a graded loss, a daily, practice, a setting, and a game under way. */
async function oldPlayer() {
  const old = await venue.visit(oldUrl);
  await old.play(moves);
  for (const name of ['backup-v1', 'backup-v2']) await restore(old, JSON.stringify(fixture(name)));
  await newGame(old, { suits: 2, grade: 'fair' });
  await old.play(['deal', 'deal']);
  await newGame(old);
  await old.play(moves.slice(0, 5));
  await old.win();
  await newGame(old, { suits: 1, deal: 'daily' });
  await old.win();
  await newGame(old, { suits: 1, grade: 'gentle' });
  await old.win();
  await old.settled();
  await newGame(old);
  await old.play(moves.slice(0, 20));
  await old.choose('Undo', 'Hint', 'Menu', 'Settings');
  await old.page.getByLabel('Theme').selectOption('Light');
  await old.settled();
  return old;
}

test('every game, figure and setting opens whole, in tabs that migrate at once, and an old tab’s play still counts', async () => {
  const old = await oldPlayer();
  const [expected, before] = [await recordOf(old), await old.records()];
  assert.ok(expected.practice[1].length > 0);
  const tabs = await Promise.all([1, 2, 3].map(() => venue.visit(url, DESKTOP, old.page.context())));
  for (const visit of tabs) assert.deepEqual(await recordOf(visit), expected);
  const [visit] = tabs;
  const after = await visit.records();
  for (const key of Object.keys(before)) assert.deepEqual(after[key], before[key], key);

  await old.page.keyboard.press('Escape');
  await old.play(moves.slice(19, 30));
  await old.saved();
  assert.deepEqual(await recordOf(await visit.reload()), await recordOf(old));
  await newGame(old, { suits: 4, deal: 9 });
  await old.play(['deal']);
  await old.saved();
  assert.deepEqual(await recordOf(await visit.reload()), await recordOf(old));
  assert.deepEqual([...visit.errors, ...old.errors], []);
});

test('a migration that is cut short leaves nothing behind, and is made at the next visit', async () => {
  const old = await oldPlayer();
  const [expected, before] = [await recordOf(old), Object.keys(await old.records())];
  const page = pageThatAbortsMigration('deal="1"');
  const visit = await venue.visit(page, DESKTOP, old.page.context());
  assert.deepEqual(await recordOf(visit), expected);
  assert.deepEqual(Object.keys(await old.records()), before);
  assert.deepEqual(await recordOf(await visit.goto(url)), expected);
});

test('its backup opens whole elsewhere, and an earlier one adds nothing to the browser that it came from', async () => {
  const old = await oldPlayer();
  const [text, then] = [await backupOf(old), await recordOf(old)];
  const elsewhere = await venue.visit(url);
  for (let time = 0; time < 2; time++) await restore(elsewhere, text);
  assert.deepEqual(await recordOf(elsewhere), then);

  await old.page.keyboard.press('Escape');
  await old.play(moves.slice(19, 25));
  await newGame(old);
  await old.play(['deal']);
  await old.settled();
  const now = await recordOf(old);
  await restore(await old.goto(url), text);
  assert.deepEqual(await recordOf(old), now);
});

test('a reset stays in force, through a backup from before it too', async () => {
  const old = await venue.visit(oldUrl);
  await old.play(moves);
  const text = await backupOf(old);
  await old.choose('Menu', 'Statistics', 'Reset', 'Reset');
  await old.saved();
  await restore(await old.goto(url), text);
  assert.equal((await old.statistics(1)).won, 0);

  await old.choose('Menu', 'More', 'Backup', 'More');
  await old.page.getByRole('textbox').fill(text);
  await old.choose('Open');
  await old.page.getByLabel('Bring back 1 result').check();
  await old.choose('Restore');
  await old.page.locator('.caption', { hasText: 'restored' }).waitFor();
  assert.equal((await old.statistics(1)).won, 1);
});

test('a win that was only noted down as the page left still counts', async () => {
  const old = await venue.visit(oldUrl);
  await old.play(moves.slice(0, -1));
  await old.saved();
  await old.run(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      return key.startsWith('v2:note:') ? put.call(this, value, key) : this.transaction.abort();
    };
  });
  await old.play(moves.slice(-1));
  await old.saved();
  assert.equal((await (await old.goto(url)).statistics(1)).won, 1);
});
