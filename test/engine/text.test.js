import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { advance, goTo } from '../../src/engine/game.ts';
import { dealTable } from '../../src/engine/deals.ts';
import { formatGame, parseGame, parseGameOrTable } from '../../src/engine/game-text.ts';
import { formatTable } from '../../src/engine/table-text.ts';
import { dailyDeal, parseTable, replayGame } from '../../src/engine-parsers.ts';
import { ENGLISH } from '../../src/messages/english.ts';
import { gameAlong, lineAlong, lineWithRedo, WINS } from '../support/games.js';
import { mutated } from '../support/mutations.js';

describe('a game as text', () => {
  const LINE = 'spider1/2/617/3/83a84a43bx';

  it('is the level, the deal, the moves that stand and every move', () => {
    expect(lineAlong(2, 3)).to.equal('spider1/2/617/3/83a84a43b');
    const { now, moves } = parseGame(LINE);
    expect(now.moveCount).to.equal(3);
    expect(now.score).to.equal(497);
    expect(moves.at(-1)).to.eql({ type: 'deal' });
  });

  it('reads the same in other case, with spaces, line breaks or a byte order mark', () => {
    for (const typed of [
      LINE.toUpperCase(),
      ` ${LINE}\r\n`,
      `\ufeff${LINE}`,
      `"${LINE}"`,
      `“${LINE}”.`,
      `\`${LINE}\``,
      `${LINE}.`,
      'Spider1 / 2 / 617 / 3 /\n  83a 8\r\n4a\u00a043b\u200bx',
    ]) {
      expect(formatGame(parseGame(typed))).to.equal(LINE);
    }
  });

  const PROBLEMS = {
    '': { problem: 'notAGame' },
    hello: { problem: 'notAGame' },
    'spider3/anything': { problem: 'newerGame' },
    'spider1/2/617': { problem: 'cutShort' },
    'spider1/2/617/3/83a84a': { problem: 'cutShort' },
    'spider1/3/617/0/': { problem: 'badSuits' },
    'spider1/2/0/0/': { problem: 'badDeal' },
    'spider1/2/0x10/0/': { problem: 'badDeal' },
    'spider1/2/617/2/83a84z': { problem: 'badMove', move: 2 },
    'spider1/2/617/1/83a83a': { problem: 'illegalMove', move: 2 },
  };
  for (const [text, problem] of Object.entries(PROBLEMS)) {
    it(`finds ${problem.problem} in "${text}"`, () => expect(parseGame(text)).to.eql(problem));
  }

  it('refuses more than 100,000 moves without playing any', () => {
    expect(parseGame(`spider1/1/1/0/${'00a'.repeat(100_001)}`)).to.eql({ problem: 'tooLong' });
    expect(parseGame(' '.repeat(2_000_000))).to.eql({ problem: 'textTooLong' });
  });

  it('answers any mutation with a legal game or a message', () => {
    const check = (text) => {
      const game = parseGame(text);
      if (game.problem) expect(ENGLISH).to.have.property(game.problem);
      else expect(parseGame(formatGame(game)).now.table).to.eql(game.now.table);
    };
    fc.assert(fc.property(mutated(lineAlong(2, 12)), check), { seed: 1, numRuns: 2000 });
  });
});

