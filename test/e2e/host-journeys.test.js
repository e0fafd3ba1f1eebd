import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { inflateSync } from 'node:zlib';
import { DESKTOP, GAMES, pageOf, PHONE, SCRIPT, Visit } from '../support/pages.js';
import { venue } from '../support/venue.js';

const GAME = '<spider-game suits="4" deal="617"></spider-game>';
const article = venue.publish(
  pageOf(
    `<main style="max-width: 700px"><h1>A game for the weekend</h1>${GAME}<p style="height: 300vh">Read on.</p></main>`,
    SCRIPT,
  ),
);

const scrollOf = (visit) => visit.run(() => scrollY);
const hasScrolled = (visit) => visit.page.waitForFunction(() => scrollY > 0);

async function wheel(visit, x, y) {
  await visit.page.mouse.move(x, y);
  for (let turn = 0; turn < 3; turn++) {
    await visit.page.mouse.wheel(0, 200);
    await visit.faults();
  }
}

async function swipe(visit, x, y) {
  for (let turn = 0; turn < 2; turn++) {
    await visit.touch('touchStart', { x, y });
    for (const up of [20, 50, 80, 120]) await visit.touch('touchMove', { x, y: y - up });
    await visit.touch('touchEnd');
    await visit.faults();
  }
}

test('a reader who has made a move scrolls on through the article by keys', async () => {
  const visit = await venue.visit(article);
  await visit.button('Stock').click();
  await visit.run(() => scrollTo(0, 900));
  await visit.page.keyboard.press('Space');
  await visit.page.waitForFunction(() => scrollY > 900);
  assert.equal((await visit.state()).dealsLeft, 4);
});

for (const [name, device, scroll] of [
  ['wheel', DESKTOP, wheel],
  ['swipe', PHONE, swipe],
]) {
  test(`a ${name} leaves the article still behind a full window, and scrolls it over a short dialog`, async () => {
    const visit = await venue.visit(article, device);
    await visit.button('Fill the window').click();
    assert.deepEqual(await visit.page.locator('[part=table]').boundingBox(), {
      x: 0,
      y: 0,
      ...device.viewport,
    });
    await scroll(visit, 200, 600);
    await visit.button('Menu').click();
    await scroll(visit, 200, 450);
    assert.equal(await scrollOf(visit), 0);

    await visit.page.keyboard.press('Escape');
    await visit.page.keyboard.press('Escape');
    await visit.button('Fill the window').waitFor();
    await visit.page.keyboard.press('m');
    const { x, y, height } = await visit.page.getByRole('dialog').boundingBox();
    await scroll(visit, x + 100, y + height - 30);
    await hasScrolled(visit);
  });
}

test('the article and the cards are on the first print', async () => {
  const visit = await venue.visit(article);
  const pdf = (await visit.page.pdf()).toString('latin1');
  const streams = [...pdf.matchAll(/FlateDecode[^>]*>>\s*stream\n(.*?)\nendstream/gs)];
  const drawing = streams
    .map(([, bytes]) => inflateSync(Buffer.from(bytes, 'latin1')).toString('latin1'))
    .join('');
  // BT begins a run of text, and S strokes a path, as each rank and each card's back does.
  const [texts, strokes] = [/^BT$/gm, /^S$/gm].map((mark) => drawing.match(mark)?.length ?? 0);
  assert.ok(texts > 8 && strokes > 54, `${texts} runs of text and ${strokes} strokes`);
});

const RECOLOURINGS = {
  async 'Dark Reader'({ page }) {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('darkreader') });
    await page.evaluate(() => {
      const { shadowRoot } = document.querySelector('spider-game');
      const own = shadowRoot.adoptedStyleSheets.length;
      window.hasAddedSheets = () => shadowRoot.adoptedStyleSheets.length > own;
      window.DarkReader.enable({});
    });
    await page.waitForFunction(() => window.hasAddedSheets());
  },
  "the browser's own dark mode": (visit) =>
    visit.send('Emulation.setAutoDarkModeOverride', { enabled: true }),
};
for (const [name, recolour] of Object.entries(RECOLOURINGS)) {
  test(`${name} darkens the article and leaves the game as it is drawn`, async () => {
    const visit = await venue.visit(article, { ...DESKTOP, colorScheme: 'dark' });
    await visit.run((game, text) => game.importGame(text), GAMES.stuck);
    await visit.settled();
    const pictures = () =>
      Promise.all(
        ['h1', '.columns', '.notice'].map(async (part) =>
          String(await visit.page.locator(part).screenshot()),
        ),
      );
    await visit.faults();
    const [heading, columns, notice] = await pictures();
    await recolour(visit);
    await visit.faults();
    const after = await pictures();
    assert.ok(after[0] !== heading, 'the article was not recoloured');
    assert.ok(after[1] === columns, 'the cards have changed');
    assert.ok(after[2] === notice, 'the notice has changed');
  });
}

test('in a sandbox that allows only scripts, a backup goes out and comes back as text', async () => {
  const inner = venue.publish(
    pageOf(
      '<spider-game deal="1"></spider-game>',
      '<script defer src="spider-solitaire.classic.js"></script>',
    ),
  );
  const page = await (await venue.browser.newContext({ reducedMotion: 'reduce' })).newPage();
  await page.goto(
    venue.publish(`<iframe sandbox="allow-scripts" src="${inner}" width="900" height="680"></iframe>`),
  );
  const frame = page.frameLocator('iframe');
  const choose = async (...names) => {
    for (const name of names) await frame.getByRole('button', { name }).first().click();
  };
  await frame.locator('.notice', { hasText: 'not saving' }).waitFor();
  await choose('Stock', 'Menu', 'More', 'Backup', 'Save a backup');
  await frame.getByText('does not allow downloads').waitFor();
  await choose('Copy');
  await frame.getByText(/Copied|Copy it from there/).waitFor();
  const text = await frame.getByRole('textbox').inputValue();

  await page.reload();
  await choose('Menu', 'More', 'Backup', 'More');
  await frame.getByRole('textbox').fill(text);
  await choose('Open');
  await frame.getByText('Everything here stays').waitFor();
  await choose('Restore');
  await frame.getByRole('button', { name: 'Stock, 4 deals left' }).waitFor();
});

test('a browser below the floor shows one sentence, in the language of the page', async () => {
  const context = await venue.browser.newContext();
  await context.addInitScript(() => {
    delete Document.prototype.adoptedStyleSheets;
    delete ShadowRoot.prototype.adoptedStyleSheets;
    delete Array.prototype.at;
    delete Object.hasOwn;
  });
  const visit = new Visit(await context.newPage());
  await visit.page.goto(
    venue.publish(
      pageOf(`${GAME}<div lang="de">${GAME}</div><script src="languages/de.js"></script>`, SCRIPT),
    ),
  );
  const sentences = visit.page.locator('spider-game p');
  await sentences.last().getByText('zu alt').waitFor();
  assert.match(await sentences.first().innerText(), /too old.*Safari 16\.4/);
  assert.deepEqual(visit.errors, []);
});
