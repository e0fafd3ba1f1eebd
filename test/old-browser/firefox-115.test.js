import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { GAMES, pageOf, SCRIPT, WINS } from '../support/pages.js';
import { serve } from '../support/server.js';
import { startFirefox } from './firefox.js';
import { contrastOf, cornersShowing, ranksOf, textUnder, windowBox } from './measures.js';
import { KEYS, Player } from './player.js';

const { OLD_FIREFOX, SCREENSHOTS } = process.env;
const LEAST_CONTRAST = 4.5;

/** Errors go to the tab's storage, so that a reload loses none. */
const NOTE_ERRORS = `<script>
  const note = (error) => (sessionStorage.errors = (sessionStorage.errors ?? '') + error + '\\n');
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
</script>`;
const STYLES = '<style>body { margin: 40px } spider-game { width: 860px; height: 560px }</style>';

const gameWith = (attributes = '') =>
  `<spider-game suits="1" deal="${WINS[1].deal}" ${attributes}></spider-game>`;

describe('the game in Firefox 115', { timeout: 600_000 }, () => {
  let firefox;
  let player;
  let server;

  async function open(body) {
    server.pages.set('/index.html', { body: pageOf(body, NOTE_ERRORS + SCRIPT + STYLES) });
    await player.open(server.origin);
  }

  async function screenshot(name) {
    if (!SCREENSHOTS) return;
    const file = `firefox-115-${name.toLowerCase().replace(/\W+/g, '-')}.png`;
    await writeFile(join(SCREENSHOTS, file), await firefox.get('screenshot'), 'base64');
  }

  /** A game with no move left, whose notice has a primary button and a close button. */
  async function openStuckGame() {
    await open(gameWith());
    await player.run((game, text) => game.importGame(text), GAMES.stuck);
    return player.notice(/Stuck: no move can/);
  }

  before(async () => {
    assert.ok(OLD_FIREFOX, 'Set OLD_FIREFOX to a folder that .ci/fetch-old-firefox has filled.');
    firefox = await startFirefox(OLD_FIREFOX);
    player = new Player(firefox);
    await firefox.post('window/rect', { width: 1280, height: 900 });
  });

  // A new port is a new origin, which has no saved game.
  beforeEach(async () => {
    server = await serve();
  });

  afterEach(async (test) => {
    await server.stop();
    await screenshot(test.name);
    const uncaughtErrors = await player.run(() => sessionStorage.errors ?? '');
    assert.equal(uncaughtErrors, '');
  });

  after(() => firefox?.stop());

  it('is run by that browser', async () => {
    await open(gameWith());
    assert.match(firefox.version, /^115\./);
  });

  it('is won by dragging, across a reload', async () => {
    const { moves, score } = WINS[1];
    await open(gameWith('style="--spider-motion: 40ms"'));
    for (const move of moves.slice(0, 50)) await player.play(move);
    await player.waitForSave();
    await player.reload();
    assert.equal((await player.state()).moveCount, 50);
    for (const move of moves.slice(50)) await player.play(move);
    const state = await player.state();
    assert.equal(state.status, 'won');
    assert.equal(state.score, score);
  });

  it('deals and undoes by keyboard', async () => {
    await open(gameWith('hotkeys="page"'));
    await player.press(' ');
    await player.waitForMoveCount(1);
    assert.equal((await player.state()).dealsLeft, 4);
    await player.press(KEYS.control, 'z');
    await player.waitForMoveCount(0);
    assert.equal((await player.state()).dealsLeft, 5);
  });

  it('gives a hint', async () => {
    await open(gameWith());
    await player.click('Hint');
    await player.notice(/ onto /);
  });

  it('answers "Can I still win?"', async () => {
    await open(gameWith());
    await player.click('Menu');
    await player.click('More');
    await player.click('Can I still win?');
    await player.notice(/Yes, this game can be won/);
  });

  for (const [place, style] of [
    ['a plain page', ''],
    ['a transformed box that clips', 'transform: translateX(10px); overflow: hidden; width: 880px'],
  ]) {
    it(`fills the window from ${place}, and comes back`, async () => {
      await open(`<div style="${style}">${gameWith()}</div>`);
      const tableBox = async () => player.boxOf(await player.part('table'));
      const inPage = await tableBox();
      await player.click('Fill the window');
      await screenshot(`filled from ${place}`);
      assert.deepEqual(await tableBox(), await player.run(windowBox));
      assert.equal(await player.run(cornersShowing), 4);
      await player.click('Back to the page');
      assert.deepEqual(await tableBox(), inPage);
      assert.equal(await player.run(cornersShowing), 0);
    });
  }

  it('has readable text on a primary button', async () => {
    const notice = await openStuckGame();
    const primary = await player.run((_, notice) => notice.querySelector('button'), notice);
    const contrast = await player.run(contrastOf, primary);
    assert.ok(contrast >= LEAST_CONTRAST, `the contrast is ${contrast}`);
  });

  for (const [faces, style] of [
    ['its own cards', ''],
    ['white cards', '--spider-card-face: #fff'],
  ]) {
    it(`has readable ranks on ${faces} in the dark theme`, async () => {
      await open(`<spider-game suits="4" deal="1000" theme="dark" style="${style}"></spider-game>`);
      const ranks = await player.run(ranksOf);
      assert.equal(ranks.length, 10);
      for (const rank of ranks) {
        const contrast = await player.run(contrastOf, rank);
        assert.ok(contrast >= LEAST_CONTRAST, `the contrast is ${contrast}`);
      }
    });
  }

  it("keeps a notice's close button off its text", async () => {
    const notice = await openStuckGame();
    const close = await player.control('Close');
    assert.deepEqual(await player.run(textUnder, notice, close), []);
  });

  it('moves the stock to the left for a left-handed player', async () => {
    await open(gameWith());
    const leftEdgeOf = async (part) => (await player.boxOf(await player.part(part))).left;
    assert.ok((await leftEdgeOf('stock')) > (await leftEdgeOf('column')), 'the stock starts on the left');
    await player.click('Menu');
    await player.click('Settings');
    await player.click('Left-handed layout');
    await player.press(KEYS.escape);
    await player.control('Stock');
    assert.ok((await leftEdgeOf('stock')) < (await leftEdgeOf('column')), 'the stock stays on the right');
  });
});
