import { expect } from '@open-wc/testing';
import { FULL } from '../../src/advice/effort.ts';
import { BUDGET, searchLastChance } from '../../src/coach/last-chance.ts';
import { searchPlayout } from '../../src/coach/playout.ts';
import { advance, goTo, startGame } from '../../src/engine/game.ts';
import { gradedDeal } from '../../src/engine/grades.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { isWon } from '../../src/engine/table.ts';
import { Verdicts } from '../../src/solver/verdicts.ts';
import { gameAlong } from '../support/games.js';

/** A solver that never finds anything, as on a deal that is beyond its allowance. */
class Baffled extends Verdicts {
  find(step) {
    return super.find(step, { pauses: 0 });
  }
}

describe('the last chance', () => {
  it('is not told where the solver has only run out of work', () => {
    expect(runToEnd(searchLastChance(gameAlong(4, 5), new Baffled()))).to.equal(undefined);
  });

  it('comes no earlier than the player left a win that the hints have found', () => {
    const start = startGame(4, gradedDeal(4, 'gentle', 0));
    const { moves, table } = runToEnd(searchPlayout(start.opening, { effort: FULL }));
    expect(isWon(table)).to.equal(true);
    const left = moves.slice(0, 40).reduce(advance, start);
    const game = advance(left, legalMoves(left.now.table).at(-1));
    expect(runToEnd(searchLastChance(game, new Baffled(), moves)).step.moveCount).to.be.at.least(40);
  });

  it('has not passed in a win that was undone', () => {
    const game = goTo(gameAlong(4), 30);
    expect(runToEnd(searchLastChance(game, new Baffled())).step).to.equal(game.now);
  });

  it('takes one budget of work, however long the game', () => {
    const game = gameAlong(4, 100);
    class Endless extends Verdicts {
      *find() {
        for (;;) yield;
      }
    }
    expect([...searchLastChance(game, new Endless())]).to.have.length(BUDGET);
    expect(runToEnd(searchLastChance(game, new Endless()))).to.equal(undefined);
  });
});
