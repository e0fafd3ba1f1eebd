import { expect } from '@open-wc/testing';
import { hints } from '../../src/advice/hints.ts';
import { isStuck } from '../../src/advice/stuck.ts';
import { dealTable } from '../../src/engine/deals.ts';
import { legalMoves, play } from '../../src/engine/moves.ts';
import { formatTable } from '../../src/engine/table-text.ts';
import { sightOf } from '../../src/engine/table.ts';
import { after, DEAL, runOf, tableOf } from '../support/tables.js';

const stuck = (table) => isStuck(sightOf(table));
/** A column that can neither move nor take a card. */
const rest = '2C | KC AC';

/** The rule itself, on the engine's own moves; `undefined` if there are too many positions to try. */
function plainlyStuck(start) {
  const tables = new Map([[formatTable(start), start]]);
  for (const table of tables.values()) {
    if (tables.size > 150) return undefined;
    for (const move of legalMoves(table)) {
      const played = play(table, move);
      if (played.turned.length || played.finished.length) return false;
      tables.set(formatTable(played.table), played.table);
    }
  }
  return true;
}

describe('being stuck', () => {
  it('is stuck with no move and no stock', () => {
    expect(stuck(tableOf({ rest }))).to.equal(true);
  });

  it('is never stuck while there is stock', () => {
    expect(stuck(tableOf({ rest, stock: [runOf('S', 'K', '4')] }))).to.equal(false);
  });

  it('is not stuck once won', () => {
    expect(stuck(tableOf({ runs: 'S S S S S S S S' }))).to.equal(false);
  });

  it('is stuck when the only move shuttles 5♠ between two 6♥', () => {
    const table = tableOf('KD | 6H 5S', 'KD | 6H', { rest });
    expect(stuck(table)).to.equal(true);
    expect(hints(table)).to.deep.equal([]);
  });

  it('is stuck, with no hint, when a join in suit leads nowhere', () => {
    const table = tableOf('KD | KH 5S', 'KD | 6S', { rest });
    expect(stuck(table)).to.equal(true);
    expect(hints(table)).to.deep.equal([]);
  });

  it('is not stuck when moving 8♠ 7♠ from 9♥ to 9♦ frees the 9♥ to turn a card', () => {
    const table = tableOf('2D | 9H 8S 7S', 'KD 9D', 'KD TC', { rest });
    expect(stuck(table)).to.equal(false);
    expect(hints(table)[0].reason).to.equal('turns-card');
  });

  it('is not stuck when a run can be finished with part of another', () => {
    const table = tableOf(runOf('S', 'K', '5'), 'KD 6S 5S 4S 3S 2S AS', { rest });
    expect(stuck(table)).to.equal(false);
    expect(hints(table)[0].reason).to.equal('finishes-run');
  });

  it('is not stuck when an empty column can take a King off a hidden card', () => {
    expect(stuck(tableOf('2D | KS', '', { rest }))).to.equal(false);
  });

  it('says not stuck when there are too many positions to try', () => {
    // With no Ace and no hidden card, nothing can ever turn or finish.
    expect(stuck(tableOf(...[...'SHDC'].map((suit) => runOf(suit, 'K', '2'))))).to.equal(false);
  });

  it('agrees with a plain search on the last positions of careless games', () => {
    const verdicts = [];
    for (let deal = 1; deal <= 40; deal++) {
      let table = after(dealTable([1, 2, 4][deal % 3], deal), Array(5).fill(DEAL));
      for (let step = 0; step < 4; step++) {
        const expected = plainlyStuck(table);
        if (expected !== undefined) expect(stuck(table), formatTable(table)).to.equal(expected);
        if (expected === false) expect(hints(table), formatTable(table)).not.to.have.length(0);
        verdicts.push(expected);
        const moves = legalMoves(table);
        if (moves.length) table = after(table, [moves[deal % moves.length]]);
      }
    }
    expect(verdicts).to.include.members([true, false]);
  });
});
