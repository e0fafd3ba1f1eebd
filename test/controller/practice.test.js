import { expect } from '@open-wc/testing';
import { habitIn } from '../../src/activities/habits.ts';
import { DEAL } from '../../src/engine/moves.ts';
import { emptyDatabase } from '../support/database.js';
import { openTab, playAll, reopen, setDate } from '../support/tabs.js';

const PLACE = { storageKey: '', suits: 2, deal: 2 };
const puzzleOf = ({ activity }) => activity.source;
const solve = (tab) => tab.activity.goal.solution.steps.forEach(({ moves: [move] }) => tab.run('move', move));

/** Deals past good moves, and then gives the game up. */
async function afterALoss() {
  const tab = await openTab(PLACE);
  playAll(tab, [DEAL, DEAL, DEAL]);
  await tab.newGame({ suits: 2, deal: 3 });
  tab.play(DEAL);
  await tab.settled();
  return tab;
}

describe('practice', () => {
  beforeEach(emptyDatabase);

  it('studies no game during play, and then sets the chances that were missed first', async () => {
    const tab = await afterALoss();
    const { state, statistics } = tab;
    expect(tab.snapshot.past.practice.studies).to.eql([]);
    await tab.press('practice');
    expect(puzzleOf(tab)).to.include({ fault: 'dealt-early' });
    expect(puzzleOf(tab).text).to.match(/^spider1\/2\/2\//);
    expect(habitIn(tab.snapshot.past.practice.studies)).to.include({
      fault: 'dealt-early',
      times: 3,
      games: 1,
    });
    solve(tab);
    expect(tab.activity.verdict).to.equal('reached');
    expect([tab.state, tab.statistics]).to.eql([state, statistics]);
  });

  it('brings a chance back after three days, until it is solved at the first try', async () => {
    let tab = await afterALoss();
    await tab.press('practice');
    const { at } = puzzleOf(tab);
    const isSetOn = async (date) => {
      setDate(date);
      tab = await reopen(PLACE);
      await tab.press('practice');
      return puzzleOf(tab).at === at;
    };
    await tab.press('hint');
    solve(tab);
    expect(await isSetOn('2027-01-15T12:00')).to.equal(false);
    expect(await isSetOn('2027-01-18T12:00')).to.equal(true);
    solve(tab);
    expect(await isSetOn('2027-02-18T12:00')).to.equal(false);
  });

  it('keeps back what a review has found until its game has ended', async () => {
    const tab = await openTab(PLACE);
    playAll(tab, [DEAL, DEAL, DEAL]);
    await tab.run('reviewGame', tab.record);
    await tab.settled();
    expect(tab.snapshot.past.practice.chances).to.not.be.empty;
    await tab.press('practice');
    expect(puzzleOf(tab)).to.eql({ suits: 2, seen: 0, solved: 0 });
  });

  it('finds another puzzle each time, and counts only those solved without help', async () => {
    const tab = await openTab(PLACE);
    const tables = new Set();
    await tab.press('practice');
    for (const way of [solve, () => {}, (tab) => tab.press('hint').then(() => solve(tab))]) {
      tables.add(JSON.stringify(tab.snapshot.step.table));
      await way(tab);
      await tab.press('next');
    }
    expect(tables.size).to.equal(3);
    expect(puzzleOf(tab)).to.eql({ suits: 2, seen: 3, solved: 1 });
  });

  it('is in the backup, and merges the same in either order', async () => {
    const backups = [];
    for (const begin of [afterALoss, () => openTab(PLACE)]) {
      const tab = await begin();
      await tab.press('practice');
      solve(tab);
      backups.push(await tab.export());
      await emptyDatabase();
    }
    const merged = [];
    for (const texts of [backups, [...backups, ...backups].reverse()]) {
      const tab = await openTab(PLACE);
      for (const text of texts) await tab.import(text);
      merged.push(tab.snapshot.past.practice);
      await emptyDatabase();
    }
    expect(merged[1]).to.eql(merged[0]);
    expect(merged[0].progress).to.eql([{ suits: 2, seen: 1, solved: 1 }]);
    expect(merged[0].chances.filter(({ isLearnt }) => isLearnt)).to.have.length(1);
  });
});

describe('a habit', () => {
  const trendOf = (...latestFirst) =>
    habitIn(
      latestFirst.map((times) => ({
        'missed-run': 0,
        'dealt-early': 0,
        'spent-space': times,
        'missed-join': 0,
      })),
    )?.trend;

  it('has a trend only over six games, and only if the change is large', () => {
    expect([
      trendOf(0, 0, 3, 3),
      trendOf(0, 1, 0, 2, 2, 2),
      trendOf(3, 3, 3, 1, 1, 1),
      trendOf(2, 2, 1, 2, 2, 2),
    ]).to.eql([undefined, 'rarer', 'commoner', 'steady']);
  });
});
