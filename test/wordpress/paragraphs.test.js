import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { newPage, publish, screenshot, useBlog } from './blog.js';
import { paragraph, shortcodeBlock } from './markup.js';

/** Each way to write a post, as a function from its paragraphs to its content. */
const WRITINGS = {
  'classic content': (...texts) => texts.join('\n\n'),
  'a paragraph block': (...texts) => texts.map(paragraph).join(''),
  'a shortcode block': (first, text) => paragraph(first) + shortcodeBlock(text),
};

/** The box of the first word of some text, which may be bare of any element of its own. */
const boxOfText = (page, text) =>
  page.evaluate((text) => {
    const texts = document.createTreeWalker(document.querySelector('.entry-content'), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const start = texts.currentNode.data.indexOf(text);
      if (start < 0) continue;
      const range = new Range();
      range.setStart(texts.currentNode, start);
      range.setEnd(texts.currentNode, start + text.length);
      return range.getBoundingClientRect().toJSON();
    }
  }, text);

async function read(content, user) {
  const { page } = await newPage(user);
  await page.goto(publish(content));
  return page;
}

async function assertKeepsMargin(page, text) {
  const margin = (await boxOfText(page, 'First')).left;
  assert.equal((await boxOfText(page, text)).left, margin);
}

describe('the shortcode in a paragraph', { timeout: 900_000 }, () => {
  useBlog();

  for (const [name, write] of Object.entries(WRITINGS)) {
    it(`leaves later text its margins, in ${name}`, async () => {
      const page = await read(write('First', 'Before [spider_game] Between [spider_game suits=2] After'));
      await assertKeepsMargin(page, 'Between');
      await assertKeepsMargin(page, 'After');
    });

    it(`leaves them inside bold text, and beside the author's note, in ${name}`, async () => {
      const page = await read(write('First', 'Before <b>bold [spider_game suits=3] Bolder</b>'), 'author');
      await assertKeepsMargin(page, 'Spider Solitaire ignored');
      await assertKeepsMargin(page, 'Bolder');
      assert.equal(await page.locator('b', { hasText: 'Bolder' }).count(), 1);
    });

    it(`is as wide as it asks, alone or among words, in ${name}`, async () => {
      for (const text of ['[spider_game align=full]', 'Before <i>it</i> [spider_game align=full] After']) {
        const page = await read(write('First', text));
        const game = page.locator('.wp-block-spider-solitaire-game.alignfull > spider-game');
        assert.equal((await game.boundingBox()).width, page.viewportSize().width, text);
      }
    });

    it(`leaves no empty paragraph, in ${name}`, async () => {
      const page = await read(write('First', '[spider_game suits=3] [spider_game]'), 'author');
      // A locator would look inside the games too.
      const paragraphs = await page.evaluate(() =>
        [...document.querySelectorAll('.entry-content p')].map((p) => p.textContent),
      );
      assert.deepEqual(paragraphs, ['First']);
    });
  }

  it('stands a paragraph apart from the lines above and below it', async () => {
    const page = await read('First\n\nBefore\n[spider_game]\nAfter');
    const first = await page.getByText('First', { exact: true }).boundingBox();
    const before = await page.getByText('Before', { exact: true }).boundingBox();
    const game = await page.locator('spider-game').boundingBox();
    const after = await page.getByText('After', { exact: true }).boundingBox();
    const gap = (upper, lower) => Math.round(lower.y - upper.y - upper.height);
    await screenshot(page, 'mid-paragraph');
    assert.equal(gap(before, game), gap(first, before));
    assert.equal(gap(game, after), gap(first, before));
    assert.equal(after.height, first.height);
  });

  it("gives later text the paragraph's style, but not its anchor", async () => {
    const page = await read('<p id="play" style="color: #f00">Before [spider_game] After</p>');
    const colour = await page
      .getByText('After', { exact: true })
      .evaluate((text) => getComputedStyle(text).color);
    assert.equal(colour, 'rgb(255, 0, 0)');
    assert.deepEqual(await page.locator('#play').allTextContents(), ['Before']);
  });

  it('keeps the anchor of a paragraph that holds only the game', async () => {
    const page = await read('<p id="play">[spider_game]</p>');
    assert.equal(await page.locator('#play').count(), 1);
  });
});
