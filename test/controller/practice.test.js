import { expect } from '@open-wc/testing';
import { habitIn } from '../../src/activities/habits.ts';
import { DEAL } from '../../src/engine/moves.ts';
import { parseGame } from '../../src/engine/game-text.ts';
import { emptyDatabase } from '../support/database.js';
import { GAMES } from '../support/games.js';
import { openTab, playAll, reopen, setDate } from '../support/tabs.js';

const PLACE = { storageKey: '', suits: 2, deal: 2 };
/** A card is turned up, and the card that covered it is then moved again for nothing. */
const LONG_WAY = 'spider1/2/2/0/14a45a';
const puzzleOf = ({ activity }) => activity.puzzle;
const ratingOf = ({ snapshot }) => snapshot.past.rating;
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
    expect(puzzleOf(tab).saved.text).to.match(/^spider1\/2\/2\//);
    expect(habitIn(tab.snapshot.past.practice.studies)).to.include({ fault: 'dealt-early', games: 1 });
    expect(tab.snapshot.past.practice.studies[0].accuracy).to.be.within(20, 50);
    solve(tab);
    expect(tab.activity.verdict).to.equal('reached');
    expect([tab.state, tab.statistics]).to.eql([state, statistics]);
  });

  it('brings a chance back after three days, until it is solved at the first try', async () => {
    let tab = await afterALoss();
    await tab.press('practice');
    const { at } = puzzleOf(tab).saved;
    const isSetOn = async (date) => {
      setDate(date);
      tab = await reopen(PLACE);
      await tab.press('practice');
      return puzzleOf(tab).saved?.at === at;
    };
    await tab.press('hint');
    solve(tab);
    expect(await isSetOn('2027-01-15T12:00')).to.equal(false);
    expect(await isSetOn('2027-01-18T12:00')).to.equal(true);
    solve(tab);
    expect(await isSetOn('2027-02-18T12:00')).to.equal(false);
  });

  it('makes no puzzle of a game that goes on, and has one as soon as a stuck game is reviewed', async () => {
    const tab = await openTab(PLACE);
    playAll(tab, [DEAL, DEAL, DEAL]);
    await tab.press('review');
    expect(tab.snapshot.past.practice.chances).to.eql([]);

    const { suits, deal, moves } = parseGame(GAMES.careless);
    setDate('2027-01-15T12:00');
    await tab.newGame({ suits, deal });
    playAll(tab, moves);
    await tab.press('review');
    await tab.press('practice');
    expect(puzzleOf(tab).saved.text).to.include(`/${deal}/`);
  });

  it('finds par again for a puzzle that was stored with a longer line', async () => {
    const tab = await openTab(PLACE);
    const chance = { game: 'old', playedAt: 1, at: 0, fault: 'dealt-early', triedAt: 0, isLearnt: false };
    tab.profile.addPractice({ chances: [{ ...chance, text: LONG_WAY }] });
    await tab.press('practice');
    expect(puzzleOf(tab).saved.text).to.equal(LONG_WAY);
    expect(puzzleOf(tab).line).to.have.length(1);
  });

  it('comes in a set of ten on one theme, with a rating that moves with each, and a result', async () => {
    const tab = await openTab(PLACE);
    const ways = [solve, () => {}, (tab) => tab.press('hint').then(() => solve(tab))];
    const [tables, signs] = [new Set(), []];
    await tab.press('practice', 'dealt-early');
    for (let index = 0; index < 10; index++) {
      const before = ratingOf(tab).value;
      expect(puzzleOf(tab).fault).to.equal('dealt-early');
      tables.add(JSON.stringify(tab.snapshot.step.table));
      await ways[index % 3](tab);
      await tab.press('next');
      signs.push(Math.sign(ratingOf(tab).value - before));
    }
    expect(tables.size).to.equal(10);
    expect(signs).to.eql([1, -1, -1, 1, -1, -1, 1, -1, -1, 1]);
    expect(tab.activity.words[0]).to.eql(['setResult', { count: 4, total: 10 }]);
    await tab.press('next');
    expect(tab.activity.words[0]).to.eql(['lessonOf', { step: 1, count: 10 }]);
    solve(tab);
    await tab.press('leave');
    await tab.press('practice', 'dealt-early');
    expect(tab.activity.words[0]).to.eql(['lessonOf', { step: 2, count: 10 }]);
    expect(ratingOf(await reopen(PLACE))).to.eql(ratingOf(tab));
  });

  it('is in the backup, and merges the same in either order', async () => {
    const backups = [];
    let gained = 0;
    for (const begin of [afterALoss, () => openTab(PLACE)]) {
      const tab = await begin();
      await tab.press('practice');
      solve(tab);
      gained += ratingOf(tab).value - 1000;
      backups.push(await tab.export());
      await emptyDatabase();
    }
    const merged = [];
    for (const texts of [backups, [...backups, ...backups].reverse()]) {
      const tab = await openTab(PLACE);
      for (const text of texts) await tab.import(text);
      merged.push({ ...tab.snapshot.past.practice, rating: ratingOf(tab) });
      await emptyDatabase();
    }
    expect(merged[1]).to.eql(merged[0]);
    expect(merged[0].rating).to.eql({ value: 1000 + gained, count: 2 });
    expect(merged[0].studies[0].accuracy).to.be.above(0);
    expect(merged[0].chances.filter(({ isLearnt }) => isLearnt)).to.have.length(1);
  });
});
