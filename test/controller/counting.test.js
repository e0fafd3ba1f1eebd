import { expect } from '@open-wc/testing';
import { timeOn } from '../../src/controller/clock.ts';
import { gameAlong, WINS } from '../support/games.js';
import { DEAL } from '../support/tables.js';
import { openTab, passTime, PLACE, playAll, win } from '../support/tabs.js';

const unsaved = (place) => openTab({ ...PLACE, storageKey: 'none', ...place });

describe('what counts', () => {
  it('counts a game as played from its first move', async () => {
    const tab = await unsaved();
    tab.newGame({ suits: 1 });
    expect(tab.statistics[1]).to.include({ played: 0, lost: 0 });
    playAll(tab, [DEAL, DEAL]);
    expect(tab.statistics[1]).to.include({ played: 1, lost: 0 });
  });

  it('counts a replaced game as lost at the first move of the next, under its own level', async () => {
    const tab = await unsaved({ suits: 4 });
    tab.play(DEAL);
    tab.newGame({ suits: 2 });
    tab.newGame({ suits: 1 });
    expect(tab.statistics[4].lost).to.equal(0);
    tab.play(DEAL);
    expect([1, 2, 4].map((suits) => tab.statistics[suits].lost)).to.eql([0, 0, 1]);
  });

  it('counts no loss for a replaced game that is had back', async () => {
    const tab = await unsaved();
    playAll(tab, WINS[1].moves.slice(0, 46));
    tab.newGame({ suits: 1 });
    await tab.reopen(tab.snapshot.replaced);
    expect(tab.snapshot.replaced).to.equal(undefined);
    playAll(tab, WINS[1].moves.slice(46));
    expect(tab.statistics[1]).to.include({ played: 1, won: 1, lost: 0 });
  });

  it('keeps a lost game to play on, and its loss', async () => {
    const tab = await unsaved();
    playAll(tab, WINS[1].moves.slice(0, 46));
    tab.newGame({ suits: 2 });
    tab.play(DEAL);
    await tab.reopen((await tab.listed()).find(({ loss }) => loss));
    playAll(tab, WINS[1].moves.slice(46));
    expect(tab.statistics[1]).to.include({ played: 1, won: 0, lost: 1 });
    expect(tab.statistics[2]).to.include({ played: 1, lost: 0 });
  });

  it('counts the first win alone, whatever follows', async () => {
    const tab = await unsaved();
    playAll(tab, WINS[1].moves);
    const counted = tab.statistics[1];
    tab.undo();
    tab.redo();
    tab.undo();
    tab.newGame({ suits: 2 });
    tab.play(DEAL);
    expect(tab.wins).to.eql([1201]);
    expect(counted).to.include({ played: 1, won: 1, wonWithoutUndo: 1, bestScore: 1201, fewestMoves: 99 });
    expect(tab.statistics[1]).to.eql(counted);
  });

  it('takes a restart for undo, not for a loss', async () => {
    const tab = await unsaved();
    playAll(tab, [DEAL, DEAL]);
    tab.goTo(0);
    playAll(tab, WINS[1].moves);
    expect(tab.statistics[1]).to.include({ played: 1, won: 1, lost: 0, wonWithoutUndo: 0 });
  });

  it('never counts an imported game', async () => {
    const tab = await unsaved();
    tab.importGame(gameAlong(1, 0));
    tab.play(DEAL);
    tab.importGame(gameAlong(1, -1));
    tab.play(WINS[1].moves.at(-1));
    expect(tab.statistics[1]).to.include({ played: 0, won: 0, lost: 0 });
  });
});

describe('the list of games', () => {
  it('keeps all that can still count, and the latest 200 others', async () => {
    const tab = await unsaved({ deal: 'daily' });
    tab.play(DEAL);
    for (let deal = 100_001; deal <= 100_204; deal++) {
      passTime(1000);
      tab.newGame({ suits: 2, deal });
      tab.play(DEAL);
    }
    const games = await tab.listed();
    const lost = games.filter(({ loss }) => loss).map(({ deal }) => deal - 100_000);
    expect(lost).to.have.length(200);
    expect(Math.min(...lost)).to.equal(4);
    expect(games.filter(({ loss }) => !loss).map(({ suits }) => suits)).to.have.members([1, 2]);
  });
});

describe('the limit on finished games', () => {
  it('drops no result, no game under way and no daily', async () => {
    const tab = await unsaved({ deal: 'daily' });
    await win(tab);
    tab.importGame(gameAlong(4, 9));
    for (let deal = 100_001; deal <= 100_204; deal++) {
      passTime(1000);
      tab.newGame({ suits: 2, deal });
      tab.play(DEAL);
    }
    expect((await tab.listed()).filter(({ imported }) => imported)).to.have.length(1);
    await tab.newGame({ suits: 1, deal: 'daily' }, { isGivingUp: false });
    expect(tab.state.status).to.equal('won');
    expect(tab.statistics[1]).to.include({ played: 1, won: 1 });
    expect(tab.statistics[2]).to.include({ played: 204, lost: 203 });
  });
});

describe('the clock', () => {
  it('runs from the first move to the win, and rests when told to', async () => {
    const tab = await unsaved();
    const [first, ...rest] = WINS[1].moves;
    passTime(5000);
    tab.play(first);
    passTime(2000);
    tab.setAway(true);
    passTime(3_600_000);
    tab.setAway(false);
    passTime(1000);
    playAll(tab, rest);
    passTime(9000);
    expect(timeOn(tab.snapshot.clock)).to.equal(3000);
    expect(tab.statistics[1].bestTime).to.equal(3000);
  });
});
