import { expect } from '@open-wc/testing';
import { timeOn } from '../../src/controller/clock.ts';
import { today } from '../../src/controller/dealing.ts';
import { dailyDeal } from '../../src/engine/deals.ts';
import { gameAlong, WINS } from '../support/games.js';
import { stub } from '../support/stubs.js';
import { DEAL } from '../support/tables.js';
import { openTab, PLACE, playAll } from '../support/tabs.js';

const unsaved = (place) => openTab({ ...PLACE, storageKey: 'none', ...place });

describe('what counts', () => {
  it('counts a game as played from its first move', async () => {
    const tab = await unsaved();
    tab.newGame({ suits: 1 });
    expect(tab.statistics[1]).to.include({ played: 0, lost: 0 });
    playAll(tab, [DEAL, DEAL]);
    expect(tab.statistics[1]).to.include({ played: 1, lost: 0 });
  });

  it('counts a four-suit game given up for a one-suit game under four suits', async () => {
    const tab = await unsaved({ suits: 4 });
    tab.play(DEAL);
    tab.newGame({ suits: 1 });
    expect([tab.statistics[4].lost, tab.statistics[1].lost]).to.eql([1, 0]);
  });

  it('counts the first win alone, whatever follows', async () => {
    const tab = await unsaved();
    const wins = [];
    tab.controller.subscribe(({ firstWin }, { state }) => firstWin && wins.push(state.score));
    playAll(tab, WINS[1].moves);
    const counted = tab.statistics[1];
    tab.undo();
    tab.redo();
    tab.undo();
    tab.newGame({ suits: 1 });
    expect(wins).to.eql([1201]);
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

  it('knows the daily deal by its number too', async () => {
    const tab = await unsaved({ suits: 2, deal: 'daily' });
    expect([tab.state.deal, tab.record.day]).to.eql([dailyDeal(2, today()), today()]);
    tab.newGame({ suits: 4, deal: dailyDeal(4, today()) });
    expect(tab.record.day).to.equal(today());
    tab.newGame({ suits: 4, deal: 32_001 });
    expect(tab.record.day).to.equal(0);
  });
});

describe('the clock', () => {
  it('runs from the first move to the win, and rests when told to', async () => {
    let now = 0;
    stub(performance, 'now', () => () => now);
    const tab = await unsaved();
    const [first, ...rest] = WINS[1].moves;
    now += 5000;
    tab.play(first);
    now += 2000;
    tab.rest(true);
    now += 3_600_000;
    tab.rest(false);
    now += 1000;
    playAll(tab, rest);
    now += 9000;
    expect([timeOn(tab.clock), tab.statistics[1].bestTime]).to.eql([3000, 3000]);
  });
});
