import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { buildRelease, startHost, stateOf, until, useBrowser, visit } from '../support/site.js';

const SITE_URL = 'https://example.com/games/spider';
const [plain, addressed] = await Promise.all([buildRelease(), buildRelease('', { siteUrl: SITE_URL })]);

const textsOf = (site) =>
  [...site].filter(([name]) => name.endsWith('.html')).map(([name, file]) => [name, String(file)]);
const playPagesOf = (site) => textsOf(site).filter(([, text]) => text.includes('first-screen'));
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

describe('what a search engine reads', () => {
  it('is a title, a description and questions of its own for each page to play on', () => {
    const pages = playPagesOf(plain);
    assert.equal(pages.length, 1 + 4 * 6);
    for (const pattern of [/<title>(.*?)</g, /name="description"\s+content="(.*?)"/g, /<summary>(.*?)</g])
      assert.equal(
        new Set(pages.map(([, text]) => String(all(text, pattern)))).size,
        pages.length,
        String(pattern),
      );
    for (const [name, text] of pages) {
      const [game, { mainEntity }] = JSON.parse(all(text, /ld\+json">(.*?)<\/script/g)[0])['@graph'];
      assert.equal(game.inLanguage, /-(..)\.html/.exec(name)?.[1] ?? 'en');
      assert.equal(mainEntity.length, all(text, /<summary>(.)/g).length);
      assert.doesNotMatch(text, /undefined|\{\{/, name);
    }
  });

  it('is reached from the home page by plain links, none of them broken', () => {
    const reached = new Set(['index.html']);
    for (const name of reached) {
      assert.ok(plain.has(name), name);
      if (!name.endsWith('.html')) continue;
      for (const link of all(String(plain.get(name)), /<a[^>]*\shref="([^"#?]+)/g))
        reached.add(link === './' ? 'index.html' : link);
    }
    assert.deepEqual(
      playPagesOf(plain).filter(([name]) => !reached.has(name)),
      [],
    );
    assert.ok(reached.has('strategy.html'));
  });

  it('has full addresses only with SITE_URL: canonical links, alternates that answer each other, and a sitemap', () => {
    assert.equal(plain.has('sitemap.xml') || String(plain.get('daily.html')).includes('canonical'), false);
    const canonicals = textsOf(addressed).flatMap(([, text]) => all(text, /rel="canonical" href="(.*?)"/g));
    assert.deepEqual(all(String(addressed.get('sitemap.xml')), /<loc>(.*?)</g).sort(), canonicals.sort());
    assert.ok(canonicals.includes(`${SITE_URL}/`) && !canonicals.join().match(/404|frame|rules-/));
    const alternatesOf = (url) =>
      all(String(addressed.get(url.split('/').pop())), /rel="alternate" \S+ href="(.*?)"/g);
    const alternates = alternatesOf('two-suits-fr.html');
    assert.equal(new Set(alternates).size, 6);
    for (const other of alternates) assert.deepEqual(alternatesOf(other), alternates);
    assert.match(String(addressed.get('404.html')), /<base href="\/games\/spider\/"/);
  });

  it('is not built for an address that is none', () =>
    assert.rejects(buildRelease('', { siteUrl: 'example.com/spider' }), /SITE_URL must be an address/));
});

describe('a visitor', () => {
  const newPage = useBrowser();
  const isShown = (page) => until(page, () => !document.querySelector('.steering'));

  it('has one game on every page, which waits while another level is tried', async (t) => {
    const [page, url] = [await newPage(t), (await startHost(t)).upload(plain)];
    const stateOn = async (name) => {
      await page.evaluate(() => document.querySelector('spider-game')?.saved);
      await visit(page, url + name);
      await isShown(page);
      return stateOf(page);
    };
    assert.equal((await stateOn('two-suits.html')).suits, 2);
    await page.keyboard.press('Space');
    const own = await stateOf(page);
    assert.equal(own.moveCount, 1);
    for (const name of ['', 'two-suits-de.html']) assert.deepEqual(await stateOn(name), own);
    await page.getByRole('button', { name: 'Menü' }).waitFor();

    assert.equal((await stateOn('four-suits.html')).suits, 4);
    await page.getByRole('button', { name: 'Back to my game' }).waitFor();
    await page.keyboard.press('Space');
    assert.ok((await stateOn('daily.html')).date);
    assert.deepEqual(await stateOn(''), own);
    const { 2: twoSuits, 4: fourSuits } = await page.evaluate(() =>
      document.querySelector('spider-game').getStatistics(),
    );
    assert.deepEqual([twoSuits.lost, fourSuits.played], [0, 1]);
  });

  it('keeps a level that was chosen on another level’s page, through a reload', async (t) => {
    const page = await newPage(t);
    await visit(page, `${(await startHost(t)).upload(plain)}two-suits.html`);
    await isShown(page);
    await page.evaluate(async () => {
      const game = document.querySelector('spider-game');
      await game.newGame({ suits: 4 });
      game.dealStock();
      await game.saved;
    });
    const own = await stateOf(page);
    await page.reload();
    await until(page, () => !!document.querySelector('spider-game').state);
    await isShown(page);
    assert.deepEqual(await stateOf(page), own);
  });

  it('is led from an old address of the rules to a page with the game', async (t) => {
    const page = await newPage(t);
    await page.goto(`${(await startHost(t)).upload(plain)}rules-de.html`, { waitUntil: 'commit' });
    await page.getByRole('heading', { name: 'Die Regeln' }).waitFor();
    await page.getByText('maschinelle Übersetzung').waitFor({ state: 'attached' });
  });

  it('gets snippets with full addresses from a site that knows its own', async (t) => {
    const page = await newPage(t);
    await visit(page, `${(await startHost(t)).upload(addressed)}themes.html`);
    assert.ok(
      (await page.textContent('#code')).includes(`src="${SITE_URL}/downloads/spider-solitaire.classic.js"`),
    );
    await page.getByRole('radio', { name: 'Iframe' }).check();
    assert.ok((await page.textContent('#code')).includes(`src="${SITE_URL}/frame.html`));
  });
});
