import { expect } from '@open-wc/testing';
import { hints } from '../../src/advice/hints.ts';
import { isStuck, searchStuck } from '../../src/advice/stuck.ts';
import { dealTable } from '../../src/engine/deals.ts';
import { legalMoves, play } from '../../src/engine/moves.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { formatTable } from '../../src/engine/table-text.ts';
import { sightOf } from '../../src/engine/table.ts';
import { smallTable } from '../solver/small-tables.js';
import { randomFrom } from '../support/random.js';
import { after, DEAL, runOf, tableOf } from '../support/tables.js';
import { LATE, SIX_MOVES_OUT } from './late-games.js';

const stuck = (table) => isStuck(sightOf(table));
const prospect = (table) => runToEnd(searchStuck(sightOf(table)));
/** A column that can neither move nor take a card. */
const rest = '2C | KC AC';

/** The rule itself, on the engine's own moves. */
function plainProspect(start) {
  const tables = new Map([[formatTable(start), start]]);
  for (const table of tables.values()) {
    if (tables.size > 150) return 'undecided';
    for (const move of legalMoves(table)) {
      const played = play(table, move);
      if (played.turned.length || played.finished.length) return 'open';
      tables.set(formatTable(played.table), played.table);
    }
  }
  return 'stuck';
}

function randomWalk(table, seed, length) {
  const random = randomFrom(seed);
  for (let moves; length-- && (moves = legalMoves(table)).length;) {
    table = after(table, [moves[random(moves.length)]]);
  }
  return table;
}

const wander = (start, seed) => [0, 2, 5, 12].map((length) => randomWalk(start, seed, length));

const progressOf = ({ columns, runs }) => ({ hidden: columns.map(({ hidden }) => hidden.length), runs });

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

  it('is not stuck when a run can be finished on a King that has nowhere to go', () => {
    const table = tableOf(`2D | ${runOf('S', 'K', '7')}`, `KD ${runOf('S', '6', 'A')} 9H`, 'KD TD', { rest });
    expect(prospect(table)).to.equal('open');
  });

  it('is stuck at a glance when only shuttling is left, however much of it', () => {
    expect(plainProspect(LATE.shuttling)).to.equal('undecided');
    expect(stuck(LATE.shuttling)).to.equal(true);
    expect(hints(LATE.shuttling)).to.deep.equal([]);
  });
});

describe('the thorough check', () => {
  it('is open while there is stock', () => {
    expect(prospect(tableOf({ rest, stock: [runOf('S', 'K', '4')] }))).to.equal('open');
  });

  it('is open once the game is won', () => {
    expect(prospect(tableOf({ runs: 'S S S S S S S S' }))).to.equal('open');
  });

  it('proves what the quick check cannot', () => {
    expect(stuck(LATE.longProof)).to.equal(false);
    expect(prospect(LATE.longProof)).to.equal('stuck');
    expect(hints(LATE.longProof)).to.deep.equal([]);
  });

  it('gives up when there are too many positions to try, pausing on the way', () => {
    const search = searchStuck(sightOf(LATE.undecided));
    let pauses = 0;
    let step;
    while (!(step = search.next()).done) pauses++;
    expect(step.value).to.equal('undecided');
    expect(pauses).to.be.above(500);
    expect(hints(LATE.undecided)).to.deep.equal([]);
  });

  for (const [deal, table] of Object.entries(SIX_MOVES_OUT)) {
    it(`is open at the end of deal ${deal}, where the hint finishes a run in six moves`, () => {
      const [{ moves, reason }] = hints(table);
      expect(prospect(table)).to.equal('open');
      expect(reason).to.equal('finishes-run');
      expect(moves).to.have.length(6);
      expect(after(table, moves).runs).to.have.length(table.runs.length + 1);
    });
  }
});

describe('both checks, on small tables and the ends of careless games', () => {
  /** Each table, with what a plain search makes of it. */
  const cases = [];
  const tablesThatAre = (expected) =>
    cases.filter(({ plain }) => plain === expected).map(({ table }) => table);

  before(() => {
    for (let seed = 1; seed <= 120; seed++) {
      const small = smallTable(seed, { suits: ['SS', 'SSHH', 'SHDC'][seed % 3] });
      const dealtOut = after(dealTable([1, 2, 4][seed % 3], seed), Array(5).fill(DEAL));
      for (const start of [small, dealtOut]) {
        for (const table of wander(start, seed)) cases.push({ table, plain: plainProspect(table) });
      }
    }
  });

  it('say stuck wherever the plain search does', () => {
    const tables = tablesThatAre('stuck');
    expect(tables).to.have.length.above(100);
    for (const table of tables) {
      expect(stuck(table), formatTable(table)).to.equal(true);
      expect(prospect(table), formatTable(table)).to.equal('stuck');
      expect(hints(table), formatTable(table)).to.deep.equal([]);
    }
  });

  it('say open, with a hint, wherever the plain search finds a way out', () => {
    const tables = tablesThatAre('open');
    expect(tables).to.have.length.above(100);
    for (const table of tables) {
      expect(stuck(table), formatTable(table)).to.equal(false);
      expect(prospect(table), formatTable(table)).to.equal('open');
      expect(hints(table), formatTable(table)).not.to.have.length(0);
    }
  });

  it('call no table stuck from which random play turns a card or finishes a run', () => {
    const tables = tablesThatAre('undecided').filter((table) => prospect(table) === 'stuck');
    expect(tables).to.have.length.above(10);
    for (const [seed, table] of tables.entries()) {
      const end = randomWalk(table, seed, 200);
      expect(progressOf(end), formatTable(table)).to.deep.equal(progressOf(table));
    }
  });

  it('are blind to the hidden cards', () => {
    for (const { table } of cases.filter((_, index) => index % 5 === 0)) {
      const king = { id: 0, rank: 13, suit: 'S' };
      const columns = table.columns.map(({ hidden, cards }) => ({ hidden: hidden.map(() => king), cards }));
      expect(prospect({ ...table, columns }), formatTable(table)).to.equal(prospect(table));
    }
  });
});
