import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { pageOf, Visit } from '../support/pages.js';
import { serve } from '../support/server.js';
import { venue } from '../support/venue.js';

const blog = await serve();
after(blog.stop);
const FRAME = `${venue.server.origin}/site/frame.html`;

/** A page on another origin that frames the game, and keeps what it hears in `heard`. */
async function framed(query, attributes = '') {
  const listen = `<script>window.heard = []; onmessage = ({ data }) => heard.push(data)</script>`;
  blog.pages.set('/favicon.ico', { body: '' }).set('/post.html', {
    body: pageOf(`<iframe src="${FRAME}${query}" width="640" height="480" ${attributes}></iframe>`, listen),
  });
  const page = await (await venue.browser.newContext({ reducedMotion: 'reduce' })).newPage();
  const requests = [];
  const { errors } = new Visit(page);
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(`${blog.origin}/post.html`);
  const frame = page.frames()[1];
  await frame.locator('spider-column spider-card').first().waitFor();
  return { page, frame, game: frame.locator('spider-game'), requests, errors };
}

for (const [name, attributes] of Object.entries({
  'across origins': '',
  'in a sandbox': 'sandbox="allow-scripts"',
})) {
  test(`frame.html fills its frame, plays and tells the parent, ${name}`, async () => {
    const query = '?Suits=2&amp;amp;deal=617&without=solver,hint&lang=de&table=#17405c&accent=gold';
    const { page, frame, game, errors } = await framed(query, attributes);
    await frame.getByRole('button', { name: 'Stock' }).click();
    await page.waitForFunction(() => window.heard.some(({ detail }) => detail.state.moveCount === 1));
    const heard = await page.evaluate(() => window.heard);
    assert.equal(heard[0].type, 'spider-start');
    assert.equal(heard.at(-1).detail.state.deal, 617);
    assert.equal(await frame.getByRole('button', { name: 'Tipp' }).count(), 0);
    await frame.getByRole('button', { name: 'Menü' }).waitFor();
    assert.equal(
      await frame.locator('.frame').evaluate((table) => getComputedStyle(table).backgroundColor),
      'rgb(23, 64, 92)',
    );
    const sizes = await game.evaluate((game) => [
      game.offsetWidth,
      game.offsetHeight,
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    assert.deepEqual(sizes, [640, 480, 640, 480]);
    assert.deepEqual(errors, []);
  });
}

test('its address can load nothing and add no markup, and the parent cannot give it orders', async () => {
  const picture = `${blog.origin}/picture.png`;
  const values = {
    table: `url(${picture})`,
    'card-back': `\\75rl(${picture})`,
    logo: picture,
    accent: 'red; top: 9px',
    font: '"><b>',
    deal: '617',
    onclick: 'x',
    style: 'top: 9px',
  };
  const { page, frame, game, requests } = await framed(`?${new URLSearchParams(values)}`);
  await page.evaluate(() => window[0].postMessage({ type: 'spider-start', deal: 5, paused: true }, '*'));
  await frame.getByRole('button', { name: 'Stock' }).click();
  assert.deepEqual(await game.evaluate((game) => game.getAttributeNames()), ['hotkeys', 'deal', 'lang']);
  assert.deepEqual(await game.evaluate(({ state }) => [state.deal, state.moveCount]), [617, 1]);
  assert.equal(requests.includes(picture), false);
});

test('a daily that is shared from it links to its date', async () => {
  const visit = await venue.visit(`${FRAME}?deal=daily&theme=dark`);
  await visit.win();
  await visit.choose('Share');
  const text = await visit.page.locator('textarea').inputValue();
  assert.equal(text.split('\n').at(-1), `${FRAME}?theme=dark&suits=1&deal=${(await visit.state()).date}`);
});

test('it offers full screen only where the frame allows', async () => {
  const refused = await framed('');
  await refused.frame.locator('.expand').waitFor({ state: 'hidden' });
  const { page, frame } = await framed('', 'allow="fullscreen"');
  await frame.getByRole('button', { name: 'Fill the window' }).click();
  await page.waitForFunction(() => document.fullscreenElement?.localName === 'iframe');
  await frame.getByRole('button', { name: 'Back to the page' }).click();
  await page.waitForFunction(() => !document.fullscreenElement);
});

test('the builder’s three forms carry the same options, and its iframe gives that game', async () => {
  const { page } = await venue.visit(`${venue.server.origin}/site/themes.html`);
  await page.getByLabel('Two suits').check();
  await page.getByLabel('Deal', { exact: true }).fill('14 Jan 2025');
  await page.getByLabel('Solver').uncheck();
  await page.getByLabel('No spiders or webs').check();
  await page.getByLabel('Logo').fill('/site/icons/icon.svg');
  await page.getByLabel('Cloth', { exact: true }).fill('17405c');
  const codeFor = async (form) => {
    await page.getByLabel(form, { exact: true }).check();
    return page.locator('#code').innerText();
  };
  const options = 'suits="2" deal="2025-01-14" without="solver"';
  assert.match(
    await codeFor('Script and tag'),
    new RegExp(`<spider-game ${options} style=.*--spider-logo: url\\("/site/icons/icon.svg"\\)`, 's'),
  );
  assert.equal(
    await codeFor('WordPress'),
    `[spider_game ${options} table="#17405c" ornament="none" logo="/site/icons/icon.svg"]`,
  );
  const [, query] = (await codeFor('Iframe')).match(new RegExp(`^<iframe src="${FRAME}([^"]+)"`));
  await page.getByText('This form takes no pictures, so it leaves out: Logo.').waitFor();
  await page.getByLabel('Article').check();
  assert.equal((await page.locator('spider-game').boundingBox()).width <= 650, true);

  const { game } = await framed(query);
  assert.deepEqual(
    await game.evaluate(({ state, without, style }) => [state.suits, state.date, without, style.cssText]),
    [2, '2025-01-14', 'solver', '--spider-table: #17405c; --spider-ornament: none;'],
  );
});

test('the example puzzles page opens its archive, and shows its own words in the result', async () => {
  const visit = await venue.visit(`${venue.server.origin}/site/puzzles.html`);
  const { date } = await visit.state();
  await visit.page.locator('#archive button').nth(1).click();
  await visit.page.waitForFunction((date) => document.querySelector('spider-game').state.date < date, date);
  await visit.win();
  await visit.page.getByRole('link', { name: 'Pick a day' }).click();
  assert.equal(await visit.button('Play again').count(), 0);
  assert.deepEqual(visit.errors, []);
});
