import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { strFromU8, unzipSync } from 'fflate';
import { jsmin } from 'jsmin';
import { createElement } from 'react';
import { renderToString as renderReact } from 'react-dom/server';
import { createSSRApp } from 'vue';
import { renderToString as renderVue } from 'vue/server-renderer';
import { DESKTOP, pageOf, SCRIPT, WINS } from '../support/pages.js';
import { gamePage, venue } from '../support/venue.js';

const ROOT = new URL('../../', import.meta.url);
const PLUGIN = unzipSync(readFileSync(new URL('dist/spider-solitaire-wordpress.zip', ROOT)));
const inPlugin = (path) => strFromU8(PLUGIN[`spider-solitaire/${path}`]);

function publishScript(name, body) {
  venue.server.pages.set(`/${name}.js`, { body });
  return `<script defer src="/${name}.js"></script>`;
}

const bundled = (name, contents) =>
  publishScript(
    name,
    buildSync({ stdin: { contents, resolveDir: ROOT.pathname }, bundle: true, write: false }).outputFiles[0]
      .text,
  );

test('the plugin’s scripts still win a game after JSMin has been over them', async () => {
  const scripts = ['languages/de', 'spider-solitaire'].map((name, index) =>
    publishScript(`jsmin-${index}`, jsmin(inPlugin(`${name}.min.js`))),
  );
  const visit = await venue.visit(
    venue.publish(pageOf('<spider-game lang="de" deal="1"></spider-game>', scripts.join(''))),
  );
  await visit.choose('Tipp');
  await visit.win();
  await visit.button('Noch ein Spiel').waitFor();
  assert.deepEqual(visit.errors, []);
});

test('the block’s words are in calls that WordPress’s tools for translators look for', () => {
  for (const text of ['Features', 'Practice and lessons'])
    assert.ok(inPlugin('editor.js').includes(`wp.i18n.__("${text}","spider-solitaire")`), text);
});

test('what React renders on a server saves nothing when told so, and is heard through a ref', async () => {
  const markup = renderReact(createElement('spider-game', { storageKey: 'none', deal: 1 }));
  const script = bundled(
    'hydrate',
    `import { createElement } from 'react'; import { hydrateRoot } from 'react-dom/client';
    const ref = (game) => { game?.addEventListener('spider-win', () => (window.won = true)); window.isHydrated = true; };
    hydrateRoot(document.querySelector('main'), createElement('spider-game', { storageKey: 'none', deal: 1, ref }));`,
  );
  const visit = await venue.visit(venue.publish(pageOf(`<main>${markup}</main>`, SCRIPT + script)));
  await visit.page.waitForFunction(() => window.isHydrated);
  await visit.play(WINS[1].moves);
  await visit.saved();
  assert.deepEqual(await visit.run(async () => [window.won, await indexedDB.databases()]), [true, []]);
});

test('a flag that Vue renders on a server as "false" is off', async () => {
  const app = createSSRApp({
    template: '<spider-game :paused="false" :links="false"></spider-game>',
    compilerOptions: { isCustomElement: () => true },
  });
  const markup = await renderVue(app);
  assert.match(markup, /paused="false"/);
  const visit = await venue.visit(`${venue.publish(pageOf(markup))}?suits=4`);
  await visit.choose('Stock');
  assert.deepEqual(await visit.run(({ state }) => [state.suits, state.moveCount]), [1, 1]);
  assert.equal(await visit.run((game) => Object.assign(game, { paused: true }).paused), true);
});

test('on a page with Lenis, the wheel scrolls a dialog and not the page', async () => {
  const script = bundled('lenis', "import Lenis from 'lenis'; new Lenis({ autoRaf: true });");
  const visit = await venue.visit(
    venue.publish(
      pageOf(
        '<spider-game style="height: 400px"></spider-game><div style="height: 300vh"></div>',
        SCRIPT + script,
      ),
    ),
  );
  await visit.choose('Menu', 'How to play');
  await visit.page.getByText('The rules').hover();
  await visit.page.mouse.wheel(0, 100);
  await visit.page.waitForFunction(
    () => document.querySelector('spider-game').shadowRoot.querySelector('.body').scrollTop,
  );
  assert.equal(await visit.run(() => scrollY), 0);
});

test('a daily-only page leads to no other game, and always to today’s', async () => {
  const other = await venue.visit(gamePage('deal="617"'));
  await other.play(['deal']);
  await other.saved();
  const url = gamePage('deal="daily" links without="new solver daily"');
  const today = '2027-01-14';
  const visit = await venue.visit(url, DESKTOP, other.page.context());
  for (const query of ['?suits=2', '?deal=617', '?suits=4&deal=617'])
    assert.equal((await (await visit.goto(url + query)).state()).date, today, query);
  await visit.goto(`${url}?deal=2020-01-01`);
  await visit.play(['deal']);
  await visit.choose('Menu');
  assert.deepEqual(
    [await visit.button('Practice').count(), await visit.button('Today’s deal').count()],
    [0, 1],
  );
  await visit.choose('Your games');
  await visit.settled();
  assert.deepEqual(await visit.page.locator('.game b').allInnerTexts(), ['Daily, Jan 1, 2020']);
  await visit.choose('Close', 'Undo');
  await visit.win();
  await visit.choose('Today’s deal');
  await visit.page.waitForFunction(
    (today) => document.querySelector('spider-game').state?.date === today,
    today,
  );
});

