import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gamePage, venue } from '../support/venue.js';

const url = gamePage('links');

async function withOwnGame() {
  const visit = await venue.visit(url);
  await visit.play(['deal']);
  await visit.saved();
  return [visit, await visit.state()];
}

test("a link opens its deal, with a way back to the player's own game", async () => {
  const [visit, own] = await withOwnGame();
  await visit.goto(`${url}?from=mail&Suits=2&DEAL=%20617`);
  const { suits, deal } = await visit.state();
  assert.equal(suits, 2);
  assert.equal(deal, 617);
  await visit.button('Back to my game').click();
  await visit.run((game) => game.ready);
  assert.deepEqual(await visit.state(), own);
  assert.deepEqual(visit.page.url(), `${url}?from=mail`);
});

test('a new game from a link clears the address and loses nothing', async () => {
  const [visit, own] = await withOwnGame();
  await visit.goto(`${url}?suits=2&deal=617`);
  await visit.button('New').click();
  await visit.button('4 suits').click();
  assert.equal(visit.page.url(), url);
  await visit.saved();
  await visit.reload();
  assert.equal((await visit.state()).suits, 4);
  await visit.choose('Menu', 'Your games', `Game ${own.deal}`);
  await visit.button('Stock, 4').waitFor();
  assert.deepEqual(await visit.state(), own);
  await visit.goto(`${url}?suits=2&deal=617`);
  assert.equal((await visit.state()).deal, 617);
});

test('the address and the table agree through an anchor, the way home, Back and Forward', async () => {
  const [visit, own] = await withOwnGame();
  const shows = (deal) =>
    visit.page.waitForFunction((deal) => document.querySelector('spider-game').state?.deal === deal, deal);
  await visit.goto(`${url}?suits=2&deal=617`);
  await visit.run(() => (location.hash = 'rules'));
  await visit.choose('Back to my game');
  await shows(own.deal);
  await visit.page.goBack();
  assert.equal(visit.page.url(), `${url}?suits=2&deal=617`);
  await shows(617);
  await visit.page.goForward();
  await shows(own.deal);
});

test('a link reads the same as people paste it, and tells a newcomer of no game of theirs', async () => {
  const visit = await venue.visit(`${url}?suits=2&deal=617`);
  const { columns } = await visit.state();
  assert.equal(await visit.page.locator('.notice', { hasNotText: 'Build eight runs' }).count(), 0);
  for (const query of [
    'suits=2&deal=#617',
    'deal=#617&suits=2',
    'suits=2&deal=ms617',
    'suits=2&deal=617.',
    'suits=2&amp;deal=617)',
  ]) {
    await visit.goto(`${url}?${query}`);
    assert.deepEqual((await visit.state()).columns, columns, query);
    assert.equal(await visit.page.locator('.notice', { hasNotText: 'Build eight runs' }).count(), 0, query);
  }
  await visit.choose('Menu');
  assert.equal(await visit.button('Back to my game').count(), 0);
});

test('Share gives the daily deal by its date', async () => {
  const visit = await venue.visit(`${url}?suits=4&deal=daily#top`, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  for (const name of ['Menu', 'More', 'Share', 'Copy']) await visit.button(name).click();
  await visit.page.getByText('Copied').waitFor();
  assert.equal(
    await visit.run(() => navigator.clipboard.readText()),
    `${url}?suits=4&deal=${(await visit.state()).date}`,
  );
});

test("a bad link names its fault and opens the player's own game", async () => {
  const [visit, own] = await withOwnGame();
  for (const [query, fault] of [
    ['suits=3&deal=1', 'must be 1, 2 or 4'],
    ['deal=<img>', 'whole number'],
    ['deal=%E0%A4%A', 'whole number'],
  ]) {
    await visit.goto(`${url}?${query}`);
    assert.match(await visit.page.locator('.notice').innerText(), new RegExp(fault));
    assert.deepEqual(await visit.state(), own);
    assert.deepEqual(visit.errors, []);
  }
});

test('a game without the attribute ignores the address', async () => {
  const visit = await venue.visit(`${gamePage('deal="5"')}?suits=2&deal=617`);
  assert.equal((await visit.state()).deal, 5);
});
