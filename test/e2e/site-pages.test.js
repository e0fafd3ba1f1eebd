import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { readFile } from 'node:fs/promises';
import { describe, it } from 'node:test';
import { buildRelease, PAGES, startHost, stateOf, until, useBrowser, visit } from '../support/site.js';

const AXE = await readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const site = await buildRelease();

/** Chromium says this when a card in a chapter that is off screen reads its colour. */
const OFF_SCREEN_NOTE = 'Rendering was performed in a subtree hidden by content-visibility.';

const boxOf = (page, selector) => page.locator(selector).boundingBox();
/** Scrolls to each diagram in turn, which has it drawn. */
const whenDrawn = (page) =>
  until(page, () => {
    const waiting = document.querySelector('.diagram > template');
    waiting?.parentElement.scrollIntoView({ behavior: 'instant' });
    return !waiting;
  });

describe('the site’s pages', () => {
  const newPage = useBrowser();

  it('are built the same every time', async () => {
    assert.deepEqual(await buildRelease(), site);
  });

  it('fill the first screen with the game', async (t) => {
    const page = await newPage(t);
    await visit(page, (await startHost(t)).upload(site));
    for (const [width, height] of [
      [1440, 900],
      [390, 844],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      assert.deepEqual(await boxOf(page, 'spider-game'), { x: 0, y: 0, width, height });
    }
  });

  it('keep a game under way in view at a stray turn of the wheel, but not at a long one', async (t) => {
    const page = await newPage(t);
    await visit(page, (await startHost(t)).upload(site));
    await page.evaluate(() => {
      window.turns = [];
      addEventListener('wheel', (event) => window.turns.push(event.defaultPrevented));
      document.querySelector('spider-game').dealStock();
    });
    await page.mouse.move(400, 400);
    for (const [count, distance] of [120, 900].entries()) {
      await page.mouse.wheel(0, distance);
      await page.waitForFunction((count) => window.turns.length > count, count);
    }
    assert.deepEqual(await page.evaluate(() => window.turns), [true, false]);
    await until(page, () => scrollY > 0);
  });

  it('keep the wheel from the page behind a dialog, and leave it to a dialog that scrolls', async (t) => {
    const page = await newPage(t, { viewport: { width: 1000, height: 600 }, reducedMotion: 'reduce' });
    await visit(page, (await startHost(t)).upload(site));
    await page.evaluate(() => {
      const game = document.querySelector('spider-game');
      window.turns = [];
      game.addEventListener('wheel', (event) => window.turns.push(event.defaultPrevented), true);
      game.dealStock();
    });
    for (const [count, name] of ['Menu', 'How to play'].entries()) {
      await page.getByRole('button', { name }).click();
      await page.locator('dialog .body').hover();
      await page.mouse.wheel(0, 120);
      await page.waitForFunction((count) => window.turns.length > count, count);
    }
    assert.deepEqual(await page.evaluate(() => window.turns), [true, false]);
  });

  it('keep the game’s controls inside a phone’s safe area', async (t) => {
    const page = await newPage(t, { viewport: { width: 390, height: 844 } });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
    await visit(page, (await startHost(t)).upload(site));
    const toolbar = await boxOf(page, '[part~=toolbar]');
    assert.ok((await boxOf(page, '[part~=status]')).y >= 47);
    assert.ok(toolbar.y + toolbar.height <= 844 - 34);
  });

  it('hold the game’s place, and give the rules, before any script runs', async (t) => {
    const page = await newPage(t, { javaScriptEnabled: false, viewport: { width: 390, height: 844 } });
    await page.goto((await startHost(t)).upload(site));
    assert.deepEqual(await boxOf(page, 'spider-game'), { x: 0, y: 0, width: 390, height: 844 });
    assert.match(await page.textContent('#rules'), /King down to Ace/);
  });

  it('take shortcuts with no click, and again after a look at the rules', async (t) => {
    const page = await newPage(t);
    await visit(page, (await startHost(t)).upload(site));
    await page.keyboard.press('Space');
    assert.equal((await stateOf(page)).dealsLeft, 4);

    await page.getByRole('link', { name: 'Rules and tips' }).press('Enter');
    await page.keyboard.press('Space');
    assert.equal((await stateOf(page)).dealsLeft, 4);

    await page.getByRole('link', { name: 'Back to the table' }).click();
    await until(page, () => scrollY === 0);
    await page.keyboard.press('Space');
    assert.equal((await stateOf(page)).dealsLeft, 3);
  });

  for (const name of PAGES) {
    it(`${name} uses only its own files, passes axe and fits 320 px`, async (t) => {
      const page = await newPage(t);
      const url = (await startHost(t)).upload(site);
      const faults = [];
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => message.text() === OFF_SCREEN_NOTE || faults.push(message.text()));
      page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
      await visit(page, url + name);
      await whenDrawn(page);
      assert.deepEqual(faults, []);

      const brokenLinks = await page.evaluate(
        (files) =>
          [...document.links]
            .filter(({ href, hash, pathname }) =>
              hash && pathname === location.pathname
                ? !document.querySelector(hash)
                : !files.includes(href.replace(/[?#].*/, '')),
            )
            .map(({ href }) => href),
        ['', ...site.keys()].map((path) => url + path),
      );
      assert.deepEqual(brokenLinks, []);

      // Chapters that are off screen would otherwise have no layout to check.
      await page.evaluate(() => {
        for (const chapter of document.querySelectorAll('main > *'))
          chapter.style.contentVisibility = 'visible';
      });
      await page.evaluate(AXE);
      const violations = (options) =>
        page.evaluate(async (options) => {
          const { violations } = await window.axe.run({
            ...options,
            preload: false,
            resultTypes: ['violations'],
          });
          return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
        }, options);
      assert.deepEqual(await violations(), []);
      await page.emulateMedia({ colorScheme: 'dark' });
      await page.setViewportSize({ width: 320, height: 568 });
      assert.deepEqual(await violations({ runOnly: ['color-contrast', 'target-size'] }), []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    });
  }
});
