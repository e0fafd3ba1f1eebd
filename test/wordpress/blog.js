import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { launchOnTestDate } from '../support/pages.js';
import { DIST } from '../support/server.js';
import { noteBrowserComplaints, takePhpComplaints } from './complaints.js';
import { PASSWORD, startWordPress } from './site.js';

export const PLUGIN_FILES = '/plugins/spider-solitaire/';
/** Set to a folder to keep pictures of the editor and the posts. */
const { SCREENSHOTS } = process.env;

export let site;
let browser;
const complaints = [];

export async function screenshot(page, name) {
  if (SCREENSHOTS)
    await page.screenshot({ path: join(SCREENSHOTS, `wordpress-${site.version}-${name}.png`) });
}

/** A page in a fresh browser profile, which notes the plugin's files that it asks for. */
export async function newPage(user) {
  const context = await browser.newContext({ baseURL: site.origin, viewport: { width: 1280, height: 900 } });
  context.setDefaultTimeout(60_000);
  noteBrowserComplaints(context, complaints);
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

/** Opens a post as it is before the game's script has run. A reload runs the script. */
export async function openWithoutScript(page, address) {
  const empty = { contentType: 'text/javascript', body: '' };
  await page.route(`**${PLUGIN_FILES}**`, (route) => route.fulfill(empty), { times: 1 });
  await page.goto(address);
}

/** Saves a post through the filters that apply to that user, and gives its address. */
export const publish = (content, user = 'author') =>
  site.php(
    `wp_set_current_user(get_user_by('login', $argv[2])->ID);
    echo get_permalink(wp_insert_post(wp_slash(['post_content' => $argv[1], 'post_status' => 'publish'])));`,
    content,
    user,
  );

async function uploadPlugin() {
  const { page } = await newPage('admin');
  await page.goto('/wp-admin/plugin-install.php?tab=upload');
  await page.setInputFiles('#pluginzip', join(DIST, 'spider-solitaire-wordpress.zip'));
  await page.getByRole('button', { name: 'Install Now' }).click();
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await page.getByText('Plugin activated.').waitFor();
}

export const isAtLeast = (version) => site.version.localeCompare(version, 'en', { numeric: true }) >= 0;

/** Gives a suite a WordPress with the plugin. A test fails if the browser or PHP complains during it, unless that is `expected`. */
export function useBlog({ expected } = {}) {
  before(async () => {
    site = await startWordPress();
    console.log(`WordPress ${site.version}`);
    const least = process.env.WORDPRESS_AT_LEAST ?? '6.1';
    assert.ok(isAtLeast(least), `WordPress ${site.version} is older than ${least}`);
    browser = await launchOnTestDate();
    await uploadPlugin();
  });

  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const unexpected = complaints.splice(0).filter((complaint) => !expected?.test(complaint));
    assert.deepEqual([...unexpected, ...takePhpComplaints(site.root)], []);
  });

  after(async () => {
    await browser?.close();
    await site?.stop();
  });
}
