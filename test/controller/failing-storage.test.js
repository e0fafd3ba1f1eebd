import { expect } from '@open-wc/testing';
import { nextTask, passTime, standStill } from '../support/clock.js';
import { blockDatabase, emptyDatabase, saved } from '../support/database.js';
import { WINS } from '../support/games.js';
import { stub } from '../support/stubs.js';
import { DEAL } from '../support/tables.js';
import { DAILY, openTab, PLACE, playAll, reopen, win } from '../support/tabs.js';

const throwing = (name) => () => () => {
  throw new DOMException('', name);
};
const storedStatistics = async () => (await openTab({ ...PLACE, storageKey: 'onlooker' })).statistics[1];

const DEADLINE_MS = 3000;

/** Lets the deadline pass on whatever is waiting for storage. */
async function overdue(waiting) {
  await nextTask();
  passTime(DEADLINE_MS);
  return waiting;
}

beforeEach(emptyDatabase);

describe('when storage fails', () => {
  it('plays on where it is denied, says so once, and still lists its games', async () => {
    stub(IDBFactory.prototype, 'open', throwing('SecurityError'));
    const tab = await openTab();
    playAll(tab, WINS[1].moves);
    await tab.saved;
    expect(tab.news).to.eql(['notSaving']);
    expect(tab.statistics[1]).to.include({ played: 1, won: 1 });
    expect(await tab.listed()).to.have.length(1);
  });

  it('keeps an unsaved game and its count through a change of place', async () => {
    stub(IDBFactory.prototype, 'open', throwing('SecurityError'));
    const tab = await openTab();
    tab.play(DEAL);
    await tab.open({ ...PLACE, deal: 2 });
    await tab.open(PLACE);
    expect(tab.state.moveCount).to.equal(1);
    expect(tab.statistics[1].played).to.equal(1);
  });

  it('plays on when it is full, and saves everything once there is room', async () => {
    const tab = await openTab();
    const makeRoom = stub(IDBObjectStore.prototype, 'put', throwing('QuotaExceededError'));
    playAll(tab, [DEAL, DEAL]);
    await tab.saved;
    makeRoom();
    tab.play(DEAL);
    await tab.saved;
    expect(tab.news).to.eql(['notSaving', 'savingAgain']);
    expect((await openTab()).state.moveCount).to.equal(3);
    expect((await storedStatistics()).played).to.equal(1);
  });

  it('saves a win in a place that was left while it was full', async () => {
    const tab = await openTab();
    const makeRoom = stub(IDBObjectStore.prototype, 'put', throwing('QuotaExceededError'));
    playAll(tab, WINS[1].moves);
    await tab.open({ ...PLACE, deal: 2 });
    makeRoom();
    tab.play(DEAL);
    await tab.saved;
    expect(await storedStatistics()).to.include({ played: 2, won: 1 });
  });

  it('still reads when it is full, so that a backup has all that is stored', async () => {
    await win(await openTab(DAILY));
    await saved();
    stub(IDBObjectStore.prototype, 'put', throwing('QuotaExceededError'));
    const tab = await openTab();
    tab.play(DEAL);
    const { backup, isWhole } = await tab.profile.backup();
    expect(isWhole).to.equal(true);
    expect(backup.plays.map(({ day, win }) => [!!day, !!win])).to.have.deep.members([
      [true, true],
      [false, false],
    ]);
    expect(tab.news).to.eql(['notSaving']);
  });

  it('says that a merge is not stored when it is full', async () => {
    const other = await openTab({ ...PLACE, storageKey: 'none' });
    other.play(DEAL);
    const tab = await openTab();
    const makeRoom = stub(IDBObjectStore.prototype, 'put', throwing('QuotaExceededError'));
    const backup = await tab.profile.readBackup(await other.export());
    expect(await tab.profile.merge(backup)).to.equal(false);
    makeRoom();
    expect(await tab.profile.merge(backup)).to.equal(true);
  });

  it('stores a loss and the win after it in the order played', async () => {
    const tab = await openTab();
    const makeRoom = stub(IDBObjectStore.prototype, 'put', throwing('QuotaExceededError'));
    tab.play(DEAL);
    tab.newGame({ suits: 1, deal: 1 });
    playAll(tab, WINS[1].moves);
    await tab.saved;
    makeRoom();
    await tab.saved;
    expect(await storedStatistics()).to.include({ recent: 'LW', streak: 1 });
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
    await tab.saved;
    expect((await storedStatistics()).played).to.equal(1);
    expect(tab.news).to.eql([]);
  });

  it('takes no page that stood still, as under an alert, for a failure', async () => {
    const tab = await openTab();
    const answer = await blockDatabase();
    tab.play(DEAL);
    await nextTask();
    standStill(10 * DEADLINE_MS);
    answer();
    await tab.saved;
    expect(tab.news).to.eql([]);
  });

  it('deals without it while it does not answer, says so once, and saves when a later try is answered', async () => {
    const answer = stub(IDBFactory.prototype, 'open', () => () => ({}));
    const tab = await overdue(openTab());
    playAll(tab, [DEAL, DEAL]);
    await tab.saved;
    await overdue();
    expect(tab.news).to.eql(['notSaving']);
    await nextTask();
    answer();
    tab.refresh();
    // At once, so that only a try made before the answer can run out of time.
    passTime(DEADLINE_MS);
    await saved();
    expect(tab.news).to.eql(['notSaving', 'savingAgain']);
    expect((await reopen()).state.moveCount).to.equal(2);
  });
});

describe('when the first read is slow', () => {
  async function openLate() {
    playAll(await openTab(), WINS[1].moves.slice(0, 7));
    await saved();
    const answer = await blockDatabase();
    const tab = await overdue(openTab());
    expect(tab.state.moveCount).to.equal(0);
    return { tab, answer };
  }

  it('opens the saved game, quietly, if it comes within the deadline', async () => {
    playAll(await openTab(), WINS[1].moves.slice(0, 7));
    await saved();
    const answer = await blockDatabase();
    const opening = openTab();
    await nextTask();
    passTime(DEADLINE_MS - 500);
    answer();
    const tab = await opening;
    expect(tab.state.moveCount).to.equal(7);
    expect(tab.news).to.eql([]);
  });

  it('never swaps the game that it dealt after the deadline, and offers the saved one', async () => {
    const { tab, answer } = await openLate();
    const { id } = tab.record;
    answer();
    await saved();
    tab.changeSettings({ sounds: true });
    expect(tab.record.id).to.equal(id);
    expect(tab.snapshot.replaced.moveCount).to.equal(7);
    expect(tab.news).to.eql(['notSaving', 'savingAgain']);
  });

  it('keeps both games if the player has begun, across a reload too', async () => {
    const { tab, answer } = await openLate();
    passTime(1000);
    tab.play(DEAL);
    answer();
    await saved();
    expect(tab.state.moveCount).to.equal(1);

    const next = await reopen();
    expect(next.state.moveCount).to.equal(1);
    expect((await next.listed()).map(({ moveCount }) => moveCount)).to.eql([1, 7]);
    expect(next.statistics[1]).to.include({ played: 2, lost: 0 });
  });
});
