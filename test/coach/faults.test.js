import { expect } from '@open-wc/testing';
import { hints } from '../../src/advice/hints.ts';
import { whysOf } from '../../src/advice/why.ts';
import { compare, searchMissedChances, searchSlips } from '../../src/coach/slips.ts';
import { searchPassages } from '../../src/coach/turns.ts';
import { faultInWords } from '../../src/elements/words/coach-words.ts';
import { Sentences } from '../../src/elements/words/sentences.ts';
import { dealTable } from '../../src/engine/deals.ts';
import { advance, gameFrom, stepsTo } from '../../src/engine/game.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { sightOf } from '../../src/engine/table.ts';
import { wordingFor } from '../../src/messages/catalogue.ts';
import { randomFrom } from '../support/random.js';
import { after, movesOf, runOf, tableOf } from '../support/tables.js';

const stock = [runOf('D', 'K', '4')];
const rest = '2C | AC';

/** What a player could count, by the engine alone. */
function countOn(table, moves) {
  const { columns, runs } = after(
    table,
    moves.filter(({ type }) => type !== 'deal'),
  );
  const joinsIn = ({ cards }) =>
    cards.filter((card, at) => cards[at - 1]?.suit === card.suit && cards[at - 1].rank === card.rank + 1)
      .length;
  const sum = (count) => columns.reduce((sum, column) => sum + count(column), 0);
  return {
    'missed-run': runs.length,
    'dealt-early': -sum(({ hidden }) => hidden.length),
    'spent-space': sum(({ cards }) => Number(!cards.length)),
    'missed-join': 12 * runs.length + sum(joinsIn),
  };
}

describe('a fault', () => {
  for (const [sentence, table, played, better] of [
    [
      'You passed up a run that you could have finished.',
      tableOf(runOf('S', 'K', '2'), 'KD AS', '3D | 5H', 'KD 6C', { rest }),
      '2>3x1',
      '1>0x1',
    ],
    ['You dealt with a card still to turn.', tableOf('3D | 5H', 'KD 6C', { rest, stock }), 'deal', '0>1x1'],
    [
      'The King took your only empty column.',
      tableOf('3D | KH', '', '3D | 5H', 'KD 6C', { rest }),
      '0>1x1',
      '2>3x1',
    ],
    [
      'You filled an empty column that you could have kept.',
      tableOf('', '3D | 5H', 'KD 6C', { rest }),
      '1>0x1',
      '1>2x1',
    ],
    [
      'You left cards apart that you could have joined in suit.',
      tableOf('3D | 5H', 'KD 6C', 'KD 6H', { rest }),
      '0>1x1',
      '0>2x1',
    ],
    [
      'You chose 5 of hearts onto 6 of clubs, and the better line starts another way.',
      tableOf('3D | 5H', 'KD 6C', 'KD 6S', { rest }),
      '0>1x1',
      '0>2x1',
    ],
  ]) {
    it(`is told as “${sentence}”`, () => {
      const passages = runToEnd(searchPassages(table, movesOf(played)));
      const steps = stepsTo(movesOf(played).reduce(advance, gameFrom(table)).now);
      const mistake = compare(passages, 0, passages.length, { moves: movesOf(better) });
      expect(faultInWords(new Sentences(wordingFor('en')), steps, mistake)).to.equal(sentence);
    });
  }

  it('leaves out the moves that both lines share', () => {
    const table = tableOf('3D | 5H 4S', 'KD 5C', 'KD 6C', 'KD 6H', { rest });
    const passages = runToEnd(searchPassages(table, movesOf('0>1x1 0>2x1')));
    expect(compare(passages, 0, 2, { moves: movesOf('0>1x1 0>3x1') })).to.eql({
      from: 1,
      to: 2,
      better: { moves: movesOf('0>3x1'), reason: 'turns-card' },
      fault: 'missed-join',
    });
  });

  it('is borne out by the engine in every slip of some random games, and those on show are short', () => {
    const named = new Set();
    for (let seed = 1; seed <= 12; seed++) {
      const [opening, random, moves] = [dealTable([1, 2, 4][seed % 3], seed), randomFrom(seed), []];
      for (
        let table = opening, open;
        moves.length < 90 && (open = legalMoves(table))[0];
        table = after(table, moves.slice(-1))
      )
        moves.push(random(3) ? (hints(table)[0]?.moves[0] ?? open[0]) : open[random(open.length)]);
      const passages = runToEnd(searchPassages(opening, moves));
      const slips = runToEnd(searchSlips(passages));
      const shown = runToEnd(searchMissedChances(passages, slips));
      for (const { from, to, better, fault } of [...slips, ...shown]) {
        const table = passages[from].before;
        expect(countOn(table, better.moves)[fault]).to.be.above(countOn(table, moves.slice(from, to))[fault]);
        named.add(fault);
      }
      for (const { better } of shown)
        expect(better.moves.filter(({ type }) => type === 'move').length).to.be.at.most(8);
    }
    expect(named.size).to.equal(4);
  });
});

describe('why a hint', () => {
  const whys = (table, ...lines) =>
    whysOf(
      sightOf(table),
      lines.map((line) => ({ moves: movesOf(line), reason: line === 'deal' ? line : 'turns-card' })),
    );

  it('tells two ways to turn a card apart', () => {
    const table = tableOf('', '3D | 5H', 'KD 6C', 'KD 6H', { rest });
    expect(whys(table, '1>2x1', '1>0x1')).to.eql([{ kind: 'keepsSpace' }, { kind: 'usesSpace' }]);
    expect(whys(table, '1>3x1', '1>2x1')).to.eql([{ kind: 'joins', suit: 'H' }, { kind: 'joinsNothing' }]);
    expect(whys(table, '1>3x1')).to.eql([undefined]);
  });

  it('says what is wrong with the move that a deal passes over, if there is one', () => {
    const kindFor = (...columns) => whys(tableOf(...columns, { rest, stock }), 'deal')[0]?.kind;
    expect([kindFor('KD 5H', 'KD 6C'), kindFor('6S 5H', 'KD 6C'), kindFor('KD 5H', 'KD 9C')]).to.eql([
      'onlyMixes',
      'onlySwaps',
      undefined,
    ]);
  });
});
