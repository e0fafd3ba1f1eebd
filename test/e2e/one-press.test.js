import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE } from '../support/pages.js';
import { gamePage, venue } from '../support/venue.js';

const url = gamePage('storage-key="none"');
const ORIENTATIONS = { upright: PHONE, sideways: { ...PHONE, viewport: { width: 844, height: 390 } } };

/** Each is tapped on the top card of its first column. */
const TAPS = {
  'wins the game': {
    columns: ['AS', 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', ...Array(8).fill('')],
    runs: 7,
    shows: 'You won!',
  },
  'brings up the stuck notice': {
    columns: [
      'AS 2S 9S | JS',
      '2S 4S | QS',
      '4S 6S | 9S',
      '6S 8S | 7S',
      '8S TS | 7S',
      'TS JS | 5S',
      'QS | 5S',
      'KS | 3S',
      'KS | 3S',
      'AS',
    ],
    runs: 6,
    shows: 'Stuck: no move can turn a card',
  },
  'moves the hint’s bubble': {
    columns: [
      '2S 2S 3S | 9S 4S',
      '3S 4S | 5S',
      '6S 6S | TS',
      '8S 8S | AS',
      '9S JS | AS',
      'JS QS | 7S',
      'QS | 7S',
      '5S | KS',
      'KS',
      'TS',
    ],
    runs: 6,
    isHinted: true,
    shows: 'Show me|9♠',
  },
};

const tableText = ({ columns, runs }, first) =>
  [...columns.map((_, index) => `${index}: ${columns.at(index - first)}`), `runs: ${'S '.repeat(runs)}`].join(
    '\n',
  );

for (const [orientation, device] of Object.entries(ORIENTATIONS)) {
  test(`on a phone held ${orientation}, a tap in any column presses nothing that its move brings up`, async () => {
    const visit = await venue.visit(url, device);
    await visit.run(() => {
      window.clicks = 0;
      for (const type of ['mousedown', 'click']) addEventListener(type, () => window.clicks++, true);
    });
    for (const [name, tap] of Object.entries(TAPS)) {
      for (let column = 0; column < 10; column++) {
        await visit.run((game, text) => game.importGame(text), tableText(tap, column));
        if (tap.isHinted) await visit.run((game) => game.hint());
        await visit.tap(await visit.pointOf(column, 1));
        await visit.faults();
        const what = `the tap that ${name}, in column ${column}`;
        assert.equal((await visit.state()).moveCount, 1, what);
        assert.match(await visit.page.locator('[part=table]').innerText(), new RegExp(tap.shows), what);
        assert.equal(await visit.run(() => window.clicks), 0, what);
      }
    }
    await visit.button('Menu').tap();
    await visit.page.getByRole('dialog').waitFor();
  });
}

test('a click or a tap on the lit destination plays the hint', async () => {
  for (const device of [DESKTOP, PHONE]) {
    const visit = await venue.visit(gamePage('storage-key="none" deal="41117"'), device);
    const { from, to, count } = await visit.run((game) => game.hint());
    const point = await visit.pointOf(to, 1);
    await (device.hasTouch ? visit.tap(point) : visit.page.mouse.click(point.x, point.y));
    assert.equal(
      await visit.run((game) => game.exportGame()),
      `spider1/1/41117/1/${from}${to}${(count + 9).toString(36)}`,
    );
  }
});

test('a palm that lands during a pen’s drag, on a card or a button, does nothing', async () => {
  const visit = await venue.visit(gamePage('suits="2" deal="617" storage-key="none"'), {
    ...DESKTOP,
    hasTouch: true,
  });
  const pen = (type, point) =>
    visit.send('Input.dispatchMouseEvent', {
      type,
      ...point,
      pointerType: 'pen',
      button: 'left',
      clickCount: 1,
    });
  const [start, end] = [await visit.pointOf(8, 1), await visit.pointOf(3, 1)];
  await pen('mousePressed', start);
  await pen('mouseMoved', end);
  for (const palm of [await visit.pointOf(4, 1), await visit.pointOf('deal')]) await visit.tap(palm);
  await pen('mouseReleased', end);
  assert.equal(await visit.run((game) => game.exportGame()), 'spider1/2/617/1/83a');
});
