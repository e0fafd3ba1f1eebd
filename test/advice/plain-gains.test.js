import { expect } from '@open-wc/testing';
import { BRISK } from '../../src/advice/effort.ts';
import { hints } from '../../src/advice/hints.ts';
import { searchFinish, searchQuickGain } from '../../src/advice/plain-gains.ts';
import { questionOf } from '../../src/advice/question.ts';
import { dealTable } from '../../src/engine/deals.ts';
import { legalMoves, play } from '../../src/engine/moves.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { formatTable } from '../../src/engine/table-text.ts';
import { sightOf } from '../../src/engine/table.ts';
import { after, move, runOf, tableOf } from '../support/tables.js';

/** A column that can neither move nor take a card. */
const rest = '2C | KC AC';
const stock = [runOf('D', 'K', '4')];

const ask = (search, table, { trail = [], offers = [] } = {}) =>
  runToEnd(search(questionOf(sightOf(table), trail.map(sightOf), BRISK), offers));

/** Whether some moves could turn a card or finish a run, by the engine alone. */
const breaksThrough = (table, moves) =>
  moves > 0 &&
  legalMoves(table)
    .filter(({ type }) => type === 'move')
    .map((legal) => play(table, legal))
    .some(
      (played) => played.turned.length || played.finished.length || breaksThrough(played.table, moves - 1),
    );

describe('a quick gain', () => {
  it('is the greatest, not the quickest', () => {
    const table = tableOf('2D | 9H 4S', 'KD 5S', 'KD TC', { rest, stock });
    expect(ask(searchQuickGain, table)).to.deep.equal({
      moves: [move(0, 1, 1), move(0, 2, 1)],
      reason: 'turns-card',
    });
  });

  it('is not sought when a card turns as quickly in a line on offer', () => {
    const table = tableOf('2D | 7S', 'KD 8H', '2D | 4S', 'KD 5H', { rest, stock });
    const offers = [{ moves: [move(0, 1, 1)], reason: 'turns-card' }];
    expect(ask(searchQuickGain, table, { offers })).to.equal(undefined);
  });

  it('keeps off the trail', () => {
    const table = tableOf('2D | KH 3D 5S', '2D | KH 6S', { rest, stock });
    const trail = [after(table, [move(0, 1, 1)])];
    expect(ask(searchQuickGain, table).reason).to.equal('builds-run');
    expect(ask(searchQuickGain, table, { trail })).to.equal(undefined);
  });
});

describe('a run that can be finished', () => {
  const columns = [runOf('S', 'K', '9'), `KD ${runOf('S', '8', '5')} JH`, `KD ${runOf('S', '4', 'A')} 9H`];

  it('is found under other cards', () => {
    const table = tableOf(...columns, 'KD QD', 'KD TD', { rest, stock });
    expect(after(table, ask(searchFinish, table).moves).runs).to.deep.equal(['S']);
  });

  it('is not claimed when a card over it has no place', () => {
    expect(ask(searchFinish, tableOf(...columns, 'KD QD', { rest, stock }))).to.equal(undefined);
  });

  it('is offered although cards could be turned first', () => {
    const table = tableOf(...columns, 'KD QD', 'KD TD', '2D | 6H', 'KD 7H', { rest, stock });
    expect(hints(table).map(({ reason }) => reason)).to.include('finishes-run');
  });
});

describe('hints through whole games', () => {
  it('include a line of three moves or fewer whenever one can turn a card or finish a run', () => {
    let longFirstHints = 0;
    for (const [suits, deal] of [
      [2, 101],
      [4, 1],
      [4, 2],
    ]) {
      for (let table = dealTable(suits, deal), found; (found = hints(table)).length;) {
        if (found[0].moves.length > 3 && breaksThrough(table, 3)) {
          longFirstHints++;
          const quick = found.filter(({ moves }) => moves.length <= 3).map(({ reason }) => reason);
          expect(quick, formatTable(table)).to.contain.oneOf(['turns-card', 'finishes-run']);
        }
        table = after(table, found[0].moves);
      }
    }
    expect(longFirstHints).to.be.above(5);
  });
});
