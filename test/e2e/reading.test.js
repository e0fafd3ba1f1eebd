import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES, movesIn } from '../support/pages.js';
import { gamePage, venue } from '../support/venue.js';

/* For a player with a large font, a zoomed window, or a phone on its side. */

/** The font size of every text on show, by the text. */
const sizesOf = (visit) =>
  visit.run(({ shadowRoot }) => {
    const hasText = (element) =>
      [...element.childNodes].some(({ nodeType, data }) => nodeType === 3 && data.trim());
    return [...shadowRoot.querySelectorAll('.frame *')]
      .filter((element) => hasText(element) && element.checkVisibility({ visibilityProperty: true }))
      .map((element) => [element.textContent, parseFloat(getComputedStyle(element).fontSize)]);
  });

async function inReview(fontSize = 16) {
  const visit = await venue.visit(gamePage('suits="2" deal="8"'));
  await visit.send('Page.enable');
  await visit.send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
  await visit.reload();
  await visit.play(movesIn(GAMES.careless));
  await visit.choose('Review');
  await visit.page.locator('.comment [data-moment]').waitFor();
  return visit;
}

test('every word follows the browser’s font size, and not the page’s', async () => {
  const visit = await inReview(24);
  await visit.page.addStyleTag({ content: 'html { font-size: 10px }' });
  for (const names of [[], ['Menu'], ['Menu', 'How to play'], ['Menu', 'Settings'], ['New']]) {
    await visit.choose(...names);
    const sizes = await sizesOf(visit);
    assert.ok(sizes.length > 10);
    assert.deepEqual(
      sizes.filter(([, size]) => size < 15.5),
      [],
      String(names),
    );
    await visit.page.keyboard.press('Escape');
  }
});

/** A phone on its side, and then 1366×768 at 250% and 300%, and 1024×768 at 300%. */
const WINDOWS = [
  [844, 390],
  [546, 307],
  [455, 256],
  [341, 256],
];

test('a review and a puzzle leave the columns their height, and every button can be reached', async () => {
  const visit = await inReview();
  for (const button of ['Play on from here', 'Skip']) {
    for (const [width, height] of WINDOWS) {
      await visit.page.setViewportSize({ width, height });
      const columns = await visit.page.locator('.columns').boundingBox();
      assert.ok(columns.height > (width > 600 ? 320 : 190), `${columns.height} px at ${width}`);
      for (const name of [button, 'Menu']) await visit.button(name).click({ trial: true });
    }
    await visit.choose('Menu', 'Practice');
    await visit.button('Skip').waitFor();
  }
});

test('only the cards in the hand are exposed as selected', async () => {
  const visit = await venue.visit(gamePage('suits="1" deal="1"'));
  const selected = async () => {
    const { nodes } = await visit.send('Accessibility.getFullAXTree');
    return nodes.filter(({ properties = [] }) =>
      properties.some(({ name, value }) => name === 'selected' && value.value),
    ).length;
  };
  await visit.page.locator('.columns [tabindex="0"]').focus();
  await visit.page.keyboard.press('ArrowRight');
  assert.equal(await selected(), 0);
  await visit.page.keyboard.press('Enter');
  assert.equal(await selected(), 1);
});
