import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { eventually } from '../support/accounts-site.js';
import { DESKTOP, WINS } from '../support/pages.js';
import { gamePage, oldGamePage, pageThatAbortsMigration, venue } from '../support/venue.js';

/* The script of the last release of format 2 writes the data, and today's opens it. */

const [oldUrl, url] = [oldGamePage(2, 'deal="1"'), gamePage('deal="1"')];
const { moves } = WINS[1];
const newGame = (visit, choice = { suits: 1, deal: 1 }) =>
  visit.run((game, choice) => game.newGame(choice), choice);
const textOf = (visit) => visit.run((game) => game.exportGame());

/** Wins with and without aid, losses, a daily, a setting, and a game under way. */
async function oldPlayer() {
  const old = await venue.visit(oldUrl);
  await old.play(moves);
  await newGame(old, { suits: 2, deal: 617 });
  await old.play(['deal']);
  await newGame(old);
  await old.play(moves.slice(0, 5));
  await old.win();
  await newGame(old, { suits: 1, deal: 'daily' });
  await old.win();
  await newGame(old);
  await old.play(moves.slice(0, 20));
  await old.choose('Undo', 'Menu', 'Settings');
  await old.page.getByLabel('Theme').selectOption('Dark');
  await old.page.keyboard.press('Escape');
  return old;
}

async function assertFiguresOf(old, visit) {
  const { 'v2:statistics': totals } = await old.records();
  for (const suits of [1, 2, 4]) {
    const figures = await visit.statistics(suits);
    assert.deepEqual({ ...figures, unaidedRecent: totals[suits].unaidedRecent }, totals[suits]);
  }
  assert.equal(await visit.run(async (game) => (await game.getStatistics())[1].dailyStreak), 1);
  assert.equal(await visit.run((game) => game.theme), 'dark');
}

test('every game, figure and setting opens whole, in tabs that migrate at once, and an old tab’s play still counts', async () => {
  const old = await oldPlayer();
  const before = await old.records();
  const tabs = await Promise.all([1, 2, 3].map(() => venue.visit(url, DESKTOP, old.page.context())));
  for (const visit of tabs) {
    await assertFiguresOf(old, visit);
    assert.equal(await textOf(visit), await textOf(old));
  }
  const [visit] = tabs;
  const kept = JSON.parse(await visit.run((game) => game.exportBackup())).plays;
  const texts = Object.values(before).flatMap(({ begun, text }) => (begun ? text : []));
  assert.deepEqual(kept.map(({ text }) => text).sort(), texts.sort());

  await old.play(moves.slice(19));
  await newGame(old, { suits: 4, deal: 9 });
  await old.play(['deal']);
  await newGame(old);
  await old.play(['deal']);
  await old.saved();
  await visit.reload();
  await assertFiguresOf(old, visit);
  assert.deepEqual([...visit.errors, ...old.errors], []);
});

test('a migration that is cut short leaves nothing behind, and is made at the next visit', async () => {
  const old = await oldPlayer();
  const before = Object.keys(await old.records());
  const visit = await venue.visit(pageThatAbortsMigration('deal="1"'), DESKTOP, old.page.context());
  await assertFiguresOf(old, visit);
  assert.deepEqual(Object.keys(await old.records()), before);
  await visit.goto(url);
  await assertFiguresOf(old, visit);
});

test('its backup opens whole elsewhere, and adds nothing to the browser that it came from', async () => {
  const old = await oldPlayer();
  const text = readFileSync(await backupOf(old), 'utf8');
  for (const context of [undefined, old.page.context()]) {
    const visit = await venue.visit(url, DESKTOP, context);
    for (let time = 0; time < 2; time++) await visit.run((game, text) => game.importBackup(text), text);
    await assertFiguresOf(old, visit);
    assert.equal(await textOf(visit), await textOf(old));
  }
});

async function backupOf(old) {
  await old.choose('Menu', 'Backup');
  const [download] = await Promise.all([old.page.waitForEvent('download'), old.choose('Save a backup')]);
  await old.page.keyboard.press('Escape');
  return download.path();
}

test('two devices that shared a daily, and then won others, count each once', async () => {
  async function winDailies(visit, ...days) {
    for (const day of days) {
      await newGame(visit, { suits: 1, deal: `2026-03-0${day}` });
      await visit.win();
    }
    await visit.saved();
  }
  const [laptop, phone] = [await venue.visit(oldUrl), await venue.visit(oldUrl)];
  await winDailies(laptop, 1);
  await phone.choose('Menu', 'Backup');
  await phone.page.locator('[type=file]').setInputFiles(await backupOf(laptop));
  await phone.page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).waitFor();
  await phone.choose('Restore');
  // That release restores a moment after the press, and a new game meanwhile would cut it short.
  await eventually(async () => (await phone.records())['v2:statistics']?.[1].won === 1);
  await winDailies(phone, 2, 3);
  await winDailies(laptop, 4, 5, 6);
  assert.equal((await phone.records())['v2:statistics'][1].won, 3);

  for (const visit of [laptop, phone]) await visit.goto(url);
  await laptop.run((game, text) => game.importBackup(text), await phone.run((game) => game.exportBackup()));
  assert.equal((await laptop.statistics(1)).won, 6);
});

test('wins from before a reset stay erased', async () => {
  const old = await venue.visit(oldUrl);
  for (let game = 0; game < 2; game++) {
    await newGame(old);
    await old.play(moves);
  }
  await old.choose('Menu', 'Statistics', 'Reset', 'Reset');
  await old.saved();
  await old.goto(url);
  assert.equal((await old.statistics(1)).won, 0);
});
