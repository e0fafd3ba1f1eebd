import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, WINS } from '../support/pages.js';
import { gamePage, venue } from '../support/venue.js';

const { moves } = WINS[1];
const pageFor = (player) => gamePage(`deal="1" player="${player}"`);
const become = (visit, player) => visit.run((game, player) => ((game.player = player), game.ready), player);
const forget = (visit, player) => visit.run((game, player) => game.constructor.forget(player), player);
const playsIn = async (visit) => JSON.parse(await visit.run((game) => game.exportBackup())).plays;
const question = (visit) => visit.page.locator('.notice', { hasText: 'Are they yours?' });

/** Keeps the database busy, as a slow disk would, until `release` is called in the page. */
const blockDatabase = (visit) =>
  visit.run(async () => {
    const request = indexedDB.open('spider-solitaire');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction('records', 'readwrite').objectStore('records');
    let isBlocked = true;
    const spin = () => isBlocked && (store.get('nothing').onsuccess = spin);
    window.release = () => (isBlocked = false);
    spin();
  });

async function annHasPlayed() {
  const visit = await venue.visit(pageFor('ann'));
  await visit.play(moves);
  await visit.run((game) => game.newGame({ suits: 2, deal: 617 }));
  await visit.play(['deal']);
  await visit.choose('Menu', 'Settings');
  await visit.page.getByLabel('Theme').selectOption('Dark');
  await visit.saved();
  return visit;
}

async function assertEmpty(visit) {
  const { plays, settings, practice } = JSON.parse(await visit.run((game) => game.exportBackup()));
  assert.deepEqual([plays, settings, practice], [[], [], []]);
  assert.deepEqual(await visit.run((game) => [game.state.deal, game.state.moveCount, game.theme]), [
    1,
    0,
    'green',
  ]);
  assert.equal((await visit.statistics(1)).played, 0);
  assert.equal(await visit.page.getByRole('dialog').count(), 0);
}

test('each player has their own games, statistics, settings and backup, through a change in mid-game', async () => {
  const visit = await annHasPlayed();
  const state = await visit.state();
  for (const other of ['bob', '', 'Ann', 'ann":']) {
    await become(visit, other);
    await assertEmpty(visit);
  }
  await become(visit, 'bob');
  await visit.play(['deal', 'deal']);
  await become(visit, ' ann ');
  assert.deepEqual(await visit.state(), state);
  assert.equal((await playsIn(visit)).length, 2);
  assert.equal(await visit.run((game) => game.theme), 'dark');
  assert.equal((await (await visit.goto(pageFor('bob'))).state()).moveCount, 2);
  assert.deepEqual(visit.errors, []);
});

test('two tabs can be two players at once', async () => {
  const ann = await venue.visit(pageFor('ann'));
  const bob = await venue.visit(pageFor('bob'), DESKTOP, ann.page.context());
  await Promise.all([ann.play(moves), bob.play(['deal'])]);
  for (const [visit, won] of [
    [ann, 1],
    [bob, 0],
  ]) {
    assert.equal((await playsIn(visit)).length, 1);
    assert.equal((await visit.statistics(1)).won, won);
  }
});

test("while a slow database opens the next player's game, the last one's is out of sight, and its calls reject", async () => {
  const visit = await annHasPlayed();
  const text = await visit.run((game) => game.exportBackup());
  await blockDatabase(visit);
  await visit.run((game, text) => {
    game.dealStock();
    const calls = [game.exportBackup(), game.getStatistics(), game.importBackup(text)];
    window.outcomes = Promise.all(
      calls.map((call) =>
        call.then(
          () => 'answered',
          ({ name }) => name,
        ),
      ),
    );
    game.player = 'bob';
  }, text);
  assert.equal(await visit.page.locator('spider-card:visible').count(), 0);
  assert.equal(await visit.state(), null);
  await visit.run((game) => (window.release(), game.ready));
  assert.deepEqual(await visit.run(() => window.outcomes), Array(3).fill('AbortError'));
  await assertEmpty(visit);
  assert.deepEqual(await visit.faults(), []);
  await become(visit, 'ann');
  assert.equal((await visit.state()).moveCount, 2);
});

