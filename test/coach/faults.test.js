import { expect } from '@open-wc/testing';
import { whysOf } from '../../src/advice/why.ts';
import { faultOf, turnFactsOf } from '../../src/coach/faults.ts';
import { faultInWords } from '../../src/elements/words/coach-words.ts';
import { Sentences } from '../../src/elements/words/sentences.ts';
import { advance, gameFrom, stepsTo } from '../../src/engine/game.ts';
import { sightOf } from '../../src/engine/table.ts';
import { wordingFor } from '../../src/messages/catalogue.ts';
import { movesOf, runOf, tableOf } from '../support/tables.js';

const stock = [runOf('D', 'K', '4')];
const rest = '2C | AC';

function wordsFor(table, played, better) {
  const steps = stepsTo(played.reduce(advance, gameFrom(table)).now);
  const fault = faultOf(turnFactsOf(table, played), turnFactsOf(table, better));
  const mistake = { from: 0, to: played.length, better: { moves: better }, fault };
  const text = faultInWords(new Sentences(wordingFor('en'), 'written'), steps, mistake);
  return text.replaceAll('\ufe0e', '').replaceAll('\xa0', ' ');
}

describe('a fault names its cards, and what the better line gives up', () => {
  for (const [sentence, table, played, better] of [
    [
      'You could have finished a run of spades, starting with A♠ onto 2♠. The better line gives up a turned card, for a finished run and an empty column.',
      tableOf(runOf('S', 'K', '2'), 'KD AS', '3D | 5H', 'KD 6C', { rest }),
      '2>3x1',
      '1>0x1',
    ],
    [
      'You dealt, but the card under the 5♥ could still have been turned up.',
      tableOf('3D | 5H', 'KD 6C', { rest, stock }),
      'deal',
      '0>1x1',
    ],
    [
      'K♥ took an empty column that you could have had.',
      tableOf('3D | KH', '', '3D | 5H', 'KD 6C', { rest }),
      '0>1x1',
      '2>3x1',
    ],
    [
      '4♠ took an empty column that you could have had. The better line uses a space too, but gets it back.',
      tableOf('', '3D | 5H 4S', 'KD 6C', '3D | KH', { rest }),
      '1>0x1 1>2x1',
      '1>0x1 1>2x1 0>2x1',
    ],
    [
      'The column of the 4♥ could have been emptied. The better line gives up a join in suit, for an empty column.',
      tableOf('4H', '3D | 4S', 'KD 5S', '3D | 9H', 'KD TC', { rest }),
      '1>2x1',
      '0>2x1 3>4x1',
    ],
    [
      '7♥ 6♥ could have joined the 8♥ first.',
      tableOf('KD 7H 6H', 'KD 8H', '3D | 5S', { rest }),
      '2>0x1',
      '0>1x2 2>1x1',
    ],
    [
      'You chose 5♥ onto 6♣. The better line starts with 5♥ onto 6♠.',
      tableOf('3D | 5H', 'KD 6C', 'KD 6S', { rest }),
      '0>1x1',
      '0>2x1',
    ],
  ]) {
    it(`“${sentence}”`, () => expect(wordsFor(table, movesOf(played), movesOf(better))).to.equal(sentence));
  }
});

describe('why a hint', () => {
  const whys = (table, ...lines) =>
    whysOf(
      sightOf(table),
      lines.map((line) => ({ moves: movesOf(line), reason: line === 'deal' ? line : 'turns-card' })),
    );

  it('says of each later idea what the first has that it lacks', () => {
    const table = tableOf('', '3D | 5H', 'KD 6C', 'KD 6H', 'KD 6S', { rest });
    const leads = (...lines) => whys(table, ...lines).map((why) => why && (why.lead ?? 'odds'));
    expect(leads('1>3x1', '1>0x1', '1>2x1')).to.eql([undefined, ['empty', 1], ['joins', 1]]);
    expect(leads('1>2x1', '1>4x1')).to.eql([undefined, 'odds']);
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
