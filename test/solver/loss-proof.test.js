import { expect } from '@open-wc/testing';
import { runToEnd } from '../../src/engine/search.ts';
import { isWon } from '../../src/engine/table.ts';
import { formatTable } from '../../src/engine/table-text.ts';
import { searchExhaustively } from '../../src/solver/loss-proof.ts';
import { solve } from '../../src/solver/solve.ts';
import { after, DEAL, runOf, tableOf } from '../support/tables.js';
import { plainOutcome, smallTable } from './small-tables.js';

const prove = (table, plan) =>
  runToEnd(
    searchExhaustively(
      table,
      { capacity: 2 ** 13, survivors: 200, loosePauses: 50, ...plan },
      { positions: 0 },
    ),
  );

describe('the exhaustive search', () => {
  const KINDS = [
    { suits: 'SH', mostly: 'winnable' },
    { suits: 'SSSS', mostly: 'unwinnable' },
    { suits: 'SHDCS', mostly: 'unwinnable' },
    { suits: 'SHDCSH', deals: 1, mostly: 'unwinnable' },
    { suits: 'SHDCSHDC', deals: 1, mostly: 'unwinnable' },
  ];
  for (const { suits, deals = 0, mostly } of KINDS) {
    it(`agrees with a plain search of the engine on runs of ${suits}, with ${deals} deals left`, () => {
      const outcomes = [];
      for (let seed = 1; seed <= 16; seed++) {
        const table = smallTable(seed, { suits, deals });
        const text = formatTable(table);
        const expected = plainOutcome(table, 500);
        outcomes.push(expected);
        if (expected === 'unknown') continue;
        expect(solve(table, { timeMs: Infinity }).outcome, text).to.equal(expected);
        // With and without the loose game.
        for (const loosePauses of [50, 0]) {
          const found = prove(table, { loosePauses, survivors: expected === 'winnable' ? 20 : 500 });
          expect(found === 'lost', text).to.equal(expected === 'unwinnable');
        }
      }
      expect(outcomes.filter((outcome) => outcome === mostly).length).to.be.above(2);
    });
  }

  it('returns the shortest win when it meets one', () => {
    const table = tableOf(runOf('S', '6', 'A'), '', runOf('S', 'K', 'T'), runOf('S', '9', '7'), {
      runs: 'S S S S S S S',
    });
    const line = prove(table);
    expect(line).to.have.length(2);
    expect(isWon(after(table, line))).to.equal(true);
  });

  it('deals onto empty columns when fewer than ten cards are left', () => {
    const table = tableOf('KS QS JS', { stock: [runOf('S', 'T', 'A')], runs: 'S S S S S S S' });
    // A win is ten moves off, so the search gives up, but only after it has got past the deal.
    expect(prove(table, { survivors: 0 })).to.equal(undefined);
    expect(solve(table).moves).to.deep.include(DEAL);
  });

  it('proves nothing when it runs out of room', () => {
    const table = tableOf(...runOf('S', 'T', 'A').split(' '), { stock: [runOf('H', 'T', 'A')] });
    expect(prove(table, { capacity: 2 ** 11, survivors: Infinity })).to.equal(undefined);
  });
});
