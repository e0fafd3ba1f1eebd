import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dealTable, solve } from '../../dist/engine.js';
import { DESKTOP, GAMES, movesIn, PHONE, Visit, lineOf } from '../support/pages.js';
import { gamePage, venue } from '../support/venue.js';

const TABLET = { ...PHONE, viewport: { width: 1024, height: 768 } };

/** A visitor whose clock starts at `time`, and runs. */
async function visitAt(time, url, device) {
  const context = await venue.browser.newContext({ reducedMotion: 'reduce', timezoneId: 'UTC', ...device });
  await context.clock.install({ time: new Date(`${time}Z`) });
  await context.addInitScript(() => (navigator.share = async ({ text }) => void (window.shared = text)));
  return new Visit(await context.newPage()).goto(url);
}

async function comeBackAt(visit, time) {
  await visit.saved();
  await visit.page.clock.setSystemTime(new Date(`${time}Z`));
  await visit.reload();
}

/** Plays a line found outside the page, so that the game has had no help. */
async function winUnaided(visit) {
  const { suits, deal } = await visit.state();
  const { moves } = solve(dealTable(suits, deal), { timeMs: Infinity });
  await visit.play(lineOf(moves));
}

const see = (visit, text) => visit.page.getByText(text).filter({ visible: true }).first().waitFor();
const dateOnTable = (visit, date) =>
  visit.page.waitForFunction((date) => document.querySelector('spider-game').state?.date === date, date);

for (const [name, device] of Object.entries({ phone: PHONE, tablet: TABLET })) {
  test(`a newcomer’s week on a ${name}`, async () => {
    const visit = await visitAt('2027-01-28T09:00', gamePage('links'), device);
    await see(visit, 'Build eight runs');
    assert.equal(await visit.page.locator('[data-faces=bold]').count(), 1);
    await visit.button('Learn to play').tap();
    await visit.tap(await visit.pointOf(0, 1));
    await visit.button('Next').tap();
    await see(visit, '2 of 6');
    await visit.button('Close').tap();
    await visit.button('Stock').tap();
    assert.equal((await visit.state()).moveCount, 1);
    assert.equal(await visit.page.locator('.notice').count(), 0);

    for (const [day, streak] of [
      [29, 0],
      [30, 1],
    ]) {
      await comeBackAt(visit, `2027-01-${day}T08:00`);
      await see(visit, streak ? `keep your ${streak}-day streak` : 'Today’s deal is waiting.');
      await visit.choose('Play it');
      await dateOnTable(visit, `2027-01-${day}`);
      await winUnaided(visit);
      await see(visit, `${streak + 1}-day streak`);
      await see(visit, 'The next daily comes in 16 hours.');
    }
    await comeBackAt(visit, '2027-01-30T22:00');
    await see(visit, 'The next daily comes in 2 hours.');

    // A day is missed, and made up from the calendar.
    await comeBackAt(visit, '2027-02-01T08:00');
    await visit.choose('Menu', 'Daily deals', 'Previous month');
    await visit.button('January 30, 2027: Won').waitFor();
    await visit.choose('January 31, 2027');
    await dateOnTable(visit, '2027-01-31');
    await winUnaided(visit);
    await visit.choose('Today’s deal');
    await dateOnTable(visit, '2027-02-01');
    await winUnaided(visit);
    await see(visit, '4-day streak');

    await visit.choose('Share');
    const shared = await (await visit.page.waitForFunction(() => window.shared)).jsonValue();
    assert.match(
      shared,
      /^Spider Solitaire · Daily, Feb 1, 2027\n1 suit.* · 4-day streak\nWon in \d+ moves · .*No undo, hint or solver\n([🟩🟨⬜]{8}\n){6}http\S+\?suits=1&deal=2027-02-01$/u,
    );
    const friend = await visitAt('2027-02-05T12:00', shared.split('\n').at(-1), device);
    assert.equal((await friend.state()).deal, (await visit.state()).deal);
    assert.deepEqual(
      await visit.statistics(1).then(({ won, lost, unaidedStreak }) => ({ won, lost, unaidedStreak })),
      { won: 4, lost: 0, unaidedStreak: 4 },
    );
    assert.deepEqual(visit.errors, []);
  });
}

/** Saves a backup from the menu of one device, and restores it from the menu of another. */
async function carry(from, to) {
  await from.choose('Menu', 'More', 'Backup');
  const [file] = await Promise.all([from.page.waitForEvent('download'), from.choose('Save a backup')]);
  await from.page.keyboard.press('Escape');
  await to.choose('Menu', 'More', 'Backup');
  await to.page.locator('[type=file]').setInputFiles(await file.path());
  await see(to, 'Everything here stays');
  await to.choose('Restore a backup');
  await see(to, 'The backup is restored.');
}