test('statistics are refused, and are not zeros, while storage has not answered', async () => {
  const visit = await annHasPlayed();
  await blockDatabase(visit);
  const late = await venue.visit(pageFor('ann'), DESKTOP, visit.page.context());
  assert.match(
    await late.run((game) => game.getStatistics().catch(({ message }) => message)),
    /could not be read/,
  );
});

test('a forgotten record is gone, and no open tab writes it back', async () => {
  const visit = await annHasPlayed();
  const context = visit.page.context();
  // This tab hears no other, as when it is frozen in the background.
  const deaf = await context.newPage();
  await deaf.addInitScript(() => (window.BroadcastChannel = class {}));
  const frozen = await new visit.constructor(deaf).goto(pageFor('ann'));
  const bob = await venue.visit(pageFor('bob'), DESKTOP, context);
  await bob.play(['deal']);
  await forget(bob, 'ann');
  await visit.page.waitForFunction(() => document.querySelector('spider-game').state?.deal === 1);
  await frozen.play(['deal']);
  await frozen.saved();
  for (const tab of [visit, frozen]) await assertEmpty(tab);
  assert.doesNotMatch(JSON.stringify(await bob.records()), /spider1\/2\/617|dark/);
  assert.equal((await playsIn(bob)).length, 1);
  assert.equal(await bob.run((game) => game.constructor.forget().catch(({ name }) => name)), 'TypeError');
});

test('forgetting the player on the table clears it at once, with a move still to be saved', async () => {
  const visit = await annHasPlayed();
  await visit.run((game) => (game.dealStock(), game.constructor.forget('ann')));
  await assertEmpty(visit);
  await assertEmpty(await visit.reload());
});

test('forgetting a player who has just left the table leaves no key of theirs', async () => {
  const visit = await annHasPlayed();
  await visit.run((game) => ((game.player = ''), game.constructor.forget('ann')));
  await visit.settled();
  assert.doesNotMatch(Object.keys(await visit.records()).join(), /"ann"/);
});

test("a new player is asked once about the guest's games, and gets them only by saying so", async () => {
  const visit = await venue.visit(pageFor(''));
  await visit.play(moves);
  await visit.run((game) => game.newGame({ suits: 2, deal: 617 }));
  await visit.play(['deal']);

  await become(visit, 'bob');
  await question(visit).waitFor();
  await assertEmpty(visit);
  await visit.choose('Not mine');
  await become(visit, 'ann');
  await visit.choose('Add them to mine');
  assert.equal((await visit.state()).deal, 617);
  await visit.saved();

  for (const [player, won] of [
    ['ann', 1],
    ['bob', 0],
    ['', 1],
  ]) {
    await (await visit.goto(pageFor(player))).settled();
    assert.equal(await question(visit).count(), 0, player);
    assert.equal((await visit.statistics(1)).won, won, player);
  }
});

test('a player whose sign-in has run out is asked about the games played since, and no others', async () => {
  const visit = await venue.visit(pageFor('ann'));
  await visit.settled();
  assert.equal(await question(visit).count(), 0);
  for (const [answer, won] of [
    ['Not mine', 0],
    ['Add them to mine', 1],
  ]) {
    await become(visit, '');
    await visit.run((game) => game.newGame({ suits: 1, deal: 1 }));
    await visit.play(moves);
    await visit.saved();
    await visit.goto(pageFor('ann'));
    await visit.choose(answer);
    await visit.saved();
    assert.equal((await visit.statistics(1)).won, won);
  }
});

test("the guest's games are not added if they have been forgotten since the question came", async () => {
  const visit = await venue.visit(pageFor(''));
  await visit.play(moves);
  await become(visit, 'ann');
  await question(visit).waitFor();
  await visit.run((game) => game.constructor.forget(''));
  await visit.choose('Add them to mine');
  await visit.saved();
  assert.equal((await visit.statistics(1)).won, 0);
  assert.equal(await question(visit).count(), 0);
});

test('a setting that is changed just before a reload is kept', async () => {
  const visit = await venue.visit(pageFor(''));
  for (let round = 0; round < 12; round++) {
    const theme = ['dark', 'light'][round % 2];
    await visit.settled();
    const loaded = visit.page.waitForEvent('load');
    await visit.run((game, theme) => {
      game[Symbol.for('spider-game.controller')].profile.changeSettings({ theme });
      location.reload();
    }, theme);
    await loaded;
    assert.equal(await visit.run((game) => game.ready.then(() => game.theme)), theme);
  }
});
