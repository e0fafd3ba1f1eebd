import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { legalMoves } from '../../src/engine/moves.ts';
import { emptyDatabase, saved } from '../support/database.js';
import { WINS } from '../support/games.js';
import { DEAL } from '../support/tables.js';
import { openTab, PLACE, playAll, reopen, storeOfTab } from '../support/tabs.js';

const { moves } = WINS[1];
const counted = async () => (await reopen({ ...PLACE, storageKey: 'onlooker' })).statistics[1];

async function twoTabsAfter(played) {
  const one = await openTab();
  playAll(one, played);
  return [one, await reopen()];
}

beforeEach(emptyDatabase);

describe('two tabs', () => {
  it('open the same random deal, even at the same moment', async () => {
    const place = { ...PLACE, deal: undefined };
    const [one, two] = await Promise.all([openTab(place), openTab(place)]);
    expect(two.state).to.eql(one.state);
  });

  it('never let the stale one overwrite newer play', async () => {
    const [one, stale] = await twoTabsAfter([]);
    playAll(one, moves.slice(0, 10));
    await saved();
    stale.play(DEAL);
    expect(await counted()).to.include({ played: 1 });
    expect(stale.state).to.eql(one.state);
    expect(stale.news).to.eql(['overtaken']);
    stale.play(moves[10]);
    expect((await reopen()).state.moveCount).to.equal(11);
  });

  it('let the further play stand where they part, and keep a long stretch of the other as a copy', async () => {
    const [one, stale] = await twoTabsAfter([]);
    playAll(one, [DEAL]);
    for (let count = 0; count < 11; count++) one.play(await one.hint());
    await saved();
    playAll(stale, moves.slice(0, 30));
    const games = await stale.listed();
    expect(games.map(({ moveCount, imported }) => [moveCount, imported])).to.have.deep.members([
      [30, false],
      [12, true],
    ]);
  });

  it('take an undo in one, though the other has since saved its clock', async () => {
    const [one, stale] = await twoTabsAfter(moves.slice(0, 15));
    one.goTo(2);
    one.play(DEAL);
    await saved();
    stale.setAway(true);
    await saved();
    expect(stale.state).to.eql(one.state).and.include({ moveCount: 3 });
    expect(await one.listed()).to.have.length(1);
  });

  for (const played of [[], [DEAL]]) {
    it(`each keep their own game through a reload, after ${played.length} moves`, async () => {
      const notes = [new Map(), new Map()];
      const reload = (index) => reopen({ ...PLACE, deal: undefined }, { store: storeOfTab(notes[index]) });
      const one = await reload(0);
      playAll(one, played);
      const two = await reload(1);
      await two.newGame({ suits: 2, deal: 'daily' }, { isGivingUp: false });
      playAll(two, played);
      for (const index of [0, 1, 0]) expect((await reload(index)).state).to.eql([one, two][index].state);
    });
  }

  it('take a loss back when the other plays on', async () => {
    const [one, two] = await twoTabsAfter(moves.slice(0, 5));
    two.newGame({ suits: 2 });
    two.play(DEAL);
    expect(await counted()).to.include({ lost: 1 });
    one.play(moves[5]);
    expect(await counted()).to.include({ played: 1, lost: 0 });
  });

  it('let a move stand when the other has only asked the solver, and both know of the help', async () => {
    const [one, two] = await twoTabsAfter(moves.slice(0, 5));
    await two.press('canIWin');
    await saved();
    one.play(moves[5]);
    await saved();
    expect(one.state.moveCount).to.equal(6);
    expect(one.news).to.eql([]);
    expect(one.record.assisted).to.equal(true);
  });

  it('count a win once when both play the last move', async () => {
    for (const tab of await twoTabsAfter(moves.slice(0, -1))) tab.play(moves.at(-1));
    expect(await counted()).to.include({ played: 1, won: 1 });
  });

  it('keep the win of a stale tab, on its table too, and count it once', async () => {
    const [one, stale] = await twoTabsAfter(moves.slice(0, -1));
    one.undo();
    await saved();
    stale.play(moves.at(-1));
    await saved();
    await one.refresh();
    expect(stale.state.status).to.equal('won');
    expect(one.state.status).to.equal('won');
    expect(await counted()).to.include({ played: 1, won: 1 });
  });

  for (const next of [[], [DEAL]]) {
    it(`count a win in one although the other has started a new game, and made ${next.length} moves`, async () => {
      const [one, two] = await twoTabsAfter(moves.slice(0, -1));
      two.newGame({ suits: 2 });
      playAll(two, next);
      await saved();
      one.play(moves.at(-1));
      expect(one.wins).to.have.length(1);
      expect(await counted()).to.include({ played: 1, won: 1, lost: 0, streak: 1, recent: 'W' });
    });
  }

  it('leave a game on its table when the other has only dealt a new one, and follow once that is begun', async () => {
    const [one, two] = await twoTabsAfter([DEAL]);
    two.newGame({ suits: 2 });
    await saved();
    await one.refresh();
    expect(one.state.suits).to.equal(1);
    two.play(DEAL);
    await saved();
    await one.refresh();
    expect(one.state).to.eql(two.state);
  });

  it('count a loss once when both give the game up', async () => {
    for (const tab of await twoTabsAfter([DEAL])) {
      tab.newGame({ suits: 2 });
      tab.play(DEAL);
    }
    expect(await counted()).to.include({ played: 1, lost: 1 });
  });

  it('add up results and settings from different places', async () => {
    const one = await openTab();
    const two = await openTab({ ...PLACE, storageKey: 'other' });
    for (const tab of [one, two]) playAll(tab, moves);
    one.changeSettings({ sounds: true });
    two.changeSettings({ theme: 'dark' });
    expect(await counted()).to.include({ played: 2, won: 2, streak: 2 });
    expect((await reopen()).profile.settings).to.include({ sounds: true, theme: 'dark' });
  });
});

