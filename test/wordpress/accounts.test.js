import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { Reader } from '../support/accounts-site.js';
import { WINS } from '../support/pages.js';
import { newPage, publish, screenshot, site, useBlog } from './blog.js';
import { publishFromEditor, startPost } from './editor.js';
import { PASSWORD } from './site.js';

const { moves } = WINS[1];
const ROUTE = '/?rest_route=/spider-solitaire/v1/record';
const WHO = '/wp-admin/admin-ajax.php?action=spider_solitaire_reader';

const addReader = (name) =>
  site.php(
    `echo wp_insert_user(['user_login' => $argv[1], 'user_email' => "$argv[1]@example.com", 'user_pass' => $argv[2], 'role' => 'subscriber']);`,
    name,
    PASSWORD,
  );
const rowsOf = (id) =>
  Number(site.php(`echo count(SpiderSolitaire\\entries_since((int) $argv[1], 0, 999));`, id));
const signIn = (context, log) =>
  context.request.post('/wp-login.php', { form: { log, pwd: PASSWORD }, maxRedirects: 0 });

describe('readers’ accounts in WordPress', { timeout: 900_000 }, () => {
  // These tests make requests fail on purpose.
  useBlog({ expected: /^Failed to load resource.*record/ });
  let address;
  before(() => (address = publish('<p>Play: [spider_game deal="1" accounts]</p>')));

  async function visitAs(name, at = address) {
    const visit = new Reader((await newPage(name)).page);
    await visit.until('GET', () => visit.goto(at));
    return visit;
  }

  it('are off by default, and change nothing for a visitor who is signed out', async () => {
    const author = await newPage('author');
    await author.page.goto(publish('[spider_game]'));
    assert.equal((await author.page.request.get(ROUTE)).status(), 404);
    const visitor = await newPage();
    const requests = [];
    visitor.page.on(
      'request',
      (request) => request.resourceType() === 'fetch' && requests.push(request.url()),
    );
    const visit = await new Reader(visitor.page).goto(address);
    await visit.play(moves);
    await visit.saved();
    assert.deepEqual(
      [author.files, visitor.files, requests],
      [['spider-solitaire.min.js'], ['spider-solitaire.min.js'], []],
    );
  });

  it('are one switch in the block, and follow a reader from one browser to another', async () => {
    const { page } = await newPage('author');
    await startPost(page, 'For our readers');
    await page.keyboard.type('/spider');
    await page.getByRole('option', { name: 'Spider Solitaire' }).click();
    const sidebar = page.getByRole('region', { name: 'Editor settings' });
    await sidebar.getByLabel('Deal').fill('1');
    await sidebar.getByLabel('Keep readers’ games in their accounts').check();
    await screenshot(page, 'editor-accounts');
    const post = await publishFromEditor(page);

    addReader('ada');
    const phone = await visitAs('ada', post);
    await phone.play(moves.slice(0, 30));
    await phone.leave();
    const laptop = await visitAs('ada', post);
    await laptop.page.waitForFunction(() => document.querySelector('spider-game').state.moveCount === 30);
    await laptop.until('POST', () => laptop.play(moves.slice(30)));
    await phone.comeBack();
    assert.equal((await phone.state()).status, 'won');
  });

  it('keep two readers of one browser apart, with a tab left open', async () => {
    const [, bob] = ['ann', 'bob'].map(addReader);
    const left = await visitAs('ann');
    await left.play(moves.slice(0, -1));
    await left.leave();
    const ann = await left.run((game) => game.player);
    await signIn(left.page.context(), 'bob');
    await left.until('GET', () => left.play(moves.slice(-1)));
    assert.notEqual(await left.run((game) => game.player), ann);
    assert.deepEqual(
      [(await left.state()).moveCount, (await left.statistics(1)).played, rowsOf(bob)],
      [0, 0, 0],
    );

    await signIn(left.page.context(), 'ann');
    await left.until('POST', () => left.show(true));
    assert.equal((await (await visitAs('ann')).statistics(1)).won, 1);
  });

  it('save what was played offline, through a lost reply and a server that is down', async () => {
    addReader('lou');
    const visit = new Reader((await newPage('lou')).page);
    await visit.page.clock.install();
    // That clock hides the page's timings, which WordPress's own scripts read.
    await visit.page.addInitScript(() => (performance.getEntriesByType = () => [{}]));
    await visit.until('GET', () => visit.goto(address));
    const isWrite = (request) => request.method() === 'POST';
    const troubles = [
      (route) => route.fulfill({ status: 503 }),
      (route) => route.fetch().then(() => route.abort()),
    ];
    await visit.page.context().setOffline(true);
    await Promise.all([visit.page.waitForEvent('requestfailed'), visit.play(moves)]);
    await visit.page.route(/record/, (route) =>
      isWrite(route.request()) && troubles[0] ? troubles.shift()(route) : route.continue(),
    );
    await visit.until('POST', async () => {
      await visit.page.context().setOffline(false);
      for (let tries = 0; tries < 99 && visit.requests.filter(isWrite).length < 4; tries++)
        await visit.passTime(10_000);
    });
    assert.deepEqual([troubles, (await (await visitAs('lou')).statistics(1)).won], [[], 1]);
  });

  it('refuse another reader’s record, a missing nonce, nonsense, and more than the limit', async () => {
    const id = addReader('cy');
    const { request } = (await newPage('cy')).page;
    const { player, nonce } = await (await request.get(WHO)).json();
    const headers = { 'X-WP-Nonce': nonce };
    const at = (who) => `${ROUTE}&since=0&player=${encodeURIComponent(who)}`;
    const write = async (data, who = player) => (await request.post(at(who), { headers, data })).status();
    const other = player.replace(/\d+$/, '1');
    assert.equal((await request.get(at(other), { headers })).status(), 403);
    assert.equal((await request.get(at(player))).status(), 401);
    assert.deepEqual(
      [
        await write({ a: 'b' }, other),
        await write({ 'A-': 'b' }),
        await write({ a: 7 }),
        await write({ a: 'b'.repeat(60_000) }),
      ],
      [403, 400, 400, 413],
    );
    assert.equal(await write({ 7: `'%s" é`, a: 'b' }), 204);
    assert.deepEqual((await (await request.get(at(player), { headers })).json()).entries, {
      7: `'%s" é`,
      a: 'b',
    });

    site.php(
      `for ($key = 0; $key < 1000; $key++) SpiderSolitaire\\write_entries((int) $argv[1], ["k$key" => str_repeat('x', 50000)]);`,
      id,
    );
    assert.equal(await write({ more: 'b' }), 413);
  });

  it('put nothing of a reader’s in a page that a cache could keep', async () => {
    addReader('eve');
    const eve = await visitAs('eve');
    await eve.until('POST', () => eve.play(moves));
    const { player, nonce } = await (await eve.page.request.get(WHO)).json();
    const body = await (await eve.page.request.get(address)).text();
    assert.ok(!body.includes(player) && !body.includes(nonce));
    const { page } = await newPage();
    await page.route(address, (route) => route.fulfill({ contentType: 'text/html', body }));
    const visitor = await new Reader(page).goto(address);
    assert.deepEqual(
      [await visitor.run((game) => game.player), (await visitor.statistics(1)).played, visitor.requests],
      ['', 0, []],
    );
  });

  it('are in the personal data export and erasure, and go with the user', async () => {
    const ids = ['gil', 'hal'].map(addReader);
    for (const name of ['gil', 'hal']) {
      const visit = await visitAs(name);
      await visit.until('POST', () => visit.play(moves));
    }
    const call = (kind) =>
      JSON.parse(
        site.php(
          `echo json_encode(apply_filters("wp_privacy_personal_data_$argv[1]", [])['spider-solitaire']['callback']('gil@example.com', 1));`,
          kind,
        ),
      );
    const guest = await new Reader((await newPage()).page).goto(address);
    await guest.run((game, text) => game.importBackup(text), call('exporters').data[0].data[0].value);
    assert.equal((await guest.statistics(1)).won, 1);

    assert.equal(call('erasers').items_removed, true);
    assert.deepEqual(ids.map(rowsOf).map(Boolean), [false, true]);
    site.php(`require 'wp-admin/includes/user.php'; wp_delete_user((int) $argv[1]);`, ids[1]);
    assert.equal(rowsOf(ids[1]), 0);
  });
});
