import { expect, waitUntil } from '@open-wc/testing';
import { blockDatabase, emptyDatabase, saved, stored } from '../support/database.js';
import { WINS } from '../support/games.js';
import { stub } from '../support/stubs.js';
import { DEAL } from '../support/tables.js';
import { openTab, PLACE, playAll, reopen } from '../support/tabs.js';

const until = (condition) => waitUntil(condition, undefined, { timeout: 15_000 });
const throwing = (name) => () => () => {
  throw new DOMException('', name);
};
const storedStatistics = async () => (await stored('v2:statistics'))?.[1];

/** Brings the game's time-outs down to a few milliseconds. */
const hurry = () =>
  stub(
    window,
    'setTimeout',
    (setTimeout) => (run, ms) => setTimeout(run, [250, 700].includes(ms) ? ms / 50 : ms),
  );

beforeEach(emptyDatabase);

describe('when storage fails', () => {
  it('plays on where it is denied, says so once, and still lists its games', async () => {
    stub(IDBFactory.prototype, 'open', throwing('SecurityError'));
    const tab = await openTab();
    playAll(tab, WINS[1].moves);
    await tab.currentGame.saved;
    expect(tab.news).to.eql(['notSaving']);
    expect(tab.statistics[1]).to.include({ played: 1, won: 1 });
    expect(await tab.games()).to.have.length(1);
  });

  it('keeps an unsaved game and its count through a change of place', async () => {
    stub(IDBFactory.prototype, 'open', throwing('SecurityError'));
    const tab = await openTab();
    tab.play(DEAL);
    await tab.currentGame.open({ ...PLACE, deal: 2 });
    await tab.currentGame.open(PLACE);
    expect(tab.state.moveCount).to.equal(1);
    expect(tab.statistics[1].played).to.equal(1);
  });

  it('plays on when it is full, and saves everything once there is room', async () => {
    const tab = await openTab();
    const makeRoom = stub(IDBObjectStore.prototype, 'put', throwing('QuotaExceededError'));
    playAll(tab, [DEAL, DEAL]);
    await tab.currentGame.saved;
    makeRoom();
    tab.play(DEAL);
    await tab.currentGame.saved;
    expect(tab.news).to.eql(['notSaving', 'savingAgain']);
    expect((await openTab()).state.moveCount).to.equal(3);
    expect((await storedStatistics()).played).to.equal(1);
  });

  it('saves a win in a place that was left while it was full', async () => {
    const tab = await openTab();
    const makeRoom = stub(IDBObjectStore.prototype, 'put', throwing('QuotaExceededError'));
    playAll(tab, WINS[1].moves);
    await tab.currentGame.open({ ...PLACE, deal: 2 });
    makeRoom();
    tab.play(DEAL);
    await tab.currentGame.saved;
    expect(await storedStatistics()).to.include({ played: 2, won: 1 });
  });

  it('tries once more, in silence, when the connection has been dropped', async () => {
    const tab = await openTab();
    let dropped;
    stub(
      IDBDatabase.prototype,
      'transaction',
      (transaction) =>
        function (...parts) {
          if ((dropped ??= this) === this) throw new DOMException('', 'InvalidStateError');
          return transaction.apply(this, parts);
        },
    );
    tab.play(DEAL);
    await tab.currentGame.saved;
    expect((await storedStatistics()).played).to.equal(1);
    expect(tab.news).to.eql([]);
  });

  it('deals without it while it does not answer, says so once, and saves when a later try is answered', async () => {
    hurry();
    const answer = stub(IDBFactory.prototype, 'open', () => () => ({}));
    const tab = await openTab();
    tab.play(DEAL);
    await tab.currentGame.saved;
    tab.play(DEAL);
    await tab.currentGame.saved;
    expect(tab.news).to.eql(['notSaving']);
    answer();
    await until(() => tab.news.length > 1);
    expect(tab.news).to.eql(['notSaving', 'savingAgain']);
    expect((await reopen()).state.moveCount).to.equal(2);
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
    await tab.currentGame.saved;
    expect(tab.state.moveCount).to.equal(7);
    expect(tab.news).to.not.include('overtaken');
  });

  it('keeps both games if the player has begun, across a reload too', async () => {
    const { tab, answer } = await openLate();
    tab.play(DEAL);
    answer();
    await saved();
    expect(tab.state.moveCount).to.equal(1);

    const next = await reopen();
    expect(next.state.moveCount).to.equal(1);
    expect((await next.games()).map(({ moveCount }) => moveCount)).to.eql([1, 7]);
    expect(next.statistics[1]).to.include({ played: 2, lost: 0 });
  });
});