test('a week on a phone and a laptop that swap backups ends with one record', async () => {
  const url = gamePage('links');
  const phone = await visitAt('2027-03-01T08:00', url, PHONE);
  const laptop = await visitAt('2027-03-01T20:00', url, DESKTOP);
  async function openDaily(visit, day) {
    await comeBackAt(visit, `2027-03-0${day}T09:00`);
    await visit.choose('Menu', 'Daily deals', `March ${day}, 2027`);
    await dateOnTable(visit, `2027-03-0${day}`);
  }

  for (const [visit, day] of [phone, laptop, phone].map((visit, index) => [visit, index + 1])) {
    await openDaily(visit, day);
    await winUnaided(visit);
  }
  await carry(phone, laptop);

  // Thursday's is begun on the way home, and finished at the desk.
  await openDaily(phone, 4);
  const { moves } = solve(dealTable(1, (await phone.state()).deal), { timeMs: Infinity });
  const line = lineOf(moves);
  await phone.play(line.slice(0, 30));
  await carry(phone, laptop);
  await openDaily(laptop, 4);
  assert.equal((await laptop.state()).moveCount, 30);
  await laptop.play(line.slice(30));
  await see(laptop, '4-day streak');

  // Friday's is won on both, and on Saturday the laptop gives a game up.
  for (const visit of [phone, laptop]) {
    await openDaily(visit, 5);
    await winUnaided(visit);
  }
  await openDaily(phone, 6);
  await winUnaided(phone);
  await comeBackAt(laptop, '2027-03-06T21:00');
  for (const deal of [11, 12])
    await laptop.run((game, deal) => game.newGame({ deal }).then(() => game.dealStock()), deal);

  await openDaily(laptop, 7);
  await winUnaided(laptop);
  await comeBackAt(phone, '2027-03-07T22:00');
  await carry(laptop, phone);
  await carry(phone, laptop);
  const [onPhone, onLaptop] = await Promise.all(
    [phone, laptop].map(async (visit) => (await visit.reload()).run((game) => game.getStatistics())),
  );
  assert.deepEqual(onPhone, onLaptop);
  assert.deepEqual([onPhone[1].won, onPhone[1].lost, onPhone[1].dailyStreak], [7, 1, 7]);
  assert.deepEqual([...phone.errors, ...laptop.errors], []);
});

test('at midnight a daily’s result turns to the next one, on a page that offers nothing else', async () => {
  const visit = await visitAt('2027-01-28T23:50', gamePage('deal="daily" without="new daily"'), DESKTOP);
  await winUnaided(visit);
  await see(visit, 'The next daily comes in 10 minutes.');
  await visit.passTime('11:00');
  await visit.choose('Today’s deal');
  await dateOnTable(visit, '2027-01-29');
});

/** Presses a button of a win, and holds it until midnight has brought a new daily to offer. */
async function holdAcrossMidnight(name) {
  const visit = await visitAt('2027-01-28T23:50', gamePage('deal="daily"'), DESKTOP);
  await winUnaided(visit);
  await visit.run((game) => game.newGame({ deal: 1 }));
  await winUnaided(visit);
  await visit.settled();
  await visit.button(name).hover();
  await visit.page.mouse.down();
  await visit.page.clock.fastForward('11:00');
  await visit.button('Today’s deal').waitFor();
  return visit;
}

test('a win’s buttons stay under the finger when today’s deal joins them', async () => {
  const visit = await holdAcrossMidnight('Review');
  await visit.page.mouse.up();
  await visit.page.getByRole('slider').waitFor();
  assert.equal((await visit.state()).deal, 1);
});

test('a button that gives way during a press does not act as its successor', async () => {
  const visit = await holdAcrossMidnight('Daily deals');
  await visit.run((game) => {
    window.starts = 0;
    game.addEventListener('spider-before-start', () => window.starts++);
  });
  await visit.page.mouse.up();
  assert.equal(await visit.run(() => window.starts), 0);
  await visit.button('Today’s deal').press('Enter');
  await dateOnTable(visit, '2027-01-29');
  assert.equal(await visit.run(() => window.starts), 1);
});

test('the calendar is walked by key, shows what is under way, and marks a whole month', async () => {
  const visit = await visitAt('2027-03-02T12:00', gamePage('deal="2027-03-01"'), DESKTOP);
  for (let date = 1; date <= 28; date++) {
    await visit.run((game, deal) => game.newGame({ deal }), `2027-02-${date}`);
    await winUnaided(visit);
  }
  await visit.run((game) => game.newGame({ deal: '2027-03-01' }).then(() => game.dealStock()));
  await visit.choose('Menu', 'Daily deals');
  await visit.button('March 1, 2027: Under way').focus();
  assert.equal(await visit.button('March 3, 2027').count(), 0);
  await visit.page.keyboard.press('ArrowUp');
  await see(visit, 'The whole month won');
  await visit.page.keyboard.press('Enter');
  await dateOnTable(visit, '2027-02-22');
  await see(visit, 'You won!');
});

test('on a computer a loss is copied, with no card in it, and is an unaided loss whatever follows', async () => {
  const device = { ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] };
  const url = gamePage('suits="2" deal="1"');
  const visit = await visitAt('2027-01-28T09:00', url, device);
  await visit.play(movesIn(GAMES.stuck));
  await visit.choose('Menu', /^More$/, 'Share');
  await see(visit, 'Copied.');
  const [heading, level, outcome, ...rest] = (await visit.run(() => navigator.clipboard.readText())).split(
    '\n',
  );
  assert.equal(heading, 'Spider Solitaire · Game 1 · Jan 28, 2027');
  assert.equal(level, '2 suits');
  assert.equal(outcome, 'Stuck, with 0 of 8 runs');
  assert.equal(rest.pop(), url);
  assert.match(rest.join(''), /^[🟩🟨⬜]{48}$/u);
  await visit.page.keyboard.press('Escape');
  await visit.choose('Undo');
  await visit.run((game) => game.newGame().then(() => game.dealStock()));
  assert.equal((await visit.statistics(2)).unaidedLost, 1);
});