describe('two games on one page', () => {
  it('follow each other at once, and in silence', async () => {
    const one = await openTab();
    const two = await openTab(PLACE, { store: one.store });
    moves.forEach((move, index) => playAll(index % 2 ? two : one, [move]));
    expect(two.state).to.eql(one.state);
    expect([...one.wins, ...two.wins]).to.have.length(1);
    expect(await counted()).to.include({ played: 1, won: 1 });
    expect([...one.news, ...two.news]).to.eql([]);
  });
});

describe('three tabs at random', () => {
  const ACTIONS = {
    move: (tab) => tab.play(legalMoves(tab.snapshot.step.table)[0] ?? DEAL),
    undo: (tab) => tab.undo(),
    async win(tab) {
      if (tab.record.loss || tab.record.win) return;
      tab.goTo(0);
      playAll(tab, moves);
    },
    new: (tab) => tab.newGame({ suits: 1, deal: 1 }),
    comeBack: (tab) => tab.refresh(),
    wait: saved,
  };

  it('leave statistics that are just those of the games in the list', async () => {
    const steps = fc.array(fc.tuple(fc.nat(2), fc.constantFrom(...Object.keys(ACTIONS))), {
      minLength: 10,
      maxLength: 30,
    });
    const check = async (script) => {
      await emptyDatabase();
      const tabs = [await openTab(), await openTab(), await openTab()];
      const announced = new Set();
      for (const tab of tabs)
        tab.subscribe(({ change }) => change?.firstWin && announced.add(tab.record.id.split('/')[0]));
      for (const [index, action] of script) await ACTIONS[action](tabs[index]);
      await Promise.all(tabs.map((tab) => tab.saved));
      const games = (await tabs[0].listed()).filter(({ imported }) => !imported);
      const lost = games.filter((game) => game.loss).length;
      expect(await counted()).to.include({ played: games.length, won: announced.size, lost });
    };
    await fc.assert(fc.asyncProperty(steps, check), { seed: 5, numRuns: 25 });
  });
});
