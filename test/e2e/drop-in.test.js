import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { DESKTOP, pageOf, SCRIPT, WINS } from '../support/pages.js';
import { DIST } from '../support/server.js';
import { gamePage, venue } from '../support/venue.js';

/** Just above today's size, so that growth is noticed. */
const MOST_GZIPPED_BYTES = 125_000;
const GAME = '<spider-game deal="1"></spider-game>';
const distUrl = (file) => pathToFileURL(join(DIST, file)).href;

test('the drop-in is within its size cap', (context) => {
  const { length } = gzipSync(readFileSync(join(DIST, 'spider-solitaire.js')));
  context.diagnostic(`${length} bytes gzipped`);
  assert.ok(length <= MOST_GZIPPED_BYTES, `${length} bytes gzipped`);
});

test('a server can import it, and a language', async () => {
  assert.deepEqual(Object.keys(await import(distUrl('spider-solitaire.js'))), [
    'SpiderCard',
    'SpiderColumn',
    'SpiderGame',
  ]);
  await import(distUrl('languages/de.js'));
});

test('under a strict policy, a whole game raises no violation, makes no request and adds no global', async () => {
  const policy =
    "default-src 'self'; worker-src 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'";
  const context = await venue.browser.newContext({ ...DESKTOP, reducedMotion: 'reduce' });
  await context.addInitScript(() => {
    window.violations = [];
    addEventListener(
      'securitypolicyviolation',
      (event) => window.violations.push(event.violatedDirective),
      true,
    );
    window.globalsBefore = [...Object.getOwnPropertyNames(window), 'globalsBefore'];
  });
  venue.server.requests.length = 0;
  const url = venue.publish(pageOf(GAME, SCRIPT), { 'content-security-policy': policy });
  const visit = await venue.visit(url, DESKTOP, context);
  assert.deepEqual(
    await visit.run(() =>
      Object.getOwnPropertyNames(window).filter((name) => !window.globalsBefore.includes(name)),
    ),
    [],
  );

  await visit.run((game) => Promise.all([game.hint(), game.solve()]));
  await visit.play(WINS[1].moves.slice(0, -1));
  await visit.page.emulateMedia({ reducedMotion: 'no-preference' });
  await visit.play(WINS[1].moves.slice(-1));
  await visit.page.emulateMedia({ reducedMotion: 'reduce' });
  const titles = await visit.run((game) => {
    const root = game.shadowRoot;
    const [menu, newGame] = root.querySelectorAll('[part=toolbar] button');
    const titleAfter = (button) => {
      button.click();
      return root.querySelector('dialog[open] h2')?.textContent;
    };
    const items = () => {
      root.querySelector('.review:not([hidden]) .close, [data-lead] .close')?.click();
      menu.click();
      root.querySelector('.item:last-child').click();
      return root.querySelectorAll('.item');
    };
    return [...[...items().keys()].map((index) => titleAfter(items()[index])), titleAfter(newGame)];
  });
  for (const title of ['Daily deals', 'Your games', 'Statistics', 'Settings', 'Backup', 'Keys', 'New game'])
    assert.ok(titles.includes(title), `${title} is not among ${titles}`);
  assert.equal((await visit.state()).status, 'won');
  assert.deepEqual(await visit.run(() => window.violations), []);
  assert.deepEqual(visit.errors, []);
  assert.deepEqual(
    venue.server.requests.filter((path) => path !== '/favicon.ico'),
    [new URL(url).pathname, '/spider-solitaire.js'],
  );
  assert.deepEqual(
    await visit.run(async () => [
      await navigator.serviceWorker.getRegistrations(),
      await indexedDB.databases(),
    ]),
    [[], [{ name: 'spider-solitaire', version: 1 }]],
  );
});

test('a second copy of the script does nothing', async () => {
  const scripts = `${SCRIPT}<script type="module" src="spider-solitaire.js?again"></script><script src="spider-solitaire.classic.js"></script>`;
  const visit = await venue.visit(venue.publish(pageOf(GAME, scripts)));
  await visit.button('Stock').click();
  assert.equal((await visit.state()).moveCount, 1);
  assert.deepEqual(visit.errors, []);
});

test('the classic script plays from a file, with no server', async (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'spider-'));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    join(folder, 'game.html'),
    pageOf(GAME, `<script src="${distUrl('spider-solitaire.classic.js')}"></script>`),
  );
  const visit = await venue.visit(pathToFileURL(join(folder, 'game.html')).href);
  await visit.button('Stock').click();
  assert.equal((await visit.state()).moveCount, 1);
  assert.deepEqual(visit.errors, []);
});

test('a language file works before or after the drop-in', async () => {
  const [game, german] = ['spider-solitaire.classic.js', 'languages/de.js'].map(
    (file) => `<script src="${file}"></script>`,
  );
  for (const scripts of [german + game, game + german]) {
    const visit = await venue.visit(venue.publish(pageOf(`<div lang="de-AT">${GAME}</div>${scripts}`, '')));
    assert.match(await visit.page.locator('[part=status]').innerText(), /Punkte/);
  }
});

test('mounting and removing it 100 times leaks nothing', async () => {
  const visit = await venue.visit(venue.publish(pageOf(GAME)));
  const cycle = (times) =>
    visit.run(async (_, times) => {
      window.games = [];
      for (let time = 0; time < times; time++) {
        const game = Object.assign(document.createElement('spider-game'), {
          hotkeys: 'page',
          storageKey: `${times} ${time}`,
        });
        document.body.append(game);
        await game.ready;
        game.dealStock();
        game.hint();
        game.solve();
        game.remove();
        window.games.push(new WeakRef(game));
      }
    }, times);
  const countAlive = async () => {
    await visit.saved();
    await visit.faults();
    for (let pass = 0; pass < 3; pass++) await visit.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await visit.send('Memory.getDOMCounters');
    return {
      nodes,
      jsEventListeners,
      games: await visit.run(() => window.games.filter((game) => game.deref()).length),
    };
  };
  // The first games draw the one shared copy of each card.
  await cycle(10);
  const before = await countAlive();
  await cycle(100);
  const after = await countAlive();
  assert.deepEqual(after, { ...before, games: 0 });
});

test('the shipped script still hears Android’s Back, whose name no typings hold', async () => {
  const visit = await venue.visit(gamePage(''));
  await visit.run(() => {
    window.CloseWatcher = class extends EventTarget {
      static last;
      destroy() {}
      constructor() {
        super();
        window.CloseWatcher.last = this;
      }
    };
  });
  await visit.choose('Menu');
  await visit.run(() => window.CloseWatcher.last.dispatchEvent(new Event('close')));
  assert.equal(await visit.page.getByRole('dialog').count(), 0);
});
