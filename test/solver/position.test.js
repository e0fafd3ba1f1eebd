import { expect } from '@open-wc/testing';
import { dealTable } from '../../src/engine/deals.ts';
import { legalMoves, play } from '../../src/engine/moves.ts';
import { topRunLength } from '../../src/engine/cards.ts';
import { packCard } from '../../src/solver/column.ts';
import { MoveLister, packMove, SPLIT_ANYWHERE, unpackMove } from '../../src/solver/moves.ts';
import { afterDeal, afterMove, canDeal, positionOf, stockOf } from '../../src/solver/position.ts';
import { PositionList } from '../../src/solver/position-list.ts';
import { solve } from '../../src/solver/solve.ts';
import { tableOf } from '../support/tables.js';

const cardsOf = (column) => (column.height ? [...cardsOf(column.below), column.card] : []);
const sorted = (moves) => moves.map((move) => JSON.stringify(move)).sort();

describe("the solver's own rules", () => {
  for (const suits of [1, 2, 4]) {
    it(`match the engine through a whole ${suits}-suit game`, () => {
      let table = dealTable(suits, 7);
      let position = positionOf(table, { columns: [] });
      const stock = stockOf(table);
      const lister = new MoveLister(SPLIT_ANYWHERE);
      for (const move of solve(table).moves) {
        const legal = legalMoves(table);
        // While there is stock, no empty column stands in for another, so every move is listed.
        const length = lister.list(position, 1);
        expect(sorted(lister.moves.slice(0, length).map(unpackMove))).to.eql(
          sorted(legal.filter(({ type }) => type === 'move')),
        );
        if (table.stock.length) expect(canDeal(position)).to.equal(legal.at(-1).type === 'deal');

        position =
          move.type === 'deal'
            ? afterDeal(position, stock[table.stock.length - 1])
            : afterMove(position, packMove(move.from, move.to, move.count));
        table = play(table, move).table;
        expect(position.map((column) => [cardsOf(column), column.runLength]).join(';')).to.equal(
          table.columns
            .map(({ hidden, cards }) => [[...hidden, ...cards].map(packCard), topRunLength(cards)])
            .join(';'),
        );
      }
    });
  }

  it('tell a hidden card from the same card face up', () => {
    const [hidden, shown, twin] = positionOf(tableOf('9S | 8S', '9S 8S', '9S 8S'), { columns: [] });
    expect(hidden.runLength).to.equal(1);
    expect(shown.runLength).to.equal(2);
    expect(hidden.id).not.to.equal(shown.id);
    expect(twin.id).to.equal(shown.id);
  });
});

describe('a position list', () => {
  it('keeps positions apart even when every hash collides', () => {
    const list = new PositionList(64);
    const colliding = (first) =>
      Array.from({ length: 10 }, (_, index) => ({ id: index ? 0 : first, hash: 7 }));
    const ids = Array.from({ length: 50 }, (_, id) => id);
    expect(ids.map((id) => list.numberOf(colliding(id), 0))).to.eql(ids);
    expect(ids.map((id) => list.numberOf(colliding(id), 0))).to.eql(ids);
    expect(list.numberOf(colliding(0), 1)).to.equal(50);
  });
});