test('a shared link has the page’s own address and the game, and no tracking tags', async () => {
  for (const head of [
    '',
    '<script>document.write(`<link rel="canonical" href="${location.pathname}?p=7">`)</script>',
  ]) {
    const url = venue.publish(pageOf('<spider-game links deal="617"></spider-game>', SCRIPT + head));
    const visit = await venue.visit(`${url}?p=7&utm_source=mail&fbclid=abc${head && '&reader=12'}`);
    await visit.choose('Menu', 'More', 'Share');
    assert.equal(await visit.page.getByRole('textbox').inputValue(), `${url}?p=7&suits=1&deal=617`);
  }
});

test('a page’s navy link reads in the result, and its own message is seen after a win in the full window', async () => {
  const visit = await venue.visit(
    venue.publish(
      pageOf(
        `<style>a { color: navy }</style>
    <spider-game deal="1" style="width: 700px"><p slot="result"><a href="#">Crossword</a></p></spider-game>
    <script>addEventListener('spider-win', () => document.body.append('Well done'))</script>`,
        SCRIPT,
      ),
    ),
  );
  await visit.choose('Fill the window');
  await visit.play(WINS[1].moves);
  await visit.button('Fill the window').waitFor();
  assert.equal(
    await visit.run(
      (game) => getComputedStyle(game.shadowRoot.querySelector('.result slot')).backgroundColor,
    ),
    'rgb(251, 250, 246)',
  );
});

test('a card on its own gets an ink that reads on a dark face, when that is set later too', async () => {
  const visit = await venue.visit(
    venue.publish(pageOf('<spider-card rank="7" suit="spades"></spider-card><spider-game></spider-game>')),
  );
  await visit.faults();
  await visit.run(() => document.body.style.setProperty('--spider-card-face', '#222'));
  await visit.page.waitForFunction(
    () =>
      getComputedStyle(document.querySelector('spider-card').shadowRoot.firstChild).color ===
      'rgb(238, 240, 248)',
  );
});

test('the calendar is a grid, whose week starts on the player’s own day', async () => {
  for (const [locale, first] of [
    ['en-GB', 'M'],
    ['en-US', 'S'],
  ]) {
    const visit = await venue.visit(gamePage(''), { ...DESKTOP, locale });
    await visit.choose('Menu', 'Daily deals');
    assert.equal(await visit.page.getByRole('grid').locator('small').first().innerText(), first);
  }
});

test('a router’s change of address opens that deal, with no page load', async () => {
  const visit = await venue.visit(gamePage('links deal="1"'));
  await visit.run(() => history.pushState(null, '', '?deal=617'));
  await visit.page.waitForFunction(() => document.querySelector('spider-game').state?.deal === 617);
  assert.equal((await visit.state()).deal, 617);
});

test('a press on a card is the game’s, and one on the cloth reaches a slider around it', async () => {
  const visit = await venue.visit(gamePage('deal="1"'));
  await visit.run(() => {
    window.presses = 0;
    for (const type of ['pointerdown', 'mousedown'])
      document.body.addEventListener(type, () => window.presses++);
  });
  const heard = [];
  for (const { x, y } of [await visit.pointOf(0, 1), await visit.pointOf(0)]) {
    await visit.page.mouse.click(x, y);
    heard.push(await visit.run(() => window.presses > 0));
  }
  assert.deepEqual(heard, [false, true]);
});

test('every snippet that we give holds the game’s room before its script has come', async () => {
  const texts = [
    'README.md',
    'docs/embedding.md',
    'docs/wordpress.md',
    'docs/accounts.md',
    'dist/site/embed.html',
  ].map((path) => readFileSync(new URL(path, ROOT), 'utf8'));
  const blocks = texts.flatMap((text) => text.match(/```html.*?```|<pre.*?<\/pre>/gs));
  const tags = blocks.flatMap(
    (block) =>
      block
        .replaceAll('&lt;', '<')
        .replaceAll('&gt;', '>')
        .match(/<spider-game.*?>/gs) ?? [],
  );
  assert.ok(tags.length >= 10);
  const page = await venue.browser.newPage();
  await page.setContent(tags.map((tag) => `${tag}</spider-game>`).join(''));
  const heights = await page
    .locator('spider-game')
    .evaluateAll((games) => games.map((game) => game.offsetHeight));
  assert.deepEqual(
    heights,
    tags.map(() => 640),
  );
});

test('in Persian the calendar’s days are named as they are numbered', async () => {
  const visit = await venue.visit(gamePage('lang="fa" deal="daily"'));
  await visit.run((game) => game.constructor.addMessages('fa', { hint: 'راهنما' }));
  await visit.choose('Menu', 'Daily deals');
  const first = visit.page.getByRole('grid').getByRole('button').first();
  assert.match(await first.textContent(), /۱ ژانویهٔ? ۲۰۲۷/);
});
