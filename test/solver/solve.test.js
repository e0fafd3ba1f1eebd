import { expect } from '@open-wc/testing';
import { dealTable } from '../../src/engine/deals.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { isWon } from '../../src/engine/table.ts';
import { searchVerdict, solve } from '../../src/solver/solve.ts';
import { after, move, runOf, tableOf } from '../support/tables.js';

const never = () => false;
const verdictOn = (table, options) => runToEnd(searchVerdict(table, { outOfTime: never, ...options }));
/** A clock that counts pauses, so that no test depends on real time. */
const afterPauses = (pauses) => () => pauses-- <= 0;
const endgame = tableOf(runOf('S', 'K', '7'), runOf('S', '6', 'A'), { runs: 'S S S S S S S' });

describe('solve', () => {
  for (const suits of [1, 2, 4]) {
    it(`wins ${suits}-suit deals with lines that the engine accepts`, () => {
      for (let deal = 1; deal <= 5; deal++) {
        const table = dealTable(suits, deal);
        expect(isWon(after(table, solve(table, { timeMs: Infinity }).moves))).to.equal(true);
      }
    });
  }

  it('needs no moves and no time for a won table', () => {
    const won = tableOf({ runs: 'S S S S S S S S' });
    expect(solve(won, { timeMs: 0 })).to.eql({ outcome: 'winnable', moves: [] });
  });

  it('proves a table with no move lost', () => {
    expect(solve(tableOf({ rest: '5S | 9S' }))).to.eql({ outcome: 'unwinnable' });
  });

  it('splits a run to fill the empty columns before a deal', () => {
    const table = tableOf(runOf('S', 'K', '2'), 'AS KH QH JH', {
      stock: [runOf('H', 'T', 'A')],
      runs: 'S S S H H H',
    });
    expect(isWon(after(table, solve(table).moves))).to.equal(true);
  });

  it('never calls a table winnable that the engine would not', () => {
    const twoRunsShort = tableOf(runOf('S', 'K', '7'), runOf('S', '6', 'A'), { runs: 'S S S S S S' });
    expect(verdictOn(twoRunsShort, { outOfTime: afterPauses(100) }).outcome).not.to.equal('winnable');
  });

  it('is not sure when given no time', () => {
    expect(solve(dealTable(4, 1), { timeMs: 0 })).to.eql({ outcome: 'unknown' });
  });

  it('refuses a nonsense time', () => {
    for (const timeMs of [-1, NaN]) expect(() => solve(endgame, { timeMs })).to.throw(RangeError, 'timeMs');
    for (const timeMs of ['9', null]) expect(() => solve(endgame, { timeMs })).to.throw(TypeError, 'timeMs');
  });
});

describe('searchVerdict', () => {
  it('stops at the pause where time runs out, and does not take that for a loss', () => {
    for (const pauses of [0, 10, 100, 500]) {
      const search = searchVerdict(dealTable(4, 1748), { outOfTime: afterPauses(pauses) });
      let taken = 0;
      let step;
      while (!(step = search.next()).done) taken++;
      expect(step.value).to.eql({ outcome: 'unknown' });
      expect(taken).to.be.at.most(pauses + 1);
    }
  });

  it('pauses every few hundred positions in every kind of search', () => {
    const tally = { positions: 0 };
    const search = searchVerdict(dealTable(1, 14934), { outOfTime: () => tally.positions > 120_000, tally });
    let most = 0;
    for (let before = 0; !search.next().done; before = tally.positions) {
      most = Math.max(most, tally.positions - before);
    }
    expect(most).to.be.within(1, 600);
  });

  it('gives the same lines when two searches take turns', () => {
    const tables = [dealTable(4, 2), dealTable(2, 3)];
    const searches = tables.map((table) => searchVerdict(table, { outOfTime: never }));
    const steps = [];
    while (!(steps[0]?.done && steps[1]?.done)) {
      searches.forEach((search, index) => steps[index]?.done || (steps[index] = search.next()));
    }
    expect(steps.map(({ value }) => value)).to.eql(tables.map((table) => verdictOn(table)));
  });

  it('shortens a line when asked', () => {
    const table = dealTable(4, 2);
    const { moves } = verdictOn(table, { shortLine: true });
    expect(moves.length).to.be.below(verdictOn(table).moves.length);
    expect(isWon(after(table, moves))).to.equal(true);
  });

  it('keeps its first win if time runs out while shortening', () => {
    const table = dealTable(4, 2);
    const first = { positions: 0 };
    const verdict = verdictOn(table, { tally: first });
    const tally = { positions: 0 };
    const outOfTime = () => tally.positions > first.positions;
    expect(verdictOn(table, { shortLine: true, tally, outOfTime })).to.eql(verdict);
  });

  it('spends next to nothing on an endgame', () => {
    const tally = { positions: 0 };
    expect(verdictOn(endgame, { shortLine: true, tally }).moves).to.eql([move(1, 0, 6)]);
    expect(tally.positions).to.be.below(20);
  });
});
