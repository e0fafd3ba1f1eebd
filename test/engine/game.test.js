import { expect } from '@open-wc/testing';
import { advance, goTo, startGame } from '../../src/engine/game.ts';
import { isWon, viewOf } from '../../src/engine/table.ts';
import { gameAlong, WINS } from '../support/games.js';
import { DEAL, move, runOf, tableOf } from '../support/tables.js';

describe('a game', () => {
  for (const { suits, score } of Object.values(WINS)) {
    it(`replays the ${suits}-suit winning line to ${score}`, () => {
      const { now } = gameAlong(suits);
      expect(isWon(now.table)).to.equal(true);
      expect(now.score).to.eql(score);
      expect(isWon(now.before.table)).to.equal(false);
    });
  }

  it('scores 99 for a run that a deal finishes, and one undo restores it all', () => {
    const table = tableOf(`7H | ${runOf('S', 'K', '2')}`, {
      rest: '5H',
      stock: ['AS 2H 2H 2H 2H 2H 2H 2H 2H 2H'],
    });
    const dealt = advance(startGame(2, 1, table), DEAL);
    expect(dealt.now.score).to.equal(599);
    expect(viewOf(dealt.now.table).columns[0]).to.eql({ hidden: 0, cards: ['7H'] });
    expect(goTo(dealt, 0).now).to.eql({ table, score: 500, moveCount: 0 });
  });

  it('stops the score at 0, so a run finished there gives 100', () => {
    let game = startGame(1, 1, tableOf('5S', '', runOf('S', 'K', '2'), 'AS'));
    for (let turn = 0; turn < 510; turn++) game = advance(game, move(turn % 2, 1 - (turn % 2), 1));
    expect(game.now.score).to.equal(0);
    expect(advance(game, move(3, 2, 1)).now.score).to.equal(100);
  });

  it('keeps undone moves for redo until another is played', () => {
    const undone = goTo(gameAlong(1, 5), 2);
    expect(goTo(undone, 5).now.table).to.eql(gameAlong(1, 5).now.table);
    expect(goTo(advance(undone, DEAL), 4)).to.equal(undefined);
    expect(goTo(undone, -1)).to.equal(undefined);
  });
});
