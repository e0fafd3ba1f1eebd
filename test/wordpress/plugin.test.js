import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { dragOpeningMove, settled, stateOf } from '../package/play.js';
import { launchChromium } from '../support/chromium.js';
import { DIST } from '../support/server.js';
import { PASSWORD, startWordPress } from './site.js';

const PLUGIN_FILES = '/plugins/spider-solitaire/';
const BLOCK = '[data-type="spider-solitaire/game"]';
/** Set to a folder to keep pictures of the editor and the posts. */
const { SCREENSHOTS } = process.env;

let site;
let browser;

const screenshot = (page, name) => SCREENSHOTS && page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });

/** A page in a fresh browser profile, which notes the plugin's files that it asks for. */
async function newPage(user) {
  const context = await browser.newContext({ baseURL: site.origin, viewport: { width: 1280, height: 900 } });
  context.setDefaultTimeout(60_000);
  await context.route(
    (url) => url.origin !== site.origin,
    (route) => route.abort(),
  );
  if (user)
    await context.request.post('/wp-login.php', { form: { log: user, pwd: PASSWORD }, maxRedirects: 0 });
  const page = await context.newPage();
  const files = [];
  page.on('request', (request) =>
    files.push(...new URL(request.url()).pathname.split(PLUGIN_FILES).slice(1)),
  );
  return { page, files };
}

/** Saves a post through the filters that apply to that user, and gives its address. */
const publish = (content, user = 'author') =>
  site.php(
    `wp_set_current_user(get_user_by('login', $argv[2])->ID);
    echo get_permalink(wp_insert_post(wp_slash(['post_content' => $argv[1], 'post_status' => 'publish'])));`,
    content,
    user,
  );

async function openEditor(page, title) {
  await page.goto('/wp-admin/post-new.php');
  await page.waitForFunction(() => window.wp?.data?.select('core/editor')?.getCurrentPostId());
  await page.evaluate(() =>
    window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
  );
  await page.getByRole('textbox', { name: 'Add title' }).fill(title);
  await page.keyboard.press('Enter');
}

async function publishFromEditor(page) {
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  const panel = page.getByRole('region', { name: 'Editor publish' });
  await panel.getByRole('button', { name: 'Publish', exact: true }).click();
  return panel.getByRole('link', { name: 'View Post' }).getAttribute('href');
}

const optionsOf = (game) =>
  game.evaluate((element) => {
    const options = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
    delete options.style;
    return element.style.height ? { ...options, height: element.style.height } : options;
  });

/** A second game on the same slot shows what has reached storage. */
const savedMoveCount = (game) =>
  game.evaluate(async (element) => {
    const reader = Object.assign(element.cloneNode(), { hidden: true });
    document.body.append(reader);
    await reader.ready;
    const { moveCount } = reader.state;
    reader.remove();
    return moveCount;
  });

async function playAndReload(page) {
  const game = page.locator('spider-game');
  await dragOpeningMove(game);
  const played = await stateOf(game);
  while ((await savedMoveCount(game)) !== played.moveCount);
  await page.reload();
  await page.waitForFunction(() => document.querySelector('spider-game').state?.moveCount === 1);
  assert.deepEqual(await stateOf(game), played);
  await settled(game);
}

