import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES, PHONE } from '../support/pages.js';
import { gamePage, venue } from '../support/venue.js';

const noticeOf = (visit) => visit.page.locator('.notice');

/** Follows hints by click until they end, and fails if a position comes round again. */
async function followToTheEnd(visit) {
  const met = new Set();
  do {
    const { columns, dealsLeft } = await visit.state();
    const position = JSON.stringify([columns, dealsLeft]);
    assert.ok(!met.has(position), `after ${met.size} moves: ${position}`);
    met.add(position);
  } while (await visit.followHint());
}

test('a player who only presses Hint and clicks the lit card wins', async () => {
  const visit = await venue.visit(gamePage('suits="1" deal="6"'));
  await followToTheEnd(visit);
  assert.equal((await visit.state()).status, 'won');
  assert.deepEqual(visit.errors, []);
});

test('a player whom the hints lead to a loss is told, is told again after a reload, and has a way on', async () => {
  const visit = await venue.visit(gamePage('suits="4" deal="288"'));
  await followToTheEnd(visit);
  await noticeOf(visit).getByText('Stuck: no move can turn a card').waitFor();
  await visit.saved();
  await visit.reload();
  await noticeOf(visit).getByText('Stuck: no move can turn a card').waitFor();
  assert.equal((await visit.state()).status, 'stuck');
  assert.deepEqual(await noticeOf(visit).locator('.row button').allInnerTexts(), [
    'Undo',
    'Review',
    'New game',
  ]);
  await noticeOf(visit).getByRole('button', { name: 'New game' }).click();
  assert.equal(await noticeOf(visit).getByText('Stuck: no move can turn a card').count(), 0);
});

test('on a phone on its side, going back from a loss leaves one notice and cards that can be read', async () => {
  const visit = await venue.visit(gamePage(''), { ...PHONE, viewport: { width: 844, height: 390 } });
  await visit.run((game, text) => game.importGame(text), GAMES.stuck);
  await visit.choose('Menu', 'More', 'Can I still win?', 'Go back to a winnable');
  await noticeOf(visit).getByText('Yes, this game can be won').waitFor();
  assert.equal(await noticeOf(visit).count(), 1);
  assert.ok((await noticeOf(visit).boundingBox()).height <= 40);
  assert.deepEqual(await visit.faults(), []);

  const { moveCount } = await visit.state();
  await visit.choose('Show the next move');
  const { x, y } = await visit.litPoint();
  await visit.page.touchscreen.tap(x, y);
  assert.equal((await visit.state()).moveCount, moveCount + 1);
  assert.match(await noticeOf(visit).innerText(), /^Yes/);
});
