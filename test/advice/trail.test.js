import { expect } from '@open-wc/testing';
import { hints } from '../../src/advice/hints.ts';
import { searchStuck } from '../../src/advice/stuck.ts';
import { dealTable } from '../../src/engine/deals.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { formatTable } from '../../src/engine/table-text.ts';
import { isWon, sightOf } from '../../src/engine/table.ts';
import { randomFrom } from '../support/random.js';
import { after, DEAL, move, runOf, tableOf } from '../support/tables.js';
import { followHints, hintsAfter } from './follow-hints.js';

/** A column that can neither move nor take a card. */
const rest = '2C | KC AC';
const stock = [runOf('D', 'K', '4')];

const prospect = (table) => runToEnd(searchStuck(sightOf(table)));
const tablesAlong = (table, moves) => moves.map((_, index) => after(table, moves.slice(0, index + 1)));

describe('a hint with a trail', () => {
  it('does not end on it', () => {
    const table = tableOf('2D | KH 3D 5S', '2D | KH 6S', { rest, stock });
    const joined = after(table, [move(0, 1, 1)]);
    expect(hints(table)[0].reason).to.equal('builds-run');
    expect(hintsAfter([joined], table)).to.deep.equal([{ moves: [DEAL], reason: 'deal' }]);
  });

  it('goes round it to turn a card', () => {
    const table = tableOf('2D | 9H 4S', 'KD 5H', 'KD 5D', 'KD TC', { rest });
    const [usual] = hints(table);
    const barred = after(table, usual.moves.slice(0, 1));
    const [hint] = hintsAfter([barred], table);
    expect(hint.reason).to.equal('turns-card');
    expect(hint.moves[0]).not.to.deep.equal(usual.moves[0]);
  });

  it('is absent when every way out passes through it', () => {
    const table = tableOf('2D | 9H 4S', 'KD 5H', 'KD TC', { rest });
    const barred = after(table, [move(0, 1, 1)]);
    expect(hints(table)).to.have.length(1);
    expect(hintsAfter([barred], table)).to.deep.equal([]);
  });

  it('does not fill a column by reversing the move that emptied it', () => {
    const before = tableOf('4H', 'KD 5C', { rest: 'KS QS', stock });
    const emptied = after(before, [move(0, 1, 1)]);
    const reverse = move(1, 0, 1);
    expect(hints(emptied)[0].moves).to.deep.equal([reverse, DEAL]);
    const [hint] = hintsAfter([before], emptied);
    expect(hint.reason).to.equal('fills-column');
    expect(hint.moves[0]).not.to.deep.equal(reverse);
  });
});

describe('a hint that neither turns nor finishes', () => {
  it('does not empty a column that only the reverse move could fill', () => {
    const roomy = tableOf('4H', '5C', { rest: 'KS QS', stock });
    const bare = tableOf('4H', '5C', { rest: 'KS', stock });
    expect(hints(roomy)[0].reason).to.equal('empties-column');
    expect(hints(bare)).to.deep.equal([{ moves: [DEAL], reason: 'deal' }]);
  });

  it('does not spoil the only way out', () => {
    // The 5♠ would join the 6♠, which is the one place for the 5♥.
    const columns = ['2D | KH 3D 5S', '2D | KH 6S', '2D | 5H'];
    const firstMoves = hints(tableOf(...columns, { rest })).map(({ moves }) => moves[0]);
    const withStock = hints(tableOf(...columns, { rest, stock })).map(({ moves }) => moves[0]);
    expect(withStock).to.deep.include(move(0, 1, 1));
    expect(firstMoves).to.deep.equal([move(2, 1, 1)]);
  });
});

describe('following hints, first or later ones', () => {
  const second = (count) => Math.min(1, count - 1);
  const players = [
    { name: 'the second idea each time', suits: 2, deal: 13, choose: second },
    { name: 'ideas at random', suits: 1, deal: 6, choose: randomFrom(1) },
    { name: 'ideas at random', suits: 2, deal: 1, choose: randomFrom(2) },
    { name: 'ideas at random', suits: 4, deal: 2, choose: randomFrom(3) },
    { name: 'ideas at random', suits: 4, deal: 3, choose: randomFrom(4) },
    { name: 'ideas at random', suits: 4, deal: 288, choose: randomFrom(5) },
  ];

  for (const { name, suits, deal, choose } of players) {
    describe(`${name}, in ${suits}-suit deal ${deal}`, () => {
      let turns;

      before(() => {
        turns = followHints(dealTable(suits, deal), choose);
      });

      it('meets no position twice', () => {
        expect(new Set(turns.map(({ table }) => formatTable(table))).size).to.equal(turns.length);
      });

      it('is offered no line that meets the trail, its own start or itself', () => {
        for (const { table, trail, offers } of turns) {
          for (const { moves } of offers) {
            const met = [...trail, table, ...tablesAlong(table, moves)].map(formatTable);
            expect(new Set(met).size, formatTable(table)).to.equal(met.length);
          }
        }
      });

      it('runs out of hints only when won, stuck or undecided', () => {
        const { table } = turns.at(-1);
        expect(isWon(table) ? 'won' : prospect(table)).to.be.oneOf(['won', 'stuck', 'undecided']);
      });
    });
  }
});