describe('the WordPress plugin', { timeout: 900_000 }, () => {
  before(async () => {
    site = await startWordPress();
    browser = await launchChromium();
    const { page } = await newPage('admin');
    await page.goto('/wp-admin/plugin-install.php?tab=upload');
    await page.setInputFiles('#pluginzip', join(DIST, 'spider-solitaire-wordpress.zip'));
    await page.getByRole('button', { name: 'Install Now' }).click();
    await page.getByRole('link', { name: 'Activate Plugin' }).click();
    await page.getByText('Plugin activated.').waitFor();
  });

  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

  after(async () => {
    await browser?.close();
    await site?.stop();
  });

  it('lets an author publish the block, and a visitor play it and come back', async () => {
    const editor = await newPage('author');
    await openEditor(editor.page, 'A game for the weekend');
    await editor.page.keyboard.type('/spider');
    await editor.page.getByRole('option', { name: 'Spider Solitaire' }).click();
    const sidebar = editor.page.getByRole('region', { name: 'Editor settings' });
    await sidebar.getByLabel('Suits').selectOption('Two suits');
    await sidebar.getByLabel('Deal').fill('tomorrow');
    await sidebar.getByText('This will be ignored.').waitFor();
    await sidebar.getByLabel('Deal').fill(' #617');
    await sidebar.getByLabel('Theme').selectOption('Dark');
    await sidebar.getByLabel('Height').fill('540');
    await sidebar.getByLabel('Storage key').fill('weekend');
    await editor.page.locator(BLOCK).getByText('Two suits · Deal 617').waitFor();
    await editor.page.locator(BLOCK).click();
    await editor.page.getByRole('button', { name: 'Align', exact: true }).click();
    await editor.page.getByRole('menuitemradio', { name: 'Wide width' }).click();
    assert.equal((await editor.page.locator(BLOCK).boundingBox()).height, 540);
    await screenshot(editor.page, 'editor');
    const address = await publishFromEditor(editor.page);
    assert.deepEqual(editor.files, ['editor.js']);

    const { page, files } = await newPage();
    await page.goto(address);
    const game = page.locator('.alignwide > spider-game');
    const options = { suits: '2', deal: '617', theme: 'dark', 'storage-key': 'weekend', height: '540px' };
    assert.deepEqual(await optionsOf(game), options);
    assert.deepEqual(files, ['spider-solitaire.classic.js']);
    assert.equal((await game.boundingBox()).width, 1200);
    await playAndReload(page);
    await screenshot(page, 'block');
  });

  it('draws the preview inside the frame of the editor', async () => {
    const { page } = await newPage('author');
    await openEditor(page, 'On a tablet');
    await page.keyboard.type('/spider');
    await page.getByRole('option', { name: 'Spider Solitaire' }).click();
    // This release puts the post in a frame only for its tablet and phone views.
    await page.getByRole('button', { name: 'Preview', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Tablet' }).click();
    const block = page.frameLocator('[name="editor-canvas"]').locator(BLOCK);
    await block.getByText('One suit · Random deal').waitFor();
    const faces = block.locator('.face');
    assert.equal(await faces.count(), 10);
    const { width, height } = await faces.first().boundingBox();
    assert.ok(width > 30 && height > width, `a card is ${width} by ${height}`);
    await screenshot(page, 'editor-frame');
  });

  it('lets an author type the shortcode, and a visitor play it and come back', async () => {
    const editor = await newPage('author');
    await openEditor(editor.page, 'Four suits');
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
    const block = (attributes) => `<!-- wp:spider-solitaire/game ${JSON.stringify(attributes)} /-->`;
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
      ['[spider_game suits=2, deal=2147483647]', { suits: '2', deal: '2147483647' }],
      ['[spider_game suits=3 deal=0 theme=pink height=100%]', {}],
      ['[spider_game deal=2147483648 height=0 onclick="alert(1)"]', {}],
      [
        `[spider_game height="1px;position:fixed" storage-key='a" onclick="b']`,
        { 'storage-key': 'a onclickb' },
      ],
      [block({ theme: '"><b>', deal: ['7'], storageKey: '[spider_game]' }), { 'storage-key': 'spider_game' }],
    ];
    const { page } = await newPage();
    await page.route(`**${PLUGIN_FILES}**`, (route) => route.abort());
    await page.goto(publish(cases.map(([typed]) => typed).join('\n\n')));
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
      await page.route(`**${PLUGIN_FILES}**`, (route) => route.abort(), { times: 1 });
      await page.goto(address);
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
      ['de_DE_formal', ['languages/de.js'], 'Menü'],
      ['pt_BR', ['languages/pt.js'], 'Desfazer'],
      ['fi', [], 'Undo'],
    ]) {
      setLocale(locale);
      const { page, files } = await newPage();
      await page.goto(address);
      await page.locator('spider-game').getByRole('button', { name: menu }).waitFor();
      assert.deepEqual(files.sort(), [...languageFiles, 'spider-solitaire.classic.js']);
    }
  });

  it("plays the documented paste-in form from an administrator, and loses an author's", async () => {
    const guide = readFileSync(new URL('../../docs/wordpress.md', import.meta.url), 'utf8');
    const form = /```html\n(.*?)```/s.exec(guide)[1].replace('/files/', `/wp-content${PLUGIN_FILES}`);
    const content = `<!-- wp:html -->${form}<!-- /wp:html -->`;
    const { page } = await newPage();
    await page.goto(publish(content, 'admin'));
    await settled(page.locator('spider-game'));
    await page.goto(publish(content, 'author'));
    assert.equal(await page.locator('spider-game').count(), 0);
  });

  it('has left no PHP notice in the log', () => {
    const log = readFileSync(join(site.root, 'debug.log'), { encoding: 'utf8', flag: 'a+' });
    assert.deepEqual(
      log.split('\n').filter((line) => /spider.?solitaire/i.test(line)),
      [],
    );
  });
});
