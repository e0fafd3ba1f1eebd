import { expect, waitUntil } from '@open-wc/testing';
import { blockDatabase, emptyDatabase, saved, stored } from '../support/database.js';
import { WINS } from '../support/games.js';
import { stub } from '../support/stubs.js';
import { DEAL } from '../support/tables.js';
import { openTab, PLACE, playAll } from '../support/tabs.js';

const until = (condition) => waitUntil(condition, undefined, { timeout: 15_000 });
const throwing = (name) => () => () => {
  throw new DOMException('', name);
};

/** Brings the game's time-outs down to a few milliseconds. */
const hurry = () =>
  stub(
    window,
    'setTimeout',
    (setTimeout) => (run, ms) => setTimeout(run, ms === 700 || ms === 3000 ? ms / 50 : ms),
  );

beforeEach(emptyDatabase);

describe('when storage fails', () => {
  it('plays on where it is denied, and says so once', async () => {
    stub(IDBFactory.prototype, 'open', throwing('SecurityError'));
    const tab = await openTab();
    playAll(tab, WINS[1].moves);
    await saved();
    expect(tab.news).to.eql(['notSaving']);
    expect(tab.statistics[1]).to.include({ played: 1, won: 1 });
  });

  it('keeps an unsaved game and its count through a change of slot', async () => {
    stub(IDBFactory.prototype, 'open', throwing('SecurityError'));
    const tab = await openTab();
    tab.play(DEAL);
    await tab.open({ ...PLACE, deal: 2 });
    await tab.open(PLACE);
    expect([tab.state.moveCount, tab.statistics[1].played]).to.eql([1, 1]);
  });

  it('plays on when it is full, and saves everything once there is room', async () => {
    const tab = await openTab();
    await saved();
    const makeRoom = stub(IDBObjectStore.prototype, 'put', throwing('QuotaExceededError'));
    playAll(tab, [DEAL, DEAL]);
    await until(() => tab.news.length);
    makeRoom();
    tab.play(DEAL);
    await until(() => tab.news.length > 1);
    expect(tab.news).to.eql(['notSaving', 'savingAgain']);
    expect((await openTab()).state.moveCount).to.equal(3);
    expect((await stored('statistics'))[1].played).to.equal(1);
  });

  it('saves a win in a slot that was left while it was full', async () => {
    const tab = await openTab();
    await saved();
    const makeRoom = stub(IDBObjectStore.prototype, 'put', throwing('QuotaExceededError'));
    playAll(tab, WINS[1].moves);
    await tab.open({ ...PLACE, deal: 2 });
    await until(() => tab.news.length);
    makeRoom();
    tab.play(DEAL);
    await until(async () => (await stored('statistics'))?.[1].played === 2);
    expect((await stored('statistics'))[1].won).to.equal(1);
  });

  it('tries once more, in silence, when the connection has been dropped', async () => {
    const tab = await openTab();
    await saved();
    const reconnected = stub(IDBDatabase.prototype, 'transaction', () => () => {
      reconnected();
      throw new DOMException('', 'InvalidStateError');
    });
    tab.play(DEAL);
    await Promise.resolve();
    await until(async () => (await stored('statistics'))?.[1].played);
    expect(tab.news).to.eql([]);
  });

  it('deals without it when it never answers, and says so once', async () => {
    hurry();
    stub(IDBFactory.prototype, 'open', () => () => ({}));
    const tab = await openTab();
    tab.play(DEAL);
    await until(() => tab.news.length);
    tab.play(DEAL);
    await saved();
    expect([tab.news, tab.state.moveCount]).to.eql([['notSaving'], 2]);
  });
});

describe('when the first read is slow', () => {
  async function openLate() {
    playAll(await openTab(), WINS[1].moves.slice(0, 7));
    await saved();
    const answer = await blockDatabase();
    const tab = await openTab();
    expect(tab.state.moveCount).to.equal(0);
    return { tab, answer };
  }

  it('resumes the saved game when it comes, if the player has not begun', async () => {
    const { tab, answer } = await openLate();
    answer();
    await saved();
    expect([tab.state.moveCount, tab.waiting]).to.eql([7, undefined]);
  });

  it('keeps both games if the player has begun, across a reload too', async () => {
    const { tab, answer } = await openLate();
    tab.play(DEAL);
    answer();
    await saved();
    expect([tab.state.moveCount, tab.waiting.game.now.moveCount]).to.eql([1, 7]);

    const next = await openTab();
    next.resumeWaiting();
    expect([next.state.moveCount, next.waiting.game.now.moveCount]).to.eql([7, 1]);
    expect(next.statistics[1]).to.include({ played: 2, lost: 0 });
  });
});
