import { dealTable, legalMoves } from '../../dist/engine.js';

export const stateOf = (game) => game.evaluate((element) => element.ready.then(() => element.state));

/** Waits until the game is defined and dealt, and its cards have landed. */
export async function settled(game) {
  await game.locator('spider-column spider-card').first().waitFor();
  await game.scrollIntoViewIfNeeded();
  await game.evaluate(async (element) => {
    await element.ready;
    await new Promise(requestAnimationFrame);
    const endsSoon = ({ effect }) => effect.getComputedTiming().endTime < Infinity;
    const animations = element.shadowRoot.getAnimations().filter(endsSoon);
    await Promise.allSettled(animations.map(({ finished }) => finished));
  });
}

/** Drags one card of a fresh deal with the real mouse, and waits for the move to count. */
export async function dragOpeningMove(game) {
  await settled(game);
  const { suits, deal } = await stateOf(game);
  const { from, to } = legalMoves(dealTable(suits, deal))[0];
  const topCard = (column) => game.locator('spider-column').nth(column).locator('spider-card').last();
  const page = game.page();
  await topCard(from).hover();
  const target = await topCard(to).boundingBox();
  await page.mouse.down();
  await page.mouse.move(target.x + target.width / 2, target.y + target.height / 2, { steps: 6 });
  await page.mouse.up();
  await page.waitForFunction((element) => element.state.moveCount === 1, await game.elementHandle());
}
