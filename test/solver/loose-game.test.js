import { expect } from '@open-wc/testing';
import * as cards from '../../src/engine/cards.ts';
import { dealTable } from '../../src/engine/deals.ts';
import * as moves from '../../src/engine/moves.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { formatTable } from '../../src/engine/table-text.ts';
import { sightOf } from '../../src/engine/table.ts';
import { LooseGame } from '../../src/solver/loose-game.ts';
import { plansForVerdict } from '../../src/solver/plans.ts';
import { blindReader, positionOf } from '../../src/solver/position.ts';
import { searchForWin } from '../../src/solver/win-search.ts';
import { tablesAfterDeals } from '../bench/solver/weak-play.js';
import { after, runOf, tableOf } from '../support/tables.js';
import { smallTable } from './small-tables.js';

const isLost = (table, { capacity = 2 ** 12, mostPauses = 100 } = {}) =>
  runToEnd(new LooseGame(capacity, { positions: 0 }).isLost(positionOf(table, { columns: [] }), mostPauses));
const lastWeakTable = (deal) => tablesAfterDeals({ ...cards, ...moves, dealTable }, 4, deal)[4];

describe('the loose game', () => {
  // Kings on hidden cards can go nowhere, and take nothing but Queens.
  const blocked = { rest: '2C | KC' };

  it('is lost when shuffling is all that can be done', () => {
    expect(isLost(tableOf('2C | 9S 8H', '2C | 9D', '2C | 9H 8D', blocked))).to.equal(true);
  });

  it('moves a covered card only if its cover can go along or step aside', () => {
    const rest = ['9S 8S', '9H 8H', '5H', '5S'];
    const withCover = (cover) => tableOf(`4D ${cover}`, `4C ${cover}`, ...rest, blocked);
    expect(isLost(withCover('3S'))).to.equal(true);
    expect(isLost(tableOf('4D 3D', '4C 3C', ...rest, blocked))).to.equal(false);
  });

  it('needs no empty column for the King of a run that can be finished', () => {
    const table = (suit) => tableOf(`AD | ${runOf('S', 'K', '7')}`, runOf(suit, '6', 'A'), '2D', blocked);
    expect(isLost(table('S'))).to.equal(false);
    expect(isLost(table('H'))).to.equal(true);
  });

  it('never calls a table lost on the way to a win', () => {
    const tables = [
      ...Array.from({ length: 40 }, (_, index) => lastWeakTable(index + 1)),
      ...Array.from({ length: 60 }, (_, seed) => smallTable(seed, { suits: seed % 2 ? 'SHDC' : 'SSHH' })),
    ];
    const [, plan] = plansForVerdict(4);
    let checked = 0;
    for (let table of tables) {
      for (const move of runToEnd(searchForWin(table, plan, { positions: 0 })) ?? []) {
        expect(isLost(table, { capacity: 2 ** 11 }) && formatTable(table)).to.equal(false);
        table = after(table, [move]);
        checked++;
      }
    }
    expect(checked).to.be.above(500);
  });

  it('proves nothing when cut short', () => {
    const table = lastWeakTable(100_003);
    expect(isLost(table, { mostPauses: 0 })).to.equal(false);
    expect(isLost(table, { capacity: 2 ** 16, mostPauses: 1000 })).to.equal(true);
  });

  it('gives the same answers after its memory has filled', () => {
    const catalogue = { columns: [] };
    const tally = { positions: 0 };
    const shared = new LooseGame(2 ** 12, tally);
    for (let deal = 1; deal <= 30; deal++) {
      const table = lastWeakTable(deal);
      const lost = runToEnd(shared.isLost(positionOf(table, catalogue), 100));
      if (lost) expect(isLost(table, { capacity: 2 ** 16 })).to.equal(true);
      else expect(isLost(table, { mostPauses: 2 })).to.equal(false);
    }
    expect(tally.positions).to.be.above(2 ** 12);
  });
});

describe('the loose game, with a way out as its goal', () => {
  const blocked = { rest: '2C | KC' };

  function hasNoWayOut(table) {
    const position = blindReader({ columns: [] })(sightOf(table));
    return runToEnd(new LooseGame(2 ** 12, { positions: 0 }, 'way-out').isLost(position, 100));
  }

  it('is content with one card turned in a lost game', () => {
    const table = tableOf('KD | 8H', '2C | KH 9D', blocked);
    expect(isLost(table)).to.equal(true);
    expect(hasNoWayOut(table)).to.equal(false);
  });

  it('is content with one run finished in a lost game', () => {
    const table = tableOf(`KD ${runOf('S', 'K', '7')}`, `2C | KH ${runOf('S', '6', 'A')}`, blocked);
    expect(isLost(table)).to.equal(true);
    expect(hasNoWayOut(table)).to.equal(false);
  });

  it('is lost when shuffling uncovers no blank', () => {
    expect(hasNoWayOut(tableOf('2C | 9S 8H', '2C | 9D', '2C | 9H 8D', blocked))).to.equal(true);
  });
});
