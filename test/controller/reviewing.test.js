import { expect } from '@open-wc/testing';
import { Preview } from '../../src/controller/preview.ts';
import { parseGame } from '../../src/engine/game-text.ts';
import { solve } from '../../src/solver/solve.ts';
import { emptyDatabase } from '../support/database.js';
import { GAMES, WINS } from '../support/games.js';
import { stub } from '../support/stubs.js';
import { DEAL } from '../support/tables.js';
import { openTab, playAll, reopen } from '../support/tabs.js';

const CARELESS = parseGame(GAMES.careless);
const PLACE = { storageKey: '', suits: CARELESS.suits, deal: CARELESS.deal };
const WINNABLE = { storageKey: '', suits: 1, deal: WINS[1].deal };

async function begun(count = 9) {
  const tab = await openTab(WINNABLE);
  playAll(tab, WINS[1].moves.slice(0, count));
  return tab;
}

async function reviewed() {
  const tab = await openTab(PLACE);
  playAll(tab, CARELESS.moves);
  await tab.run('reviewGame', tab.record);
  await tab.settled();
  return tab;
}

beforeEach(emptyDatabase);

describe('a review', () => {
  it('shows an earlier position, which is no undo and changes no state', async () => {
    const tab = await begun();
    await tab.run('reviewGame', tab.record);
    const { play: record, state } = tab.snapshot;
    tab.run('look', 4);
    expect(tab.snapshot.step.moveCount).to.equal(4);
    expect(tab.record).to.equal(record);
    expect(tab.snapshot.state).to.equal(state);
    tab.activities.backTo();
    expect(tab.snapshot.step.moveCount).to.equal(9);
  });

  it("rests the clock, and gives way to a script's move", async () => {
    const tab = await begun();
    await tab.run('reviewGame', tab.record);
    expect(tab.snapshot.clock.runningSince).to.equal(undefined);
    tab.play(WINS[1].moves[9]);
    expect(tab.activity).to.equal(tab.playing);
    expect(tab.snapshot.step.moveCount).to.equal(10);
    expect(tab.snapshot.clock.runningSince).to.be.a('number');
  });

  it('of a game that goes on counts as a hint, on the table or not, and does not peek', async () => {
    const tab = await begun();
    const first = tab.record;
    await tab.newGame({ suits: 1, deal: 2 });
    await tab.run('reviewGame', first);
    await tab.settled();
    expect(tab.activity.findings.accuracy).to.be.a('number');
    expect(tab.activity.lastChance).to.equal(undefined);
    expect(tab.record).to.include({ deal: 2, hints: 0 });
    const [stored] = await (await reopen(WINNABLE)).listed();
    expect(stored).to.include({ id: first.id, hints: 1, assisted: false });
  });

  it('is no help to a game that is won', async () => {
    const tab = await begun(Infinity);
    await tab.run('reviewGame', tab.record);
    expect(tab.record.assisted).to.equal(false);
    expect(tab.snapshot.step.moveCount).to.equal(0);
    tab.activities.backTo();
  });

  it('plays on in a copy of a finished game, which stays as it was, and the one on the table waits', async () => {
    const tab = await begun();
    await tab.newGame({ suits: 1, deal: 2 });
    tab.play(DEAL);
    const before = await tab.listed();
    await tab.run(
      'reviewGame',
      before.find(({ loss }) => loss),
    );
    tab.run('look', 4);
    tab.run('playOn');
    tab.play(DEAL);
    expect(tab.record).to.include({ deal: 1, moveCount: 5, imported: true });
    expect(tab.activity).to.equal(tab.playing);
    expect(await tab.listed())
      .to.have.length(3)
      .and.include.deep.members(before);
    expect(tab.statistics[1]).to.include({ played: 2, lost: 1 });
  });

  it('goes back in a game that can still count as Undo would, which only then is assisted', async () => {
    const tab = await reviewed();
    expect(tab.record).to.include({ assisted: false, hints: 0 });
    tab.run('look', 11);
    tab.run('playOn');
    expect(tab.record).to.include({ moveCount: 11, assisted: true, usedUndo: true, imported: false });
    expect(tab.snapshot.game.moves).to.eql(CARELESS.moves);
  });

  it('keeps the moves that were tried through a hint and Show me, and the better line through Play on', async () => {
    const tab = await reviewed();
    const { mistake } = tab.activity.mistakes[0];
    tab.run('look', mistake.from);
    tab.run('tryIt');
    const [first, second] = mistake.better.moves;
    tab.run('move', first);
    await tab.settled();
    await tab.press('hint');
    expect(tab.activity.moves).to.eql([first]);
    expect(tab.snapshot.advice.lit).to.eql(second);
    tab.run('showMe');
    expect(tab.activity).to.be.instanceOf(Preview);
    tab.run('playOn');
    expect(tab.state.moveCount).to.equal(mistake.from + 1);
    expect(tab.snapshot.advice.lit).to.eql(second);
  });

  it('says the same on a device that is eight times slower', async () => {
    const findings = [];
    for (const slowness of [1, 8]) {
      stub(performance, 'now', () => () => slowness * new Event('').timeStamp);
      const tab = await openTab({ storageKey: 'none', suits: 4, deal: 302 });
      playAll(tab, [DEAL, DEAL, DEAL, DEAL, DEAL]);
      await tab.press('canIWin').then(() => tab.run('reviewGame', tab.record));
      await tab.settled();
      const { step, isProvedLost } = tab.activity.lastChance;
      findings.push({ ...tab.activity.findings, at: step.moveCount, isProvedLost });
    }
    expect(findings[1]).to.eql(findings[0]);
  });

  it('says that a move lost the game only where the solver proves it', async () => {
    const { lastChance, steps } = (await reviewed()).activity;
    expect(lastChance.isProvedLost).to.equal(true);
    expect(solve(lastChance.step.table).outcome).to.equal('winnable');
    expect(solve(steps[lastChance.step.moveCount + 1].table).outcome).to.equal('unwinnable');
  });

  it('judges an attempt, shows no hidden card, and can play on with it', async () => {
    const tab = await reviewed();
    const { mistake } = tab.activity.mistakes[0];
    const hiddenOnShow = () => tab.snapshot.step.table.columns.flatMap(({ hidden }) => hidden).length;
    const verdictOn = async (moves) => {
      tab.run('look', mistake.from);
      tab.run('tryIt');
      const hidden = hiddenOnShow();
      for (const move of moves) {
        tab.run('move', move);
        await tab.settled();
      }
      expect(hiddenOnShow()).to.equal(hidden);
      return tab.activity.verdict;
    };
    expect(await verdictOn(CARELESS.moves.slice(mistake.from, mistake.to))).to.equal('missed');
    expect(await verdictOn(mistake.better.moves)).to.equal('reached');
    expect(tab.state.moveCount).to.equal(CARELESS.moves.length);
    tab.run('playOn');
    expect(tab.snapshot.game.moves.slice(mistake.from)).to.eql(mistake.better.moves);
  });
});