describe('a table as text', () => {
  const TEXT = formatTable(gameAlong(2, 50).now.table);

  it('shows hidden cards before a bar', () => {
    expect(formatTable(dealTable(1, 1)).split('\n')[0]).to.equal('0: 3S AS KS 7S 3S | 8S');
  });

  it('reads the same as an editor may save it', () => {
    for (const saved of [
      TEXT.toLowerCase(),
      TEXT.replace(/\b([2-9TJQKA])([SHDC])\b/g, '$2$1'),
      `\ufeff${TEXT.replaceAll('\n', '\r\n')}\r\n\r\n`,
      TEXT.replaceAll(' ', ' \t'),
      TEXT.replace(/T(?=[SH])/g, '10'),
      TEXT.replace(/S\b/g, '♠').replace(/H\b/g, '♥\ufe0f'),
      TEXT.replace(/S\b/g, ' ♤').replace(/H\b/g, ' ♡'),
      TEXT.replace(/([SH]) (?=\w)/g, '$1, '),
      TEXT.replace(/([SH]) /g, '$1'),
      TEXT.replace(/^(\d):/gm, (_, index) => `Column ${Number(index) + 1}:`),
      TEXT.replace(/^(\d):/gm, (_, index) => `${Number(index) + 1}.`),
      TEXT.replace(/: (.*) \|/g, (_, hidden) => `: ${hidden.replace(/\w+/g, '<$&>')}`),
      TEXT.replace('stock:', 'Talon:').replaceAll('\nstock:', ''),
      TEXT.replace('stock:', 'Stock:\n').replaceAll('stock:', ''),
    ]) {
      expect(formatTable(parseTable(saved))).to.equal(TEXT);
    }
  });

  it('needs no numbers before its columns', () => {
    const opening = formatTable(dealTable(4, 9));
    expect(formatTable(parseTable(opening.replace(/^\d: /gm, '')))).to.equal(opening);
  });

  it('may use any suits at one and two suits', () => {
    expect(parseTable(formatTable(dealTable(1, 1)).replace(/S\b/g, 'C')).suits).to.equal(1);
    expect(parseTable(TEXT.replace(/S\b/g, 'C').replace(/H\b/g, 'D')).suits).to.equal(2);
  });

  it('starts a game with no number, which comes back from its own text', () => {
    const played = WINS[2].moves.slice(50, 70).reduce(advance, parseGameOrTable(TEXT));
    const text = formatGame(goTo(played, 15));
    const game = parseGameOrTable(`"${text.toUpperCase()}".`);
    expect(game.deal).to.equal(0);
    expect(formatTable(game.opening)).to.equal(TEXT);
    expect(formatTable(game.now.table)).to.equal(formatTable(gameAlong(2, 65).now.table));
    expect(game.moves).to.have.length(20);
    const check = (changed) => {
      const read = parseGameOrTable(changed);
      if (read.problem) expect(ENGLISH).to.have.property(read.problem);
      else expect(formatGame(parseGame(formatGame(read)))).to.equal(formatGame(read));
    };
    fc.assert(fc.property(mutated(text), check), { seed: 4, numRuns: 500 });
  });

  it('names what is wrong', () => {
    const opening = formatTable(dealTable(1, 1));
    expect(() => parseTable(opening.replace('3S', '3X'))).to.throw(SyntaxError, '"3X" is not a card');
    expect(() => parseTable(opening.replace('3S', '4S'))).to.throw(SyntaxError, 'Missing: 3S. Extra: 4S.');
    expect(() => parseTable(opening.replace('3S', '3H'))).to.throw(SyntaxError, 'Missing: 3S. Extra: 3H.');
    expect(() => parseTable(opening.replace('3S AS', '').replace('3S', ''))).to.throw(
      SyntaxError,
      /Missing: AS, 3S ×2\.$/,
    );
    expect(() => parseTable(opening.replace('3S', '3S TS'))).to.throw(SyntaxError, /pack\. Extra: 10S\.$/);
    expect(() => parseTable(opening.replace('3:', '4:'))).to.throw(SyntaxError, 'column 4 is out of order');
    expect(() => parseTable(opening.replace('| 8S', '8S |'))).to.throw(
      SyntaxError,
      'column 0 ends in a hidden card',
    );
    expect(() => parseTable('0: KS')).to.throw(SyntaxError, 'That one has 1');
    expect(() => parseTable('x'.repeat(10_001))).to.throw(SyntaxError, 'longer than');
  });

  it('answers any mutation with a table or a SyntaxError', () => {
    const check = (text) => {
      let table;
      try {
        table = parseTable(text);
      } catch (error) {
        return void expect(error).to.be.instanceOf(SyntaxError);
      }
      expect(formatTable(parseTable(formatTable(table)))).to.equal(formatTable(table));
    };
    fc.assert(fc.property(mutated(TEXT), check), { seed: 2, numRuns: 2000 });
  });
});

describe('for a server', () => {
  it('a game text is replayed to what it comes to, and bad text names its fault', () => {
    const { deal, moves, score } = WINS[2];
    expect(replayGame(` ${lineAlong(2).toUpperCase()}\r\n`)).to.eql({
      suits: 2,
      deal,
      moveCount: moves.length,
      score,
      won: true,
    });
    expect(replayGame(lineWithRedo(2, -1)).won).to.equal(false);
    expect(() => replayGame('spider1/2/617/1/00a')).to.throw(
      SyntaxError,
      'Move 1 of that game breaks the rules',
    );
    expect(() => replayGame(7)).to.throw(TypeError);
  });

  it("a date gives its daily's number", () => {
    expect(dailyDeal(1, '2026-12-25')).to.equal(20236);
    expect(() => dailyDeal(1, '02/03/2027')).to.throw(RangeError, '2027-01-14');
    expect(() => dailyDeal(3, '2027-01-14')).to.throw(RangeError, 'suits');
  });
});

describe('a table as people paste it', () => {
  const table = dealTable(2, 617);
  const lines = formatTable(table).split('\n');
  const [columns, stock] = [lines.slice(0, 10), lines.slice(10, 15)];
  const bare = (some) => some.map((line) => line.replace(/^\w+: /, ''));
  const read = (...parts) => parseGameOrTable(parts.flat().join('\n'));

  it('may have its stock first, or a title', () => {
    for (const game of [
      read(stock, bare(columns)),
      read('Stock:', bare(stock), '', bare(columns)),
      read('Game 617:', 'Spider', lines),
    ])
      expect(formatTable(game.opening)).to.equal(formatTable(table));
  });

  it('is told that a line is a column, and that every card is needed', () => {
    expect(read(bare(stock))).to.eql({ problem: 'tableColumns', count: 5 });
    expect(read('0: ?? ?? | 9S', lines.slice(1))).to.eql({ problem: 'tableUnknown', word: '??' });
  });
});
