import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { dragOpeningMove, settled, stateOf } from '../package/play.js';
import { newPage, openWithoutScript, PLUGIN_FILES, publish, screenshot, site, useBlog } from './blog.js';
import { BLOCK, canvasOf, editorFrame, publishFromEditor, startPost } from './editor.js';
import { gameBlock } from './markup.js';

const LOGO = fileURLToPath(new URL('../../demo/icons/icon-192.png', import.meta.url));

const optionsOf = (game) =>
  game.evaluate((element) => {
    const options = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
    delete options.style;
    for (const name of element.style) {
      if (/^(height|--spider-)/.test(name))
        options[name.replace('--spider-', '')] = element.style.getPropertyValue(name);
    }
    return options;
  });

async function playAndReload(page) {
  const game = page.locator('spider-game');
  await dragOpeningMove(game);
  const played = await stateOf(game);
  await game.evaluate((element) => element.saved);
  await page.reload();
  await page.waitForFunction(() => document.querySelector('spider-game').state?.moveCount === 1);
  assert.deepEqual({ ...(await stateOf(game)), time: played.time }, played);
  await settled(game);
}

describe('the WordPress plugin', { timeout: 900_000 }, () => {
  useBlog();

  it('gives the script an address that follows its bytes', async () => {
    const { page } = await newPage();
    await page.goto(publish('[spider_game]'));
    const address = await page.locator(`script[src*="${PLUGIN_FILES}"]`).getAttribute('src');
    const bytes = await (await page.request.get(address)).body();
    const digest = createHash('sha256').update(bytes).digest('hex');
    assert.equal(new URL(address).searchParams.get('ver'), digest.slice(0, 12));
  });

  it('lets an author publish the block, and a visitor play it and come back', async () => {
    const editor = await newPage('author');
    await startPost(editor.page, 'A game for the weekend');
    await editor.page.keyboard.type('/spider');
    await editor.page.getByRole('option', { name: 'Spider Solitaire' }).click();
    const block = canvasOf(editor.page).locator(BLOCK);
    const sidebar = editor.page.getByRole('region', { name: 'Editor settings' });
    await sidebar.getByLabel('Suits').selectOption('Two suits');
    await sidebar.getByLabel('Deal').fill('tomorrow');
    await sidebar.getByText('This will be ignored.').waitFor();
    await sidebar.getByLabel('Deal').fill(' #617');
    await sidebar.getByLabel('Theme').selectOption('Dark');
    await sidebar.getByLabel('Height').fill('540');
    await sidebar.getByLabel('Storage key').fill('weekend');
    await block.getByText('Two suits · Deal 617').waitFor();
    await block.click();
    await editor.page.getByRole('button', { name: 'Align', exact: true }).click();
    await editor.page.getByRole('menuitemradio', { name: 'Wide width' }).click();
    assert.equal((await block.boundingBox()).height, 540);
    await screenshot(editor.page, 'editor');
    const address = await publishFromEditor(editor.page);
    assert.deepEqual(editor.files, ['editor.js']);

    const { page, files } = await newPage();
    await page.goto(address);
    const game = page.locator('.alignwide > spider-game');
    const options = { suits: '2', deal: '617', theme: 'dark', 'storage-key': 'weekend', height: '540px' };
    assert.deepEqual(await optionsOf(game), options);
    assert.deepEqual(files, ['spider-solitaire.min.js']);
    const { width } = await game.boundingBox();
    assert.ok(width > 1100, `a wide game has ${width} px`);
    await playAndReload(page);
    await screenshot(page, 'block');
  });

  it('lets an author brand a daily, with a logo from the media library', async () => {
    const { page } = await newPage('author');
    await startPost(page, 'Our daily');
    await page.keyboard.type('/spider');
    await page.getByRole('option', { name: 'Spider Solitaire' }).click();
    const sidebar = page.getByRole('region', { name: 'Editor settings' });
    await sidebar.getByLabel('Grade').selectOption('Tough');
    await sidebar.getByRole('button', { name: 'Features' }).click();
    await sidebar.getByLabel('Solver').uncheck();
    await sidebar.getByRole('button', { name: 'Brand' }).click();
    await sidebar.getByLabel('No spiders or webs').check();
    await sidebar.getByLabel('Card corners').fill('3');
    await sidebar.getByRole('button', { name: 'Choose a logo' }).click();
    await page.locator('.moxie-shim input').setInputFiles(LOGO);
    await page.locator('.media-button-select:enabled').click();
    await sidebar.getByRole('button', { name: 'Remove it' }).waitFor();
    await screenshot(page, 'editor-brand');
    const address = await publishFromEditor(page);

    const visitor = await newPage();
    const loaded = visitor.page.waitForResponse(/icon-192\.png/);
    await visitor.page.goto(address);
    const { logo, ...options } = await optionsOf(visitor.page.locator('spider-game'));
    assert.deepEqual(options, {
      suits: '1',
      grade: 'tough',
      without: 'solver',
      ornament: 'none',
      'card-radius': '3px',
    });
    assert.equal(logo, `url(${(await loaded).url()})`);
    assert.equal((await loaded).status(), 200);
  });

  it('draws the preview inside the frame of the editor', async () => {
    const { page } = await newPage('author');
    await startPost(page, 'On a tablet');
    await page.keyboard.type('/spider');
    await page.getByRole('option', { name: 'Spider Solitaire' }).click();
    // WordPress 6.1 puts the post in a frame only for its tablet and phone views.
    await page.getByRole('button', { name: /^(Preview|View)$/ }).click();
    await page.getByRole('menu').getByText('Tablet', { exact: true }).click();
    const block = editorFrame(page).locator(BLOCK);
    await block.getByText('One suit · Random deal').waitFor();
    const faces = block.locator('.face');
    assert.equal(await faces.count(), 10);
    const { width, height } = await faces.first().boundingBox();
    assert.ok(width > 30 && height > width, `a card is ${width} by ${height}`);
    await screenshot(page, 'editor-frame');
  });

  it('lets an author type the shortcode, and a visitor play it and come back', async () => {
    const editor = await newPage('author');
    await startPost(editor.page, 'Four suits');
    await editor.page.keyboard.type('[spider_game suits="4" deal="617"]');
    const address = await publishFromEditor(editor.page);

    const { page } = await newPage();
    await page.goto(address);
    assert.deepEqual(await optionsOf(page.locator('spider-game')), { suits: '4', deal: '617' });
    await playAndReload(page);
    await screenshot(page, 'shortcode');
  });

  it('loads nothing on a page without the game', async () => {
    const { page, files } = await newPage();
    await page.goto(publish('Type [[spider_game]] to add a game.'));
    await page.getByText('Type [spider_game] to add a game.').waitFor();
    assert.deepEqual(files, []);
  });

  it('reads options as people type them, and drops the rest', async () => {
    const cases = [
      ['[spider_game]', {}],
      ['[spider_game SUITS=" 2 " Theme=DARK deal=Daily]', { suits: '2', theme: 'dark', deal: 'daily' }],
      [
        '[spider_game suits=“4” deal=‘617’ storage-key=“my game”]',
        { suits: '4', deal: '617', 'storage-key': 'my game' },
      ],
      ['[spider_game suits=&#8221;2&#8243;&nbsp; theme=&quot;light&quot;]', { suits: '2', theme: 'light' }],
      ['[spider_game suits = 2 theme = “dark”]', { suits: '2', theme: 'dark' }],
      ['[spider_game height=600 storage_key=Büro]', { height: '600px', 'storage-key': 'Büro' }],
      [
        '[spider_game height=80 VH deal="#1,000" storageKey=a]',
        { height: '80vh', deal: '1000', 'storage-key': 'a' },
      ],
      ['[spider_game deal=MS617.]', { deal: '617' }],
      ['[spider_game deal=2027/1/14 grade=Tough]', { deal: '2027-01-14', grade: 'tough' }],
      ['[spider_game deal="14 Jan 2027"]', { deal: '2027-01-14' }],
      [
        '[spider_game deal=14.01.2027 without=“Solver, new hnit”]',
        { deal: '2027-01-14', without: 'new solver' },
      ],
      ['[spider_game deal=02/03/2027 grade=easy without=cards]', {}],
      ['[spider_game deal=2027-02-30]', {}],
      ['[spider_game card-face="offwhite" text=#12345 accent="Dark Red"]', { accent: 'darkred' }],
      ['[spider_game deal="daily" links]', { deal: 'daily', links: '' }],
      ['[spider_game links=no font="a&#93;b"]', {}],
      [
        `[spider_game table="linear-gradient(#0b5a75, rgb(10 47 79 / 90%))" card_back=14304d gap=8 motion=0.2s font="'Source Sans 3', serif"]`,
        {
          table: 'linear-gradient(#0b5a75, rgb(10 47 79 / 90%))',
          'card-back': '#14304d',
          gap: '8px',
          motion: '0.2s',
          font: "'Source Sans 3', serif",
        },
      ],
      [
        '[spider_game logo="/a);top:(b.png" ornament=NONE]',
        { logo: 'url(/a%29%3Btop:%28b.png)', ornament: 'none' },
      ],
      ['[spider_game table="url(/a.png)" text="red;top:0" accent="rgb(0" font="a;b" logo=javascript:1]', {}],
      ['[spider_game suits=2, deal=2147483647]', { suits: '2', deal: '2147483647' }],
      ['[spider_game suits=3 deal=0 theme=pink height=100%]', {}],
      ['[spider_game deal=2147483648 height=0 onclick="alert(1)"]', {}],
      [
        `[spider_game height="1px;position:fixed" storage-key='a" onclick="b']`,
        { 'storage-key': 'a onclickb' },
      ],
      [
        gameBlock({ theme: '"><b>', deal: ['7'], storageKey: '[spider_game]' }),
        { 'storage-key': 'spider_game' },
      ],
    ];
    const { page } = await newPage();
    await openWithoutScript(page, publish(cases.map(([typed]) => typed).join('\n\n')));
    const games = page.locator('spider-game');
    assert.equal(await games.count(), cases.length);
    for (const [index, [typed, options]] of cases.entries()) {
      assert.deepEqual(await optionsOf(games.nth(index)), { suits: '1', ...options }, typed);
    }
    assert.equal(await page.getByRole('note').count(), 0);
    assert.equal(await page.locator(`script[src*="${PLUGIN_FILES}"]`).count(), 1);
  });

  it('tells the author what it ignored', async () => {
    const { page } = await newPage('author');
    await page.goto(publish('[spider_game suits=3 colour="&lt;b&gt;red"]'));
    assert.match(await page.getByRole('note').textContent(), /ignored suits=3, colour=<b>red\./);
  });

  it('holds the place of the game until the script runs', async () => {
    const address = publish(
      '[spider_game]\n\n[spider_game align=full]\n\n[spider_game height=400]\n\nThe end.',
    );
    const { page } = await newPage();
    const boxes = async () =>
      Promise.all((await page.locator('spider-game').all()).map((game) => game.boundingBox()));
    for (const width of [1280, 375]) {
      await page.setViewportSize({ width, height: 900 });
      await openWithoutScript(page, address);
      const held = await boxes();
      assert.equal(held[1].width, width);
      await page.reload();
      await page.locator('spider-game').last().locator('spider-column spider-card').first().waitFor();
      assert.deepEqual(await boxes(), held);
    }
  });

  it("speaks the site's language, or else English", async (test) => {
    // Straight into the table, because update_option refuses a language whose pack is not installed.
    const setLocale = (locale) =>
      site.php(
        `$wpdb->replace($wpdb->options, ['option_name' => 'WPLANG', 'option_value' => $argv[1]]);`,
        locale,
      );
    test.after(() => setLocale(''));
    const address = publish('[spider_game]');
    for (const [locale, languageFiles, menu] of [
      ['de_DE_formal', ['languages/de.min.js'], 'Menü'],
      ['pt_BR', ['languages/pt.min.js'], 'Desfazer'],
      ['fi', [], 'Undo'],
    ]) {
      setLocale(locale);
      const { page, files } = await newPage();
      await page.goto(address);
      await page.locator('spider-game').getByRole('button', { name: menu }).waitFor();
      assert.deepEqual(files.sort(), [...languageFiles, 'spider-solitaire.min.js']);
    }
  });

  it("plays the documented paste-in form from an administrator, and loses an author's", async () => {
    const guide = readFileSync(new URL('../../docs/wordpress.md', import.meta.url), 'utf8');
    const form = /```html\n(.*?)```/s
      .exec(guide)[1]
      .replace('/files/spider-solitaire.classic.js', `/wp-content${PLUGIN_FILES}spider-solitaire.min.js`);
    const content = `<!-- wp:html -->${form}<!-- /wp:html -->`;
    const { page } = await newPage();
    await page.goto(publish(content, 'admin'));
    await settled(page.locator('spider-game'));
    await page.goto(publish(content, 'author'));
    assert.equal(await page.locator('spider-game').count(), 0);
  });
});
