import { expect } from '@open-wc/testing';
import { hints, searchHints } from '../../src/advice/hints.ts';
import { isStuck } from '../../src/advice/stuck.ts';
import { continuesRun } from '../../src/engine/cards.ts';
import { dealTable } from '../../src/engine/deals.ts';
import { play } from '../../src/engine/moves.ts';
import { formatTable } from '../../src/engine/table-text.ts';
import { emptyColumns, isWon, sightOf } from '../../src/engine/table.ts';
import { after, DEAL, move, runOf, tableOf } from '../support/tables.js';

/** A column that can neither move nor take a card. */
const rest = '2C | KC AC';
const stock = [runOf('D', 'K', '4')];

describe('a hint', () => {
  it('offers 7♠ to 8♥ when the 7♠ lies on a face-down 8♠', () => {
    const [hint] = hints(tableOf('8S | 7S', 'KD 8H', { rest, stock }));
    expect(hint).to.deep.equal({ moves: [move(0, 1, 1)], reason: 'turns-card' });
  });

  it('is to deal when the only move shuttles 5♠ between two 6♥', () => {
    for (const other of ['KD | 6H', 'KD 6H', '6H']) {
      const table = tableOf('KD 3D | 6H 5S', other, { rest, stock });
      expect(hints(table), other).to.deep.equal([{ moves: [DEAL], reason: 'deal' }]);
    }
  });

  it('splits a run to fill the empty column when everything is in suit', () => {
    const table = tableOf('', { rest: 'KS QS', stock });
    const [{ moves, reason }] = hints(table);
    expect(isStuck(sightOf(table))).to.equal(false);
    expect(reason).to.equal('fills-column');
    expect(moves).to.have.length(2);
    expect(after(table, moves).stock).to.have.length(0);
  });

  it('fills nine empty columns from one run', () => {
    const table = tableOf(runOf('S', 'K', '4'), { stock });
    expect(after(table, hints(table)[0].moves).stock).to.have.length(0);
  });

  it('is to deal when too few cards are left to fill the columns', () => {
    const table = tableOf('KS', '5S', { stock, runs: 'S S S S' });
    expect(hints(table)).to.deep.equal([{ moves: [DEAL], reason: 'deal' }]);
  });

  it('finishes the run with A♠, although 2♥ and a lone 2♠ are free', () => {
    const [hint] = hints(tableOf('KD AS', 'KD 2H', 'KD 2S', runOf('S', 'K', '2'), { rest: 'KC', stock }));
    expect(hint).to.deep.equal({ moves: [move(0, 3, 1)], reason: 'finishes-run' });
  });

  it('does not count a face-down King towards a run', () => {
    const [hint] = hints(tableOf('KH 5D AS', `KS | ${runOf('S', 'Q', '2')}`, { rest, stock }));
    expect(hint).to.deep.equal({ moves: [move(0, 1, 1)], reason: 'builds-run' });
  });

  it('moves a King off a hidden card into the empty column when the stock is gone', () => {
    const [hint] = hints(tableOf('2D | KS', '', { rest }));
    expect(hint).to.deep.equal({ moves: [move(0, 1, 1)], reason: 'turns-card' });
  });

  it('looks ahead to empty a column', () => {
    const [hint] = hints(tableOf('9S 4H', 'KD 5H', 'KD TS', { rest: 'KC', stock }));
    expect(hint).to.deep.equal({ moves: [move(0, 1, 1), move(0, 2, 1)], reason: 'empties-column' });
  });

  it('offers a different card to turn when pressed again, not another place for the same card', () => {
    const found = hints(tableOf('2D | 7S', 'KD 8H', 'KD 8D', '2D | 4S', 'KD 5H', { rest, stock }));
    expect(found.map(({ moves }) => moves.at(-1).from)).to.have.members([0, 3]);
  });

  it('is absent once the game is won', () => {
    expect(hints(tableOf({ runs: 'S S S S S S S S' }))).to.deep.equal([]);
  });
});

