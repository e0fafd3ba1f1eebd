import { expect } from '@open-wc/testing';
import { targetGoal } from '../../src/activities/goals/target.ts';
import { factsOf, meets } from '../../src/advice/facts.ts';
import { FAULTS } from '../../src/coach/faults.ts';
import { searchTarget } from '../../src/coach/goal-search.ts';
import { searchTurn } from '../../src/coach/playout.ts';
import { OBVIOUS, searchPuzzle } from '../../src/coach/puzzle-finder.ts';
import { puzzlesIn } from '../../src/coach/puzzles.ts';
import { review } from '../../src/coach/review.ts';
import { dealTable } from '../../src/engine/deals.ts';
import { gameFrom, imagine } from '../../src/engine/game.ts';
import { legalMoves, play } from '../../src/engine/moves.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { emptyColumns, sightOf } from '../../src/engine/table.ts';
import { randomFrom } from '../support/random.js';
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
    const goal = targetGoal({ table }, [move(0, 1, 1), move(0, 2, 1)], 'dealt-early');
    const judge = (now) => runToEnd(goal.searchVerdict({ step: { table: now } }));
    expect([judge(table), judge(after(table, [move(3, 1, 1)]))]).to.eql(['unfinished', 'missed']);
  });

  it('keeps a card that is uncovered face down, where it takes no other', () => {
    const step = [move(0, 1, 1), move(0, 2, 1)].reduce(imagine, gameFrom(table).now);
    expect(imagine(step, move(3, 0, 1))).to.equal('face-down');
  });

  for (const fault of FAULTS.slice(1)) {
    it(`on the theme ${fault} is a turn whose obvious line a review faults, and whose own line it does not`, () => {
      const puzzle = runToEnd(searchPuzzle({ suits: 2, seed: 1, par: 3, faults: [fault] }));
      const faultsOf = (moves) => review(puzzle.table, moves).mistakes.length;
      expect(puzzle.fault).to.equal(fault);
      expect([faultsOf(runToEnd(searchTurn(puzzle.table, OBVIOUS))), faultsOf(puzzle.line)]).to.eql([1, 0]);
    });
  }
});

describe('par', () => {
  /** The fewest moves to a target, by the engine alone, up to `most`. */
  function fewestMoves(start, target, most) {
    let steps = [gameFrom(start).now];
    for (let count = 0; count <= most; count++) {
      if (steps.some(({ table }) => meets(factsOf(sightOf(table)), target))) return count;
      if (count === most) break;
      const next = steps.flatMap((step) =>
        legalMoves(step.table).flatMap((move) => (move.type === 'move' ? imagine(step, move) : [])),
      );
      steps = [
        ...new Map(
          next.filter(({ table }) => table).map((step) => [JSON.stringify(sightOf(step.table)), step]),
        ).values(),
      ];
    }
    return undefined;
  }

  it('is the shortest way that trying every move finds', () => {
    const random = randomFrom(5);
    const lengths = new Set();
    for (let deal = 1; deal <= 6; deal++) {
      const opening = dealTable(2, deal);
      const moves = hintedMoves(opening);
      for (let sample = 0; sample < 4; sample++) {
        const table = after(opening, moves.slice(0, random(60)));
        const { turned, empty, joins } = factsOf(sightOf(table));
        for (const target of [
          { turned: turned + 1, joins: joins + 1 },
          { empty: empty + 1 },
          { joins: joins + 2 },
        ]) {
          const line = runToEnd(searchTarget(sightOf(table), target));
          const length = typeof line !== 'string' && line.length <= 3 ? line.length : undefined;
          expect(length).to.equal(fewestMoves(table, target, 3));
          lengths.add(length);
        }
      }
    }
    expect([...lengths]).to.include.members([2, 3, undefined]);
  });
});
