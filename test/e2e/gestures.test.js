import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, pageOf, PHONE, SCRIPT } from '../support/pages.js';
import { gamePage, venue } from '../support/venue.js';

const url = gamePage('suits="2" deal="617" storage-key="none"');
const MOVING_PHONE = { ...PHONE, reducedMotion: 'no-preference' };

async function assertMoves(visit, moveCount) {
  assert.deepEqual(await visit.faults(), []);
  assert.deepEqual((await visit.state()).moveCount, moveCount);
  assert.deepEqual(visit.errors, []);
}

/** A finger on the top card of column 8, carried over column 3, which can take it. */
async function carryByTouch(visit) {
  await visit.faults();
  const start = await visit.pointOf(8, 1);
  const end = await visit.pointOf(3, 1);
  await visit.touch('touchStart', start);
  await visit.touch('touchMove', { ...start, y: start.y + 30 });
  await visit.touch('touchMove', end);
  await visit.page.locator('[data-dragged]').waitFor();
  return end;
}

const INTERRUPTIONS = {
  'a cancelled touch': (visit) => visit.touch('touchCancel'),
  'a second finger': async (visit, finger) => {
    await visit.touch('touchStart', finger, await visit.pointOf(4, 1));
    await visit.touch('touchEnd');
  },
  'turning the phone': async (visit) => {
    await visit.page.setViewportSize({ width: 844, height: 390 });
    await visit.page.locator('[data-dragged]').waitFor({ state: 'detached' });
    await visit.touch('touchEnd');
  },
};

test('a finger drags a card, and whatever interrupts it leaves every card in its place', async () => {
  const visit = await venue.visit(url, MOVING_PHONE);
  for (const interrupt of Object.values(INTERRUPTIONS)) {
    await interrupt(visit, await carryByTouch(visit));
    await assertMoves(visit, 0);
  }
  await carryByTouch(visit);
  await visit.touch('touchEnd');
  await assertMoves(visit, 1);

  await visit.button('Stock').tap();
  await visit.button('Stock, 4 deals').waitFor();
  await visit.page.setViewportSize(PHONE.viewport);
  await assertMoves(visit, 2);
});

test('a pen drags a card', async () => {
  const visit = await venue.visit(url);
  const start = await visit.pointOf(8, 1);
  const end = await visit.pointOf(3, 1);
  for (const [type, point] of [
    ['mousePressed', start],
    ['mouseMoved', end],
    ['mouseReleased', end],
  ]) {
    await visit.send('Input.dispatchMouseEvent', {
      type,
      ...point,
      pointerType: 'pen',
      button: 'left',
      clickCount: 1,
    });
  }
  await assertMoves(visit, 1);
});

test('the other mouse buttons move nothing', async () => {
  const visit = await venue.visit(url);
  const { x, y } = await visit.pointOf(8, 1);
  for (const button of ['right', 'middle']) await visit.page.mouse.click(x, y, { button });
  await assertMoves(visit, 0);
});

test('a double click is one action on a card, the stock and New, but two on Undo', async () => {
  const visit = await venue.visit(url, DESKTOP);
  let timestamp = Date.now() / 1000;
  // The events carry their own times, so a slow machine cannot stretch the gap between the clicks.
  const doubleClick = async (point, gap = 0.1) => {
    timestamp += 2;
    for (const [step, type] of ['mousePressed', 'mouseReleased', 'mousePressed', 'mouseReleased'].entries()) {
      await visit.send('Input.dispatchMouseEvent', {
        type,
        ...point,
        button: 'left',
        clickCount: 1 + (step >> 1),
        timestamp: timestamp + (step >> 1) * gap + (step & 1) * 0.03,
      });
    }
  };
  const on = async (name) =>
    visit
      .button(name)
      .boundingBox()
      .then(({ x, y }) => ({ x: x + 20, y: y + 20 }));
  const top = await visit.pointOf(8, 1);
  await doubleClick({ ...top, y: top.y + 20 });
  await assertMoves(visit, 1);
  await doubleClick(await visit.pointOf('deal'));
  await assertMoves(visit, 2);
  await doubleClick(await visit.pointOf('deal'), 0.45);
  await assertMoves(visit, 3);
  await doubleClick(await on('Undo'));
  await assertMoves(visit, 1);
  await doubleClick(await on('New'));
  assert.equal(await visit.page.getByRole('dialog').count(), 1);
});

test('a finger on the cloth scrolls the page, and a finger on a card does not', async () => {
  const article = venue.publish(
    pageOf(
      '<spider-game suits="2" deal="617" storage-key="none"></spider-game><div style="height: 300vh"></div>',
      SCRIPT,
    ),
  );
  const visit = await venue.visit(article, PHONE);
  const swipeUpFrom = async (point) => {
    await visit.touch('touchStart', point);
    for (const up of [20, 40, 60, 80]) await visit.touch('touchMove', { ...point, y: point.y - up });
    await visit.touch('touchEnd');
    await visit.faults();
  };
  await swipeUpFrom(await visit.pointOf(8, 1));
  assert.equal(await visit.run(() => scrollY), 0);
  await visit.play(['deal']);
  await swipeUpFrom(await visit.pointOf(2, 2));
  assert.equal(await visit.run(() => scrollY), 0);
  assert.match(await visit.page.locator('.caption').innerText(), /move together only/);
  await swipeUpFrom(await visit.pointOf(8));
  await visit.page.waitForFunction(() => scrollY > 0);
  await assertMoves(visit, 1);
});