describe('hints through whole games', () => {
  /** Each position met by following the first hint, with its hints. */
  const met = [];
  const endings = [];
  const lines = () => met.flatMap(({ table, found }) => found.map((hint) => ({ table, ...hint })));

  before(function () {
    this.timeout(60_000);
    for (const suits of [1, 2, 4]) {
      for (const deal of [1, 2]) {
        let table = dealTable(suits, deal);
        for (let asked = 0, found; asked < 500 && (found = hints(table)).length; asked++) {
          met.push({ table, found });
          table = after(table, found[0].moves);
        }
        endings.push(table);
      }
    }
  });

  it('always end, without meeting a position twice', () => {
    for (const table of endings) {
      expect(table.stock, formatTable(table)).to.deep.equal([]);
      expect(hints(table), formatTable(table)).to.deep.equal([]);
    }
    expect(endings.filter(isWon).length).to.be.at.least(3);
    expect(new Set(met.map(({ table }) => formatTable(table))).size).to.equal(met.length);
  });

  it('are legal lines that do what their reasons say', () => {
    const joins = ({ columns }) =>
      columns.flatMap(({ cards }) =>
        cards.filter((card, index) => index && continuesRun(card, cards[index - 1])),
      ).length;
    const hidden = ({ columns }) => columns.flatMap((column) => column.hidden).length;

    for (const { table, moves, reason } of lines()) {
      const beforeLast = after(table, moves.slice(0, -1));
      const last = play(beforeLast, moves.at(-1));
      const dealt = last.move.type === 'deal';
      const isTrue = {
        'finishes-run': !dealt && last.finished.length > 0,
        'turns-card': !dealt && last.turned.length > 0,
        'empties-column': emptyColumns(last.table).length > emptyColumns(table).length,
        'builds-run': joins(last.table) > joins(table),
        tidies: !dealt,
        'fills-column': dealt && emptyColumns(table).length > 0,
        deal: dealt && moves.length === 1,
      };
      expect(isTrue[reason], `${reason}\n${formatTable(table)}`).to.equal(true);
      expect(hidden(beforeLast), 'no move depends on a card not yet seen').to.equal(hidden(table));
    }
  });

  it('are at most four, and only a finished run or a quick gain shares its first move', () => {
    for (const { found } of met) {
      expect(found.length).to.be.at.most(4);
      const firstMoves = found.map(({ moves }) => JSON.stringify(moves[0]));
      const sharing = found.filter((_, index) => firstMoves.indexOf(firstMoves[index]) < index);
      expect(
        sharing.filter(({ moves, reason }) => moves.length > 3 && reason !== 'finishes-run'),
      ).to.deep.equal([]);
    }
  });

  it('stay the same when the hidden cards and the stock are shuffled', () => {
    for (const { table, found } of met.filter((_, index) => index % 8 === 0)) {
      const unseen = [...table.columns.flatMap(({ hidden }) => hidden), ...table.stock.flat()].reverse();
      const draw = (cards) => unseen.splice(0, cards.length);
      const columns = table.columns.map(({ hidden, cards }) => ({
        hidden: draw(hidden),
        cards: cards.map((card) => ({ ...card, id: 0 })),
      }));
      expect(hints({ ...table, columns, stock: table.stock.map(draw) })).to.deep.equal(found);
    }
  });

  it('stay the same when searches take turns', () => {
    const some = met.filter((_, index) => index % 20 === 0);
    const searches = some.map(({ table }) => searchHints(sightOf(table)));
    const results = new Map();
    let rounds = 0;
    for (; results.size < some.length; rounds++) {
      searches.forEach((search, index) => {
        const { done, value } = search.next();
        if (done && !results.has(index)) results.set(index, value);
      });
    }
    expect(rounds).to.be.above(1);
    some.forEach(({ found }, index) => expect(results.get(index)).to.deep.equal(found));
  });
});
