import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Visit } from '../support/pages.js';
import { DIST } from '../support/server.js';
import { buildRelease, startHost, stateOf, until, useBrowser, visit } from '../support/site.js';

const site = await buildRelease();
const PLAIN =
  '<script defer src="spider-solitaire.classic.js"></script>\n<spider-game style="display: block; height: min(640px, 90svh)"></spider-game>';

/** What is drawn, as far as a theme decides it. */
const lookOf = (page) =>
  page.evaluate(async () => {
    // The game hears of a change of colours in the next frame.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const root = document.querySelector('spider-game').shadowRoot;
    const paint = (card) => getComputedStyle(root.querySelector(card).shadowRoot.firstElementChild);
    const table = getComputedStyle(root.querySelector('[part~=table]'));
    const face = paint('[part~=column] [rank]');
    return {
      cloth: table.backgroundColor,
      text: table.color,
      font: table.fontFamily,
      face: face.backgroundColor,
      corners: face.borderRadius,
      back: paint('[face-down]').background,
    };
  });

describe('the code that the site offers', () => {
  const newPage = useBrowser();

  async function open(t, name) {
    const page = await newPage(t, { permissions: ['clipboard-read', 'clipboard-write'] });
    const host = await startHost(t);
    const url = host.upload(site);
    await visit(page, url + name);
    async function copy(label) {
      const snippet = page.locator('.snippet', {
        has: page.getByRole('button', { name: label, exact: true }),
      });
      await snippet.getByRole('button').click();
      await snippet.getByText('Copied').waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    }
    async function pasteIntoBlankPage(code) {
      host.pages.set('/games/spider/downloads/mine.html', { body: `<!doctype html>${code}` });
      await visit(page, `${url}downloads/mine.html`);
    }
    return { page, copy, pasteIntoBlankPage };
  }

  it('counts games, holds one for an advert, keeps a record and checks a win, as the guide has it', async (t) => {
    const { page, copy, pasteIntoBlankPage } = await open(t, 'embed.html');
    const code = {};
    for (const name of [
      'analytics',
      'advert',
      'accounts script',
      'archive',
      'updated tag',
      'page’s side of the leaderboard',
      'server’s side of the leaderboard',
    ])
      code[name.split(' ')[0]] = await copy(`Copy the ${name}`);
    const sent = [];
    await page.route(/\/(record|leaderboard)/, (route) => {
      sent.push([route.request().url(), route.request().postData()]);
      return route.fulfill(route.request().postData() ? { status: 204 } : { json: { entries: {}, last: 0 } });
    });
    await pasteIntoBlankPage(`${code.updated.replace('<spider-game', '$& player="7"')}<script type="module">
      window.counted = [];
      const [token, isSubscriber, showOffer] = ['secret', false, () => (window.isOffered = true)];
      const track = (name) => counted.push(name);
      const showAdvert = () => new Promise((resolve) => (window.endAdvert = resolve));
      ${[code.analytics, code.advert, code.archive, code.accounts, code['page’s']].join('\n')}</script>`);
    await page.getByRole('button', { name: 'New' }).click();
    await page.getByRole('button', { name: 'Today’s deal' }).click();
    assert.equal((await stateOf(page)).date, null);
    await page.evaluate(() => window.endAdvert());
    await until(page, () => document.querySelector('spider-game').state?.date);
    const stored = page.waitForRequest((request) => /win\\":/.test(request.postData()));
    await new Visit(page).win();
    await stored;
    assert.equal(await page.evaluate(() => window.counted.at(-1)), 'spider_win');
    await new Visit(page).choose('Daily deals', 'Previous month');
    await page.getByRole('grid').getByRole('button').first().click();
    assert.deepEqual(
      [await page.evaluate(() => window.isOffered), (await stateOf(page)).status],
      [true, 'won'],
    );

    const engine = pathToFileURL(join(DIST, 'site/downloads/engine.js'));
    const { scoreOf } = await import(
      `data:text/javascript,${encodeURIComponent(code['server’s'].replace('./engine.js', engine))}`
    );
    const { date, score } = await stateOf(page);
    const [, text] = sent.find(([url]) => url.includes('leaderboard'));
    t.mock.method(Date, 'now', () => Date.parse(`${date}T12:00Z`));
    assert.deepEqual([scoreOf(text, date), scoreOf(text, '2020-01-01')], [score, undefined]);
    t.mock.method(Date, 'now', () => Date.parse(date) - 86_400_000);
    assert.equal(scoreOf(text, date), undefined);
  });

  it('takes any font as text, and says when a logo does not load or a link has left it out', async (t) => {
    const { page, copy } = await open(t, 'themes.html');
    await page.getByRole('radio', { name: 'WordPress' }).check();
    await page.fill('#spider-font', '"Curlz MT", "a]<b>"');
    assert.equal(await copy('Copy'), `[spider_game font="'Curlz MT', 'a&#93;&#60;b&#62;'"]`);
    await page.fill('#spider-logo', '/no-such-logo.png');
    await page.getByText('That picture does not load').waitFor();
    await page.waitForURL(/logo=/);
    const other = await page.context().newPage();
    await visit(other, page.url());
    await other.getByText('Enter it again').waitFor();
  });

  it('previews an article’s game at the size that an article gives it', async (t) => {
    const { page, pasteIntoBlankPage } = await open(t, 'themes.html');
    const size = () => page.locator('spider-game').evaluate((game) => [game.offsetWidth, game.offsetHeight]);
    await page.getByRole('radio', { name: 'Article' }).check();
    const previewed = await size();
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.fill('#spider-table', '#777');
    await page.fill('#spider-text', '#888');
    await until(page, () => {
      const [game, warning] = ['spider-game', '#warning'].map((name) =>
        document.querySelector(name).getBoundingClientRect(),
      );
      return warning.height > 0 && game.bottom <= warning.top + 1 && warning.bottom <= innerHeight;
    });
    await pasteIntoBlankPage(`<div style="width: 650px">${PLAIN}</div>`);
    assert.deepEqual(previewed, await size());
  });

  it('gives a blank page the look that was made in the builder', async (t) => {
    const { page, copy, pasteIntoBlankPage } = await open(t, 'themes.html');
    await page.getByRole('radio', { name: 'Dark' }).check();
    await page.getByLabel('Cloth colour').fill('#402030');
    await page.getByLabel('Corners slider').fill('12');
    await page.fill('#spider-card-back', 'linear-gradient(teal, navy)');
    await page.fill('#spider-font', '"Times New Roman", serif');
    const look = await lookOf(page);
    assert.equal(look.cloth, 'rgb(64, 32, 48)');
    assert.equal(look.corners, '12px');
    assert.match(look.back, /linear-gradient/);
    assert.match(look.font, /Times/);

    const code = await copy('Copy');
    assert.equal(code.match(/--spider-/g).length, 4);
    await pasteIntoBlankPage(code);
    assert.deepEqual(await lookOf(page), look);
  });

  it('can set every property, and holds only usable changes', async (t) => {
    const { page } = await open(t, 'themes.html');
    const script = await readFile(join(DIST, 'spider-solitaire.js'), 'utf8');
    const boxes = await page
      .locator('.field [id^=spider-][type=text]')
      .evaluateAll((all) => all.map(({ id }) => id));
    assert.deepEqual(
      new Set(boxes),
      new Set([...script.match(/(?<=var\(\s*--)spider-[a-z][a-z-]+/g), 'spider-dialog']),
    );

    const look = await lookOf(page);
    for (const value of ['greenish', 'rgb(1 2 3', 'red; color: blue']) {
      await page.fill('#spider-table', value);
      await page.keyboard.press('Tab');
      assert.match(await page.textContent('#spider-table-problem'), /left out/);
      assert.equal(await page.textContent('#code'), PLAIN);
    }
    await page.getByRole('button', { name: 'Neon' }).click();
    assert.notDeepEqual(await lookOf(page), look);
    assert.equal(await page.textContent('#spider-table-problem'), '');
    await page.getByRole('button', { name: 'Start again' }).click();
    assert.deepEqual(await lookOf(page), look);
    assert.equal(await page.textContent('#code'), PLAIN);
  });

  it('comes with a warning while its colours are hard to read', async (t) => {
    const { page } = await open(t, 'themes.html');
    const choices = await page.locator('.chip').all();
    assert.ok(choices.length > 4, `${choices.length} ready-made looks`);
    for (const choice of choices) {
      await choice.dispatchEvent('click');
      assert.equal(await page.textContent('#warning'), '', await choice.textContent());
    }
    await page.getByRole('button', { name: 'Start again' }).click();
    await page.fill('#spider-table', '#fff4e0');
    assert.equal(await page.textContent('#warning'), '');
    await page.fill('#spider-text', 'white');
    assert.match(await page.textContent('#warning'), /text on the cloth\./);
    await page.fill('#spider-table', '');
    assert.match(await page.textContent('#warning'), /text on the cloth \(if the player picks light\)/);
  });

  it('takes values as people type them, and shows what a gap does to a phone', async (t) => {
    const { page } = await open(t, 'themes.html');
    for (const [name, typed, meant] of [
      ['table', '003366', '#003366'],
      ['accent', ' Gold; ', 'Gold'],
      ['card-radius', '8', '8px'],
      ['motion', '150 ms', '150ms'],
      ['font', 'Source Sans 3, sans-serif', '"Source Sans 3", sans-serif'],
      ['gap', '16', '16px'],
    ]) {
      await page.fill(`#spider-${name}`, typed);
      assert.ok((await page.textContent('#code')).includes(`--spider-${name}: ${meant};`), typed);
    }
    assert.match(await page.textContent('#warning'), /phone.* 24 px wide/);
    await page.getByRole('radio', { name: 'Phone' }).check();
    assert.equal((await page.locator('spider-game').boundingBox()).width, 390);
  });

  it('is kept in the address, through a reload and Back, but a link can load no picture', async (t) => {
    const { page } = await open(t, 'themes.html');
    await page.getByRole('button', { name: 'Neon' }).click();
    await page.fill('#spider-card-back', 'url(icons/icon.svg)');
    await page.waitForURL(/icon\.svg/);
    const address = page.url();
    const code = await page.textContent('#code');
    await page.reload();
    assert.equal(await page.textContent('#code'), code);
    await page.getByRole('link', { name: 'The guide' }).click();
    await page.goBack();
    assert.equal(await page.textContent('#code'), code);

    const other = await newPage(t);
    await visit(other, address);
    assert.equal(await other.textContent('#code'), code.replace(/ *--spider-card-back.*\n/, ''));
  });

  it('gives a blank page the game that the guide shows', async (t) => {
    const { page, copy, pasteIntoBlankPage } = await open(t, 'embed.html');
    const { cloth, back } = await lookOf(page);
    await pasteIntoBlankPage((await copy('Copy the two lines')) + (await copy('Copy the colours')));
    const pasted = await lookOf(page);
    assert.deepEqual(pasted.cloth, cloth);
    assert.deepEqual(pasted.back, back);
  });
});
