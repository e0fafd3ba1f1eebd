import { expect } from '@open-wc/testing';
import { targetGoal } from '../../src/activities/goals/target.ts';
import { difficultyOf, searchPuzzle } from '../../src/coach/puzzle-finder.ts';
import { puzzlesIn, targetFor } from '../../src/coach/puzzles.ts';
import { dealTable } from '../../src/engine/deals.ts';
import { gameFrom, imagine } from '../../src/engine/game.ts';
import { play } from '../../src/engine/moves.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { emptyColumns } from '../../src/engine/table.ts';
import { after, move, tableOf } from '../support/tables.js';
import { hintedMoves, withUnseenReversed } from './games.js';

describe('the puzzles in a game', () => {
  const opening = dealTable(2, 4);
  const moves = [];
  let puzzles;

  before(() => {
    moves.push(...hintedMoves(opening));
    puzzles = puzzlesIn(opening, moves);
  });

  it('each take three moves or more to reach their goal', () => {
    expect(new Set(puzzles.map(({ goal }) => goal)).size).to.equal(3);
    for (const { at, goal, line } of puzzles) {
      const table = after(opening, moves.slice(0, at));
      const end = play(after(table, line.slice(0, -1)), line.at(-1));
      const gains = {
        'turns-card': end.turned.length,
        'finishes-run': end.finished.length,
        'empties-column': emptyColumns(end.table).length - emptyColumns(table).length,
      };
      expect(line.length).to.be.at.least(3);
      expect(gains[goal]).to.be.above(0);
    }
  });

  it('are the same when the cards that were never seen change places', () => {
    expect(puzzlesIn(withUnseenReversed(opening, moves), moves)).to.eql(puzzles);
  });

  it('say what is wrong with other input', () => {
    expect(() => puzzlesIn(undefined, [])).to.throw(TypeError, 'table must come from');
    expect(() => puzzlesIn(opening, 'x')).to.throw(TypeError, 'moves must be an array');
    expect(() => puzzlesIn(opening, [move(0, 0, 1)])).to.throw(RangeError, 'same-column');
  });
});

describe('a puzzle', () => {
  const table = tableOf('2D | 9H 4S', 'KD 5H', 'KD TC', 'KD 4D', { rest: 'KC' });

  it('is out of reach only once every line has been tried', () => {
    const judge = (now) =>
      runToEnd(
        targetGoal({ table }, targetFor('turns-card', table), []).searchVerdict({ step: { table: now } }),
      );
    expect([judge(table), judge(after(table, [move(3, 1, 1)]))]).to.eql(['unfinished', 'missed']);
  });

  it('keeps a card that is uncovered face down, where it takes no other', () => {
    const step = [move(0, 1, 1), move(0, 2, 1)].reduce(imagine, gameFrom(table).now);
    expect(imagine(step, move(3, 0, 1))).to.equal('face-down');
  });

  it('is harder for a player who has solved more', () => {
    const total = (solved) =>
      [0, 1, 2, 3].reduce(
        (sum, seen) => sum + difficultyOf(runToEnd(searchPuzzle({ suits: 2, seen, solved }))),
        0,
      );
    expect(total(20)).to.be.above(total(0) * 1.3);
  });
});
