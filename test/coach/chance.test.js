import { expect } from '@open-wc/testing';
import { BRISK } from '../../src/advice/effort.ts';
import { chanceOf } from '../../src/coach/chance.ts';
import { searchPlayout } from '../../src/coach/playout.ts';
import { dealTable } from '../../src/engine/deals.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { isWon, viewOf } from '../../src/engine/table.ts';
import { LATE } from '../advice/late-games.js';
import { after, DEAL, tableOf } from '../support/tables.js';
import { hintedMoves, withUnseenReversed } from './games.js';

describe('the chance', () => {
  it('is 1 for a won table', () => {
    expect(chanceOf(tableOf({ runs: 'S S S S S S S S' }))).to.equal(1);
  });

  it('is 0 for a stuck table, even where the proof is long', () => {
    expect(chanceOf(LATE.shuttling)).to.equal(0);
    expect(chanceOf(LATE.longProof)).to.equal(0);
  });

  it('is slight where no way out is found and none is ruled out', () => {
    expect(chanceOf(LATE.undecided)).to.be.within(Number.MIN_VALUE, 0.2);
  });

  it('falls with more suits', () => {
    expect(chanceOf(dealTable(1, 1))).to.be.within(0.9, 1);
    expect(chanceOf(dealTable(2, 1))).to.be.within(0.7, 0.95);
    expect(chanceOf(dealTable(4, 1))).to.be.within(0.25, 0.65);
  });

  it('falls when the stock is dealt without a move', () => {
    const table = dealTable(2, 1);
    expect(chanceOf(after(table, [DEAL, DEAL, DEAL, DEAL]))).to.be.below(chanceOf(table) / 2);
  });

  it('stays the same when the unseen cards change places', () => {
    const opening = dealTable(4, 3);
    const moves = hintedMoves(opening);
    for (let step = 0; step < moves.length; step += 10) {
      const table = after(opening, moves.slice(0, step));
      expect(chanceOf(withUnseenReversed(table)), `after ${step} moves`).to.equal(chanceOf(table));
    }
  });

  it('tells games that will be won from games that will be lost, before the last deal', () => {
    const playOut = (table, dealsKept) => runToEnd(searchPlayout(table, { effort: BRISK, dealsKept })).table;
    const tables = Array.from({ length: 40 }, (_, index) => playOut(dealTable(4, index + 1), 1));
    const won = tables.filter((table) => isWon(playOut(table)));
    const lost = tables.filter((table) => !won.includes(table));
    const meanChance = (some) => some.reduce((sum, table) => sum + chanceOf(table), 0) / some.length;
    expect(meanChance(won)).to.be.above(meanChance(lost) + 0.2);
  });

  it('says what it needs when given something else', () => {
    for (const wrong of [undefined, null, 617, 'table', viewOf(dealTable(1, 1))]) {
      expect(() => chanceOf(wrong)).to.throw(TypeError, 'table must come from');
    }
  });
});
