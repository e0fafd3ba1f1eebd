import { expect } from '@open-wc/testing';
import { momentsOf } from '../../src/controller/review.ts';
import { parseGame } from '../../src/engine/game-text.ts';
import { solve } from '../../src/solver/solve.ts';
import { emptyDatabase } from '../support/database.js';
import { GAMES, WINS } from '../support/games.js';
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
  await tab.review(tab.record);
  await tab.settled();
  expect(tab.mode.progress).to.equal('done');
  return tab;
}

beforeEach(emptyDatabase);

describe('a review', () => {
  it('shows an earlier position, which is no undo and changes no state', async () => {
    const tab = await begun();
    await tab.review(tab.record);
    const { record, state } = tab.snapshot;
    tab.look(4);
    expect(tab.snapshot.step.moveCount).to.equal(4);
    expect(tab.record).to.equal(record);
    expect(tab.snapshot.state).to.equal(state);
    tab.closeReview();
    expect(tab.snapshot.step.moveCount).to.equal(9);
  });

  it("rests the clock, and gives way to a script's move", async () => {
    const tab = await begun();
    await tab.review(tab.record);
    expect(tab.snapshot.clock.runningSince).to.equal(undefined);
    tab.play(WINS[1].moves[9]);
    expect(tab.mode.type).to.equal('playing');
    expect(tab.snapshot.step.moveCount).to.equal(10);
    expect(tab.snapshot.clock.runningSince).to.be.a('number');
  });

  it('is help to a game that can still count, on the table or not', async () => {
    const tab = await begun();
    const first = tab.record;
    await tab.newGame({ suits: 1, deal: 2 });
    await tab.review(first);
    expect(tab.state.deal).to.equal(2);
    expect(tab.record.assisted).to.equal(false);
    tab.closeReview();
    const [stored] = await (await reopen(WINNABLE)).games();
    expect(stored).to.include({ id: first.id, assisted: true });
  });

  it('is no help to a game that is won', async () => {
    const tab = await begun(Infinity);
    await tab.review(tab.record);
    expect(tab.record.assisted).to.equal(false);
    expect(tab.snapshot.step.moveCount).to.equal(0);
    tab.closeReview();
  });

  it('plays on in another game, and the one on the table waits', async () => {
    const tab = await begun();
    const first = tab.record;
    await tab.newGame({ suits: 1, deal: 2 });
    tab.play(DEAL);
    await tab.review(first);
    tab.look(4);
    tab.perform('playOn');
    expect(tab.state).to.include({ deal: 1, moveCount: 4 });
    expect(tab.mode.type).to.equal('playing');
    expect(tab.statistics[1].lost).to.equal(1);
  });

  it('says that a move lost the game only where the solver proves it', async () => {
    const { lastChance, steps } = (await reviewed()).mode;
    expect(lastChance.isProvedLost).to.equal(true);
    expect(solve(lastChance.step.table).outcome).to.equal('winnable');
    expect(solve(steps[lastChance.step.moveCount + 1].table).outcome).to.equal('unwinnable');
  });

  it('judges an attempt, shows no hidden card, and can play on with it', async () => {
    const tab = await reviewed();
    const { mistake } = momentsOf(tab.mode).find(({ kind }) => kind === 'mistake');
    const hiddenOnShow = () => tab.snapshot.step.table.columns.flatMap(({ hidden }) => hidden).length;
    const verdictOn = async (moves) => {
      tab.look(mistake.from);
      tab.perform('tryIt');
      const hidden = hiddenOnShow();
      for (const move of moves) {
        tab.carry(move);
        await tab.settled();
      }
      expect(hiddenOnShow()).to.equal(hidden);
      return tab.mode.verdict;
    };
    expect(await verdictOn(CARELESS.moves.slice(mistake.from, mistake.to))).to.equal('missed');
    expect(await verdictOn(mistake.better.moves)).to.equal('reached');
    expect(tab.state.moveCount).to.equal(CARELESS.moves.length);
    tab.perform('playOn');
    expect(tab.snapshot.game.moves.slice(mistake.from)).to.eql(mistake.better.moves);
  });
});
