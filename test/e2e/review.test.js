import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES, movesIn, PHONE, WINS } from '../support/pages.js';
import { gamePage, venue } from '../support/venue.js';

const MOVES = movesIn(GAMES.careless);

/** A mixed stack in that game which takes three moves. */
const STACK = { after: 9, column: 7, count: 3 };

const panelOf = (visit) => visit.page.getByRole('region', { name: 'Review' });
const sliderOf = (visit) => visit.page.getByRole('slider');
const movesOnShow = async (visit) => Number(await visit.page.locator('.status b').nth(1).innerText());

async function lose(device) {
  const visit = await venue.visit(gamePage('suits="2" deal="8"'), device);
  await visit.play(MOVES);
  return visit;
}

test('on a phone, a loss is reviewed, a mistake is tried again and shown, and the game goes on from there', async () => {
  const visit = await lose(PHONE);
  await visit.choose('Review');
  await visit.settled();
  await panelOf(visit).getByText('You dealt, but').first().waitFor();
  const at = await movesOnShow(visit);
  const panel = await panelOf(visit).boundingBox();
  assert.ok(panel.x >= 0 && panel.x + panel.width <= 390 && panel.height < 844 * 0.45);

  await visit.choose('Try it', 'Stock');
  await panelOf(visit).getByText('Not that one').first().waitFor();
  await visit.tap(await visit.pointOf(4, 1));
  await visit.page.locator('.caption', { hasText: 'Try again' }).waitFor();
  await visit.choose('Try again', 'Show me');
  await panelOf(visit)
    .getByText(/: (part of a line that )?turns up a card/)
    .first()
    .waitFor();
  assert.equal((await visit.state()).moveCount, MOVES.length);

  await visit.choose('Play on from here');
  await visit.page
    .getByRole('dialog')
    .getByText(`The ${MOVES.length - at} moves after it`)
    .waitFor();
  assert.equal((await visit.state()).assisted, false);
  await visit.page.getByRole('dialog').getByRole('button', { name: 'Play on' }).click();
  assert.ok(await visit.litPoint());
  await visit.saved();
  await visit.reload();
  assert.equal((await visit.state()).moveCount, at);
  assert.match(await visit.page.locator('.about').innerText(), /Assisted/);
  assert.deepEqual([...(await visit.faults()), ...visit.errors], []);
});

test('the chart is dragged and keyed, cards stay put meanwhile, and Escape goes back to the game', async () => {
  const visit = await lose();
  await visit.choose('Review');
  await visit.settled();
  const { keyboard, mouse } = visit.page;
  const { x, y, width } = await visit.page.locator('.timeline').boundingBox();
  await mouse.move(x + width * 0.9, y + 20);
  await mouse.down();
  await mouse.move(x + width / 2, y - 100);
  await mouse.up();
  assert.equal(await movesOnShow(visit), MOVES.length / 2);
  await keyboard.press('ArrowRight');
  assert.equal(await movesOnShow(visit), MOVES.length / 2 + 1);
  await keyboard.press('Home');
  await visit.page.locator('[aria-valuetext^="Move 0 of 96: "]').waitFor();

  const card = await visit.pointOf(4, 1);
  await mouse.click(card.x, card.y);
  await visit.page.locator('.caption', { hasText: 'This is a review' }).waitFor();
  await keyboard.press('Escape');
  assert.equal(await sliderOf(visit).count(), 0);
  assert.equal(await movesOnShow(visit), MOVES.length);
  assert.deepEqual([...(await visit.faults()), ...visit.errors], []);
});

const SIZES = ['360x640', '390x664', '390x800', '620x560', '667x375', '760x520', '768x1024', '844x390'];

for (const language of ['en', 'de']) {
  test(`a mistake is read whole, with its figures and buttons, on phones, tablets and posts: ${language}`, async () => {
    const visit = await lose();
    await visit.choose('Review');
    await visit.settled();
    await visit.page.addScriptTag({ url: 'languages/de.js' });
    await visit.run((game, language) => (game.lang = language), language);
    await visit.page.locator(`.frame[lang=${language}]`).waitFor();
    for (const size of SIZES) {
      const [width, height] = size.split('x').map(Number);
      await visit.page.setViewportSize({ width, height });
      await visit.faults();
      const cut = await visit.run(({ shadowRoot }) => {
        const isCut = (box) =>
          box.scrollWidth > box.clientWidth + 1 ||
          box.scrollHeight > box.clientHeight + 1 ||
          box.getBoundingClientRect().right > innerWidth;
        const boxes = '.notices, .comment, .review header, .review .row, .review .row button, .count';
        return [...shadowRoot.querySelectorAll(boxes)]
          .filter(isCut)
          .map((box) => box.className || box.textContent);
      });
      assert.deepEqual(cut, [], size);
      const columns = await visit.page.locator('.columns').boundingBox();
      assert.ok(columns.height > height * 0.3, `the columns have ${columns.height} px at ${size}`);
    }
  });
}

test('a win is reviewed from its panel, and later from Your games, with the game in hand left alone', async () => {
  const visit = await venue.visit(gamePage('suits="1" deal="1"'));
  await visit.play(WINS[1].moves);
  await visit.choose('Review');
  await sliderOf(visit).waitFor();
  await visit.page.keyboard.press('Escape');
  await visit.page.getByRole('heading', { name: 'You won!' }).waitFor();

  await visit.run((game) => game.newGame({ deal: 2 }));
  await visit.play(['deal']);
  await visit.choose('Menu', 'Your games', /Review: 1 suit, \w+ 1,/);
  await sliderOf(visit).waitFor();
  await visit.page.keyboard.press('End');
  assert.equal(await movesOnShow(visit), WINS[1].moves.length);
  await visit.page.keyboard.press('Escape');
  assert.equal((await visit.state()).deal, 2);
  assert.doesNotMatch(await visit.page.locator('.about').innerText(), /Assisted/);
  assert.deepEqual(await visit.faults(), []);
});

test('a long press marks what a card could go on, and does not move it', async () => {
  const visit = await venue.visit(gamePage('suits="1" deal="1"'), PHONE);
  await visit.choose('Menu', 'Settings', 'More');
  await visit.page.getByLabel('Rest on a card').tap();
  await visit.page.keyboard.press('Escape');
  await visit.touch('touchStart', await visit.pointOf(1, 1));
  await visit.page.locator('[data-host]').first().waitFor();
  await visit.touch('touchEnd');
  await visit.faults();
  assert.equal((await visit.state()).moveCount, 0);
  assert.ok(await visit.page.locator('[data-host]').count());
});

test('one Undo takes a whole stack move back, after a reload too', async () => {
  const visit = await venue.visit(gamePage('suits="2" deal="8"'));
  await visit.choose('Menu', 'Settings', 'More');
  await visit.page.getByLabel('Move mixed stacks').click();
  await visit.page.keyboard.press('Escape');
  await visit.play(MOVES.slice(0, STACK.after));
  const { x, y } = await visit.pointOf(STACK.column, STACK.count);
  await visit.page.mouse.click(x, y);
  assert.equal((await visit.state()).moveCount, STACK.after + 3);
  await visit.saved();
  await visit.reload();
  await visit.choose('Undo');
  assert.equal((await visit.state()).moveCount, STACK.after);
});
