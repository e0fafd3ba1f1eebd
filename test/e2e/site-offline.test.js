import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { chromium } from 'playwright-core';
import { CHROMIUM_ARGS, findChromium } from '../support/chromium.js';
import {
  buildRelease,
  startHost,
  stateOf,
  temporaryFolder,
  until,
  useBrowser,
  visit,
  whenStored,
} from '../support/site.js';

const [first, second, third] = await Promise.all(
  ['first', 'second', 'third'].map((name) => buildRelease(name)),
);

const releaseOf = (page) => page.evaluate(() => window.release);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const emptyHttpCache = async (page) =>
  (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

/** Looks for a new release, as each visit does, and waits until it has taken over or failed. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    }
  });

/** A visit's own check may be under way and miss the upload, so this asks until the release is in. */
async function publish(page, host, release) {
  const before = await cacheNames(page);
  host.upload(release);
  const deadline = Date.now() + 60_000;
  do {
    assert.ok(Date.now() < deadline, 'The new release was never stored');
    await update(page);
  } while ((await cacheNames(page)).every((name) => before.includes(name)));
  await update(page);
}

describe('the site, once visited', { concurrency: 3, timeout: 180_000 }, () => {
  const newPage = useBrowser();

  async function firstVisit(t, options) {
    const page = await newPage(t, options);
    const host = await startHost(t);
    const url = host.upload(first);
    await visit(page, url);
    await whenStored(page);
    return { page, host, url };
  }

  it('works with the server stopped: every page, links and the browser’s language', async (t) => {
    const { page, host, url } = await firstVisit(t, { locale: 'de-AT' });
    assert.deepEqual(
      host.requests.filter((path) => path.includes('/downloads/')),
      [],
    );
    await host.stop();
    await emptyHttpCache(page);

    await visit(page, `${url}?suits=2&deal=617`);
    const { suits, deal } = await stateOf(page);
    assert.deepEqual({ suits, deal }, { suits: 2, deal: 617 });
    await page.getByRole('button', { name: 'Menü' }).waitFor();
    const loaded = await page.evaluate(() => [...document.scripts].map(({ src }) => src).join());
    assert.deepEqual(loaded.match(/(?<=assets\/)[a-z]{2}(?=-)/g), ['de']);
    assert.equal(await page.getAttribute('html', 'lang'), 'en');

    await visit(page, await page.getByText('Today’s four-suit deal').evaluate((link) => link.href));
    assert.equal((await stateOf(page)).suits, 4);
    await visit(page, `${url}daily-de.html`);
    await page.getByRole('button', { name: 'Menü' }).waitFor();
    for (const path of ['themes.html', 'embed', 'index.html#rules']) await visit(page, url + path);
  });

  it('plays on through a new release, which has the next visit', async (t) => {
    const { page, host, url } = await firstVisit(t);
    host.upload(second);
    await visit(page, url);
    await page.keyboard.press('Space');
    // The visit itself looks for the release.
    await until(page, async () => (await caches.keys()).length === 2);
    await update(page);
    await page.keyboard.press('Space');
    const state = await stateOf(page);
    assert.equal(state.dealsLeft, 3);
    assert.equal(await releaseOf(page), 'first');

    await host.stop();
    await emptyHttpCache(page);
    const oldScript = [...first.keys()].find((path) => path.startsWith('assets/spider-solitaire'));
    assert.ok(await page.evaluate(async (path) => (await fetch(path)).ok, oldScript));
    await visit(page, url);
    assert.equal(await releaseOf(page), 'second');
    assert.deepEqual(await stateOf(page), state);
  });

  it('is stored on a host that rewrites its pages', async (t) => {
    const rewritten = [...(await buildRelease('rewritten'))].map(([path, file]) => [
      path,
      path.endsWith('.html')
        ? String(file).replaceAll('.html"', '"').replace('</body>', '<!-- host --></body>')
        : file,
    ]);
    const [page, host] = [await newPage(t), await startHost(t)];
    const url = host.upload(rewritten);
    await visit(page, url);
    await whenStored(page);
    await host.stop();
    await visit(page, url);
    assert.equal(await page.evaluate(() => window.release), 'rewritten');
  });

  it('keeps its release until an upload is complete', async (t) => {
    const { page, host, url } = await firstVisit(t);
    const names = await cacheNames(page);
    const missing = undefined;
    const cutShort = second.get('themes.html').subarray(0, 999);
    const old = first.get('themes.html');
    for (const file of [missing, cutShort, old]) {
      host.upload(new Map([...second, ['themes.html', file]]));
      await update(page);
      assert.deepEqual(await cacheNames(page), names);
    }
    await visit(page, url);
    assert.equal(await releaseOf(page), 'first');

    await publish(page, host, second);
    await visit(page, url);
    assert.equal(await releaseOf(page), 'second');
  });

  it('clears out its old releases, and nothing else on the origin', async (t) => {
    const { page, host, url } = await firstVisit(t);
    await page.evaluate(async () =>
      (await caches.open('another app')).put('index.html', new Response('theirs')),
    );
    const otherUrl = host.upload(first, '/games/spider-too/');
    await visit(page, otherUrl);
    await whenStored(page);
    const [oldest, ...others] = await cacheNames(page);

    await visit(page, url);
    for (const release of [second, third]) await publish(page, host, release);
    const names = await cacheNames(page);
    assert.deepEqual(names.slice(0, -2), others, `only ${oldest} goes`);

    await host.stop();
    await emptyHttpCache(page);
    await visit(page, url);
    assert.equal(await releaseOf(page), 'third');
    await visit(page, otherUrl);
    assert.equal(await releaseOf(page), 'first');
  });

  it('stores itself again when something else has emptied the caches', async (t) => {
    const { page, url } = await firstVisit(t);
    const countFiles = async ([name]) =>
      (await caches.has(name)) && (await (await caches.open(name)).keys()).length;
    const names = await cacheNames(page);
    const count = await page.evaluate(countFiles, names);
    await page.evaluate(([name]) => caches.delete(name), names);
    await visit(page, url);
    await until(page, `(${countFiles})(${JSON.stringify(names)}).then((now) => now === ${count})`);
  });
});

// Chromium installs nothing in the private profiles that the other tests use.
it('Chromium would install the site', (t) =>
  temporaryFolder(async (profile) => {
    const context = await chromium.launchPersistentContext(profile, {
      executablePath: findChromium(),
      args: CHROMIUM_ARGS,
    });
    try {
      const [page] = context.pages();
      const url = (await startHost(t)).upload(first);
      await visit(page, url);
      const devtools = await context.newCDPSession(page);
      const { errors, manifest } = await devtools.send('Page.getAppManifest');
      assert.deepEqual(errors, []);
      assert.equal(manifest.id, url);
      assert.equal(manifest.startUrl, url);
      assert.equal(manifest.scope, url);
      assert.deepEqual(await devtools.send('Page.getInstallabilityErrors'), { installabilityErrors: [] });
    } finally {
      await context.close();
    }
  }));
