import { expect } from '@open-wc/testing';
import { movesFor, targetsWithin } from '../../src/advice/reach.ts';
import { legalMoves, play } from '../../src/engine/moves.ts';
import { viewOf } from '../../src/engine/table.ts';
import { randomFrom } from '../support/random.js';
import { after, move, runOf, tableOf } from '../support/tables.js';

const ON = { shuffles: true };
/** Columns that take nothing. */
const BLOCKED = { rest: 'AC' };
const keyOf = ({ columns }) => columns.map(({ cards }) => cards.map(({ id }) => id)).join('/');

/** The fewest moves of the stack's own cards that reach the goal, by the rules alone. */
function fewestByRules(table, { from, to, count }) {
  const stack = table.columns[from].cards.slice(-count);
  const columns = table.columns
    .with(from, { cards: table.columns[from].cards.slice(0, -count) })
    .with(to, { cards: [...table.columns[to].cards, ...stack] });
  const met = new Map([[keyOf(table), { table, length: 0 }]]);
  for (const [key, { table, length }] of met) {
    if (key === keyOf({ columns })) return length;
    for (const next of legalMoves(table).map((legal) => play(table, legal))) {
      if (stack.includes(next.moved[0]) && !met.has(keyOf(next.table)))
        met.set(keyOf(next.table), { table: next.table, length: length + 1 });
    }
  }
  return 'no-room';
}

describe('a stack move', () => {
  it('rests a card in an empty column', () => {
    const table = tableOf('KD 8S 7H', '9C', '', BLOCKED);
    expect(movesFor(table, move(0, 1, 2), ON)).to.eql([move(0, 2, 1), move(0, 1, 1), move(2, 1, 1)]);
  });

  it('rests a card on a free one', () => {
    const table = tableOf('KD 8S 7H', '9C', '8D', BLOCKED);
    expect(movesFor(table, move(0, 1, 2), ON)).to.eql([move(0, 2, 1), move(0, 1, 1), move(2, 1, 1)]);
  });

  it('splits a run where nothing else will do', () => {
    const table = tableOf('KD 9H 8S 7S 6H', 'TC', '', '8D', BLOCKED);
    expect(movesFor(table, move(0, 1, 4), ON)).to.have.length(9);
  });

  it('is refused for its own reason', () => {
    const table = tableOf('KD 8S 7H', '9C', '5D', BLOCKED);
    expect(movesFor(table, move(0, 1, 2), { shuffles: false })).to.equal('mixed-suits');
    expect(movesFor(table, move(0, 1, 2), ON)).to.equal('no-room');
    expect(movesFor(table, move(0, 2, 2), ON)).to.equal('wrong-rank');
    expect(movesFor(table, move(0, 1, 3), ON)).to.equal('not-in-order');
  });

  it('never uses the card that it turns up', () => {
    const table = tableOf('8D | 8S 7H', '', BLOCKED);
    expect(movesFor(table, move(0, 1, 2), ON)).to.equal('no-room');
  });

  it('never finishes a run on the way', () => {
    const table = tableOf('KD 2S AH', '3C', runOf('H', 'K', '2'), BLOCKED);
    expect(movesFor(table, move(0, 1, 2), ON)).to.equal('no-room');
  });

  it('has as targets only the columns within reach', () => {
    const table = tableOf('KD 8S 7H', '9C', '', '9D', BLOCKED);
    expect(targetsWithin(table, 0, 2, ON)).to.eql([1, 3]);
  });

  it('takes the fewest moves that the rules allow, and leaves all else as it was', () => {
    const random = randomFrom(12);
    const card = (rank) => '.A23456789TJQK'[rank] + 'SH'[random(2)];
    let longOnes = 0;
    for (let round = 0; round < 400; round++) {
      const count = 2 + random(4);
      const stack = Array.from({ length: count }, (_, depth) => card(9 - depth));
      const free = () => (random(3) ? card(5 + random(6)) : '');
      const table = tableOf(
        `${free()} ${stack.join(' ')}`,
        random(2) ? 'TD' : '',
        free(),
        free(),
        free(),
        BLOCKED,
      );
      const moves = movesFor(table, move(0, 1, count), ON);
      const diagram = JSON.stringify(
        viewOf(table)
          .columns.slice(0, 5)
          .map(({ cards }) => cards.join(' ')),
      );
      expect(moves === 'no-room' ? moves : moves.length, diagram).to.equal(
        fewestByRules(table, move(0, 1, count)),
      );
      if (moves === 'no-room') continue;
      const end = after(table, moves);
      expect(end.columns.slice(2), diagram).to.eql(table.columns.slice(2));
      expect(viewOf(end).columns[1].cards.slice(-count), diagram).to.eql(stack);
      longOnes += moves.length > 3;
    }
    expect(longOnes).to.be.above(50);
  });
});
