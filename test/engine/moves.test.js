import { expect } from '@open-wc/testing';
import { cardCode } from '../../src/engine/cards.ts';
import { legalMoves, mostThatFit, play } from '../../src/engine/moves.ts';
import { viewOf } from '../../src/engine/table.ts';
import { DEAL, move, runOf, tableOf } from '../support/tables.js';

const TEN_CARDS = 'AS 2H 3H 4H 5H 6H 7H 8H 9H TH';
const columnOf = ({ table }, index) => viewOf(table).columns[index];

describe('moving cards', () => {
  it('puts a card on one a rank higher, whatever the suit', () => {
    const table = tableOf('8H', '9S', '9H', 'TH', '8S', '7H');
    expect([1, 2, 3, 4, 5].map((to) => play(table, move(0, to, 1)).reason)).to.eql([
      undefined,
      undefined,
      'wrong-rank',
      'wrong-rank',
      'wrong-rank',
    ]);
  });

  it('puts nothing on an Ace, and a King only in an empty column', () => {
    expect(legalMoves(tableOf('KS', '', { rest: 'AS' })).filter(({ to }) => to !== 1)).to.eql([]);
    expect(play(tableOf('KS', ''), move(0, 1, 1)).ok).to.equal(true);
  });

  it('moves only the same-suit top of a mixed run', () => {
    const table = tableOf('9S 8H 7H', '9C', 'TD', '8D');
    expect(play(table, move(0, 1, 2)).ok).to.equal(true);
    expect(play(table, move(0, 3, 1)).ok).to.equal(true);
    expect(play(table, move(0, 2, 3)).reason).to.equal('mixed-suits');
  });

  it('names each other reason for refusing', () => {
    const table = tableOf('KS | 4H 9H');
    expect(play(table, move(0, 0, 1)).reason).to.equal('same-column');
    expect(play(table, move(0, 1, 2)).reason).to.equal('not-in-order');
    expect(play(table, move(0, 1, 3)).reason).to.equal('face-down');
    expect(play(table, move(0, 1, 4)).reason).to.equal('no-cards');
    expect(play(table, move(1, 0, 1)).reason).to.equal('no-cards');
    expect(play(table, DEAL).reason).to.equal('no-stock');
  });

  it('lets an empty column take a card, a run and a King when the stock is gone', () => {
    const table = tableOf('', '2H 5S', '2H 9S 8S 7S', '2H KS');
    for (const [from, count] of [
      [1, 1],
      [2, 3],
      [2, 2],
      [3, 1],
    ])
      expect(play(table, move(from, 0, count)).ok).to.equal(true);
    expect(mostThatFit(table, 2, 0)).to.equal(3);
  });

  it('turns up an uncovered card, and no other', () => {
    const played = play(tableOf('2D 4C | 8H', '9S'), move(0, 1, 1));
    expect(columnOf(played, 0)).to.eql({ hidden: 1, cards: ['4C'] });
    expect(played.turned.map(({ column, card }) => [column, cardCode(card)])).to.eql([[0, '4C']]);
  });

  it('throws for nonsense', () => {
    const table = tableOf('8H');
    for (const nonsense of [move(12, 0, 1), move(0, -1, 1), move(0, 1, 0), move(0.5, 1, 1)])
      expect(() => play(table, nonsense)).to.throw(RangeError);
    for (const nonsense of [move('0', 1, 1), move(0, 1), { type: 'shuffle' }, null])
      expect(() => play(table, nonsense)).to.throw(TypeError);
  });
});

describe('finishing a run', () => {
  it('takes King to Ace off the table, and turns the card beneath', () => {
    const played = play(tableOf(`4H | ${runOf('S', 'K', '2')}`, 'AS'), move(1, 0, 1));
    expect(played.table.runs).to.eql(['S']);
    expect(columnOf(played, 0)).to.eql({ hidden: 0, cards: ['4H'] });
  });

  it('does not count a face-down King', () => {
    expect(play(tableOf(`KS | ${runOf('S', 'Q', '2')}`, 'AS'), move(1, 0, 1)).table.runs).to.eql([]);
  });

  it('does not count a run of mixed suits', () => {
    expect(play(tableOf(runOf('S', 'K', '2'), 'AH'), move(1, 0, 1)).table.runs).to.eql([]);
  });

  it('lets one deal finish several', () => {
    const table = tableOf(runOf('S', 'K', '2'), runOf('H', 'K', '2'), {
      rest: '5D',
      stock: [TEN_CARDS.replace('2H', 'AH')],
    });
    expect(play(table, DEAL).table.runs).to.eql(['S', 'H']);
  });
});

describe('dealing', () => {
  it('puts one card on every column', () => {
    const { table } = play(tableOf({ rest: 'KD', stock: [TEN_CARDS] }), DEAL);
    expect(
      viewOf(table)
        .columns.map(({ cards }) => cards[1])
        .join(' '),
    ).to.equal(TEN_CARDS);
    expect(table.stock).to.eql([]);
  });

  it('is refused while a column is empty and ten cards could fill them all', () => {
    expect(play(tableOf('', '2D | KD', { rest: 'KD', stock: [TEN_CARDS] }), DEAL).reason).to.equal(
      'empty-column',
    );
  });

  it('is allowed with fewer than ten cards on the table', () => {
    expect(play(tableOf('', { rest: 'KD', stock: [TEN_CARDS] }), DEAL).ok).to.equal(true);
    expect(play(tableOf('4S', '9S', { runs: 'S S S S', stock: [TEN_CARDS] }), DEAL).ok).to.equal(true);
  });
});
