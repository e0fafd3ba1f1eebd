import { expect } from '@open-wc/testing';
import { today } from '../../src/controller/dealing.ts';
import { dailyDeal } from '../../src/engine/deals.ts';
import { streakOn } from '../../src/storage/dailies.ts';
import { emptyDatabase } from '../support/database.js';
import { DEAL } from '../support/tables.js';
import { DAILY, openTab, playAll, reopen, setDate, win } from '../support/tabs.js';

const HOME = { storageKey: '', suits: 1 };
const TODAYS = { suits: 1, deal: 'daily' };

async function streak() {
  const tab = await reopen(HOME);
  await tab.refresh();
  return streakOn(today(), tab.snapshot.past.history.dailies[1]);
}

async function winDailyOf(date) {
  setDate(`${date}T12:00`);
  await win(await reopen(DAILY));
}

/** Makes the solver's first moves, Resolves to the rest. */
async function begin(tab, count) {
  const { moves } = await tab.solve();
  playAll(tab, moves.slice(0, count));
  return moves.slice(count);
}

beforeEach(emptyDatabase);

describe('a daily', () => {
  for (const [route, place, options] of [
    ['an attribute', DAILY],
    ['a link', HOME, { link: TODAYS }],
  ]) {
    it(`opened by ${route} is still on the table after midnight, and still counts for its date`, async () => {
      setDate('2027-01-10T23:55');
      const evening = await openTab(place, options);
      const rest = await begin(evening, 5);
      setDate('2027-01-11T00:05');
      const night = await reopen(place, options);
      expect(night.state).to.eql(evening.state);
      playAll(night, rest);
      expect(await streak()).to.equal(1);
      expect((await reopen(place, options)).record.day).to.equal(today());
    });
  }

  it('gives way to the next after six hours, and waits in the list', async () => {
    setDate('2027-01-10T23:55');
    (await openTab(DAILY)).play(DEAL);
    setDate('2027-01-11T05:56');
    const morning = await reopen(DAILY);
    expect(morning.record).to.include({ day: today(), moveCount: 0 });
    morning.play(DEAL);
    expect((await morning.listed()).map(({ day }) => day - today())).to.eql([0, -1]);
    expect(morning.statistics[1].lost).to.equal(0);
  });

  it('is one game by a link, by New, by an attribute and by its number', async () => {
    await begin(await openTab(HOME, { link: TODAYS }), 30);
    const number = dailyDeal(1, today());
    const tab = await reopen(HOME);
    await tab.newGame(TODAYS);
    expect(tab.state.moveCount).to.equal(30);
    await tab.newGame({ suits: 1, deal: number });
    expect(tab.state.moveCount).to.equal(30);
    expect((await reopen(DAILY)).state.moveCount).to.equal(30);
    expect((await reopen(HOME, { link: { suits: 1, deal: number } })).state.moveCount).to.equal(30);
    expect(tab.statistics[1].played).to.equal(1);
  });

  it('goes on when it is chosen again, and is no loss when it is left', async () => {
    const tab = await openTab(HOME);
    await tab.newGame(TODAYS);
    await begin(tab, 20);
    await tab.newGame(TODAYS);
    expect(tab.state.moveCount).to.equal(20);
    await tab.newGame({ suits: 1 });
    tab.play(DEAL);
    await tab.newGame({ suits: 1, deal: 'daily' });
    expect(tab.state.moveCount).to.equal(20);
    expect((await reopen(HOME)).statistics[1]).to.include({ played: 2, lost: 0 });
  });

  it('keeps a hint that was taken before its first move, when it is left and opened again', async () => {
    const tab = await openTab(DAILY);
    await tab.hint();
    await tab.newGame({ suits: 1, deal: '2027-01-10' });
    await tab.newGame(TODAYS);
    expect(tab.state.hints).to.equal(1);
    expect(await tab.listed()).to.eql([]);
  });

  it('is apart under each storage key', async () => {
    (await openTab(DAILY)).play(DEAL);
    expect((await reopen({ ...DAILY, storageKey: 'post' })).state.moveCount).to.equal(0);
  });

  for (const moves of [0, 3]) {
    it(`counts though a link opened it a day early, for ${moves} moves`, async () => {
      setDate('2027-01-10T12:00');
      const rest = await begin(await openTab(HOME, { link: { suits: 1, deal: 26859 } }), moves);
      setDate('2027-01-11T12:00');
      const tab = await reopen(DAILY);
      expect(tab.state).to.include({ deal: 26859, moveCount: moves });
      playAll(tab, rest);
      expect(await streak()).to.equal(1);
    });
  }

  it('shows its result for the rest of the day', async () => {
    await win(await openTab(DAILY));
    const tab = await reopen(DAILY);
    expect(tab.state.status).to.equal('won');
    expect(tab.wins).to.eql([]);
  });
});

describe('the daily streak', () => {
  it('counts dates that are won in any order', async () => {
    await winDailyOf('2027-01-14');
    setDate('2027-01-15T12:00');
    const rest = await begin(await reopen(DAILY), 4);
    await winDailyOf('2027-01-16');
    const tab = await reopen(DAILY);
    await tab.reopen((await tab.listed()).find(({ win }) => !win));
    playAll(tab, rest);
    expect(await streak()).to.equal(3);
  });

  it('is not held back by a win while the date was a year ahead', async () => {
    for (const date of ['2028-01-14', '2027-01-14', '2027-01-15', '2027-01-16']) await winDailyOf(date);
    expect(await streak()).to.equal(3);
  });

  it('goes on through a win with help, and through a reset of the statistics', async () => {
    await winDailyOf('2027-01-14');
    setDate('2027-01-15T12:00');
    const tab = await reopen(DAILY);
    await begin(tab, 1);
    await win(tab);
    expect(tab.record.assisted).to.equal(true);
    tab.profile.resetStatistics();
    expect(await streak()).to.equal(2);
  });
});
