import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, WINS } from '../support/pages.js';
import { gamePage, venue } from '../support/venue.js';

async function assertWon(visit, suits) {
  const { status, score } = await visit.state();
  assert.equal(status, 'won');
  assert.deepEqual(score, WINS[suits].score);
  assert.deepEqual(visit.errors, []);
  assert.equal((await visit.statistics(suits)).won, 1);
}

test('a whole game is won by dragging, across a reload', async () => {
  const visit = await venue.visit(gamePage('suits="1" deal="1"'));
  const { mouse } = visit.page;
  for (const [index, move] of WINS[1].moves.entries()) {
    if (index === 50) await visit.saved().then(visit.reload);
    if (move === 'deal') {
      await visit.button('Stock').click();
      continue;
    }
    await visit.settled();
    const [start, end] = await Promise.all([visit.pointOf(move[0], move[2]), visit.pointOf(move[1])]);
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(end.x, start.y + 20);
    await mouse.up();
  }
  await assertWon(visit, 1);
});

test('a whole game is won by taps alone on a phone', async () => {
  const visit = await venue.visit(gamePage('suits="2" deal="617"'), PHONE);
  await visit.button('Menu').tap();
  await visit.button('Settings').tap();
  await visit.button('More').tap();
  await visit.page.getByLabel('Tap a card, then a column').tap();
  await visit.page.getByRole('dialog').getByRole('button', { name: 'Close' }).tap();
  for (const move of WINS[2].moves) {
    // A search may end in a notice, which respaces the columns.
    await visit.settled();
    if (move !== 'deal') await visit.tap(await visit.pointOf(move[0], move[2]));
    await visit.tap(await visit.pointOf(move === 'deal' ? move : move[1]));
  }
  await assertWon(visit, 2);
});

test('a whole game is won by keyboard alone', async () => {
  const visit = await venue.visit(gamePage('suits="4" deal="1000"'));
  const { keyboard } = visit.page;
  const digit = (column) => `Digit${(column + 1) % 10}`;
  await keyboard.press('Tab');
  for (const move of WINS[4].moves) {
    if (move === 'deal') {
      await keyboard.press('Space');
      continue;
    }
    const [from, to, count] = move;
    await keyboard.press(digit(from));
    let held = await visit.run((game) => game.shadowRoot.querySelectorAll('[aria-selected=true]').length);
    while (held-- > count) await keyboard.press('ArrowDown');
    await keyboard.press(digit(to));
  }
  await assertWon(visit, 4);
  await keyboard.press('Control+z');
  assert.equal((await visit.state()).runs, 7);
  await keyboard.press('Control+Shift+z');
  await assertWon(visit, 4);
});
