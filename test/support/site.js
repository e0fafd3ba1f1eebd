import { appendFile, cp, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative, sep } from 'node:path';
import { after, before } from 'node:test';
import { buildSite } from '../../demo/build-site.js';
import { launchOnTestDate } from './pages.js';
import { DIST, serve } from './server.js';

export const PAGES = [
  'index.html',
  'two-suits.html',
  'daily-ja.html',
  'themes.html',
  'embed.html',
  'puzzles.html',
];

/** A strict policy, and the longest HTTP caching. */
const HEADERS = {
  'content-security-policy': "default-src 'self'",
  'cache-control': 'max-age=31536000',
};

export async function temporaryFolder(use) {
  const folder = await mkdtemp(join(tmpdir(), 'spider-site-'));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** The site's files by path. A named release has a game that sets `window.release` to its name. */
export const buildRelease = (name, { siteUrl = '' } = {}) =>
  temporaryFolder(async (folder) => {
    const dist = join(folder, 'dist');
    const site = join(folder, 'site');
    await cp(DIST, dist, { recursive: true, filter: (path) => path !== join(DIST, 'site') });
    if (name) await appendFile(join(dist, 'spider-solitaire.js'), `;window.release = '${name}';`);
    await buildSite(site, dist, siteUrl);
    const files = new Map();
    for (const entry of await readdir(site, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath ?? entry.path, entry.name);
      if (entry.isFile()) files.set(relative(site, path).replaceAll(sep, '/'), await readFile(path));
    }
    return files;
  });

/** A host for one test. `upload` replaces all that is under a path, and returns its address. */
export async function startHost(test) {
  const server = await serve(join(tmpdir(), 'spider-site-no-such-folder'));
  test.after(server.stop);
  function upload(files, folder = '/games/spider/') {
    for (const path of server.pages.keys()) if (path.startsWith(folder)) server.pages.delete(path);
    for (const [path, body] of files) server.pages.set(folder + path, { body, headers: HEADERS });
    return server.origin + folder;
  }
  return { ...server, upload };
}

/** One browser for a file of tests. Returns the call that opens a page in a fresh profile. */
export function useBrowser() {
  let browser;
  before(async () => (browser = await launchOnTestDate()));
  after(() => browser.close());
  return async (test, options) => {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
    test.after(() => context.close());
    return context.newPage();
  };
}

/** Waits until a function, which may be async, is true in the page. */
export async function until(page, condition, argument) {
  const deadline = Date.now() + 30_000;
  while (!(await page.evaluate(condition, argument))) {
    if (Date.now() > deadline) throw new Error(`Never true: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** Without the time, which goes on while a test looks. */
export const stateOf = (page) =>
  page.evaluate(() => ({ ...document.querySelector('spider-game').state, time: undefined }));

export async function visit(page, url) {
  await page.goto(url);
  await until(page, () => !!document.querySelector('spider-game').state);
}

export const whenStored = (page) =>
  until(page, async () => (await navigator.serviceWorker.getRegistration())?.active?.state === 'activated');
