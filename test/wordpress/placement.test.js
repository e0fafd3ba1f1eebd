import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isAtLeast, newPage, openWithoutScript, publish, screenshot, useBlog } from './blog.js';
import { BLOCK, canvasOf, openEditor } from './editor.js';
import * as markup from './markup.js';

const { columns, cover, details, grid, heading, listItem, paragraph, row, shortcodeBlock, stack, tableRow } =
  markup;
const GAME = markup.gameBlock();
const SHORTCODE = '[spider_game]';
const DESKTOP = { width: 1280, height: 900 };
const PHONE = { width: 375, height: 900 };

/** `share` is the least of the text's width that the game must get. `since` is the release that added the block. */
const BLOCK_PLACES = [
  { name: 'a Row', content: row(GAME), share: 1 },
  { name: 'a Row that wraps', content: row(paragraph('Play:') + GAME, { flexWrap: 'wrap' }), share: 1 },
  { name: 'a Row, beside text', content: row(paragraph('Have a game. '.repeat(8)) + GAME), share: 0.45 },
  { name: 'a Row, beside another game', content: row(GAME + GAME), share: 0.45 },
  { name: 'a Stack', content: stack(GAME), share: 1 },
  { name: 'a centred Stack', content: stack(GAME, { justifyContent: 'center' }), share: 1 },
  { name: 'a Stack in a Row', content: row(stack(GAME)), share: 1 },
  { name: 'Columns', content: columns(GAME, paragraph('Beside.')), share: 0.45 },
  { name: 'a Cover', content: cover(GAME), share: 0.8 },
  { name: "a Cover's corner", content: cover(GAME, { inCorner: true }), share: 0.8 },
  { name: 'a Grid', content: grid(GAME + paragraph('Beside.')), share: 0.45, since: '6.3' },
  { name: 'Details', content: details(GAME), share: 1, since: '6.3' },
];

const SHORTCODE_PLACES = [
  { name: 'a Row', content: row(shortcodeBlock(SHORTCODE)), share: 1 },
  { name: 'a paragraph in a Stack', content: stack(paragraph(SHORTCODE)), share: 1 },
  { name: 'a table cell', content: tableRow('Play', SHORTCODE), share: 0.7 },
  { name: 'a list item', content: listItem(`Play ${SHORTCODE} now`), share: 0.8 },
  { name: 'a heading', content: heading(`Play ${SHORTCODE} now`), share: 1 },
];

const boxesOf = async (locator) => Promise.all((await locator.all()).map((each) => each.boundingBox()));

async function assertFits(games, text, share) {
  const room = await text.boundingBox();
  const boxes = await boxesOf(games);
  assert.ok(boxes.length, 'there is no game');
  for (const { x, width, height } of boxes) {
    assert.ok(width >= room.width * share - 1, `the game has ${width} px of ${room.width}`);
    assert.ok(x + width <= room.x + room.width + 1, 'the game sticks out of the text');
    assert.ok(height >= 320, `the game is ${height} px tall`);
  }
}

async function assertHoldsItsPlace({ content, share }) {
  const address = publish(paragraph('The start.') + content);
  const { page } = await newPage();
  const games = page.locator('spider-game');
  for (const size of [DESKTOP, PHONE]) {
    await page.setViewportSize(size);
    await openWithoutScript(page, address);
    const held = await boxesOf(games);
    await page.reload();
    await games.last().locator('spider-column spider-card').first().waitFor({ state: 'attached' });
    await assertFits(games, page.getByText('The start.'), share);
    assert.deepEqual(await boxesOf(games), held);
  }
}

describe('the size of the game', { timeout: 900_000 }, () => {
  useBlog();

  for (const place of BLOCK_PLACES) {
    it(`suits the block in ${place.name}`, async (test) => {
      if (place.since && !isAtLeast(place.since)) return test.skip(`from WordPress ${place.since}`);
      await assertHoldsItsPlace(place);
    });
  }

  for (const place of SHORTCODE_PLACES) {
    it(`suits the shortcode in ${place.name}`, () => assertHoldsItsPlace(place));
  }

  it('suits each of those blocks in the editor', async () => {
    const places = BLOCK_PLACES.filter(({ since }) => !since || isAtLeast(since));
    const address = publish(paragraph('The start.') + places.map(({ content }) => content).join(''));
    const { page } = await newPage('author');
    await openEditor(page, `/wp-admin/post.php?action=edit&post=${new URL(address).searchParams.get('p')}`);
    const text = canvasOf(page).locator('.is-root-container > *').first();
    const parents = canvasOf(page).locator('.is-root-container > :not(:first-child)');
    await parents.locator(BLOCK).last().waitFor({ state: 'attached' });
    await screenshot(page, 'editor-groups');
    for (const [index, { name, share }] of places.entries()) {
      await assertFits(parents.nth(index).locator(BLOCK), text, share).catch((error) => {
        assert.fail(`in ${name}, ${error.message}`);
      });
    }
  });
});
