import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { cardCode } from '../../src/engine/cards.ts';
import { LAST_DEAL } from '../../src/engine/deals.ts';
import { formatGame, parseGame } from '../../src/engine/game-text.ts';
import { advance, goTo, startGame } from '../../src/engine/game.ts';
import { legalMoves, play } from '../../src/engine/moves.ts';
import { formatTable } from '../../src/engine/table-text.ts';
import { parseTable } from '../../src/engine-parsers.ts';
import { gameAlong } from '../support/games.js';
import { DEAL, move } from '../support/tables.js';

const level = fc.constantFrom(1, 2, 4);

/** Random play seldom finishes a run, so half of the games start far along a winning line. */
const games = fc
  .tuple(
    fc.oneof(
      fc.tuple(level, fc.integer({ min: 1, max: LAST_DEAL })).map(([suits, deal]) => startGame(suits, deal)),
      fc.tuple(level, fc.nat(135)).map(([suits, count]) => gameAlong(suits, count)),
    ),
    fc.array(fc.nat(), { maxLength: 80, size: 'max' }),
  )
  .map(([start, picks]) =>
    picks.reduce((game, pick) => {
      const moves = legalMoves(game.now.table);
      return moves.length ? advance(game, moves[pick % moves.length]) : game;
    }, start),
  );

const forAnyGame = (check) => () =>
  fc.assert(
    fc.property(games, fc.nat(), (game, pick) => void check(game, pick)),
    { seed: 104, numRuns: 100 },
  );

describe('any game', () => {
  it(
    'always has its 104 cards',
    forAnyGame(({ suits, now: { table } }) => {
      const cards = [
        ...table.columns.flatMap(({ hidden, cards }) => [...hidden, ...cards]),
        ...table.stock.flat(),
      ];
      expect(new Set(cards.map(({ id }) => id)).size + 13 * table.runs.length).to.equal(104);
      for (const card of cards) {
        const twins = cards.filter((other) => cardCode(other) === cardCode(card)).length;
        expect(twins + table.runs.filter((suit) => suit === card.suit).length).to.equal(8 / suits);
      }
    }),
  );

  it(
    'is restored exactly by undo, and again by redo',
    forAnyGame((game) => {
      const summary = ({ now }) => [formatTable(now.table), now.score, now.moveCount];
      const before = summary(game);
      for (const legal of legalMoves(game.now.table)) {
        const played = advance(game, legal);
        const undone = goTo(played, game.now.moveCount);
        expect(summary(undone)).to.eql(before);
        expect(summary(goTo(undone, played.now.moveCount))).to.eql(summary(played));
      }
    }),
  );

  it(
    'plays every listed move and no other',
    forAnyGame(({ now: { table } }) => {
      const every = Array.from({ length: 1400 }, (_, n) =>
        move(n % 10, Math.floor(n / 10) % 10, Math.floor(n / 100) + 1),
      );
      expect([...every, DEAL].filter((candidate) => play(table, candidate).ok)).to.have.deep.members(
        legalMoves(table),
      );
    }),
  );

  it(
    'comes back from its text, undone moves included',
    forAnyGame((played, pick) => {
      const game = goTo(played, pick % (played.moves.length + 1)) ?? played;
      const read = parseGame(formatGame(game));
      expect(read.suits).to.eql(game.suits);
      expect(read.deal).to.eql(game.deal);
      expect(read.moves).to.eql(game.moves);
      expect(read.now.table).to.eql(game.now.table);
      expect(read.now.score).to.eql(game.now.score);
    }),
  );

  it(
    'has a table that comes back from its text',
    forAnyGame(({ now: { table } }) => {
      const read = parseTable(formatTable(table));
      expect(formatTable(read)).to.eql(formatTable(table));
      expect(read.suits).to.eql(table.suits);
      expect(legalMoves(read)).to.eql(legalMoves(table));
    }),
  );
});
