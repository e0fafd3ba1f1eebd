import { expect, fixtureSync } from '@open-wc/testing';
import { today } from '../../src/controller/dealing.ts';
import { dailyDeal } from '../../src/engine/deals.ts';
import { blockDatabase, emptyDatabase, saved } from '../support/database.js';
import { GAMES, lineAlong, lineWithRedo, WINS } from '../support/games.js';
import { mount, mouseUp, record, totalsOf } from '../support/mount.js';
import { stub, warnings } from '../support/stubs.js';
import { runOf, tableOf } from '../support/tables.js';

const playLine = (game, moves) =>
  moves.map((move) => (move.type === 'deal' ? game.dealStock() : game.move(move.from, move.to, move.count)));

describe('<spider-game> for scripts', () => {
  it('has no state before it is ready, and refuses actions', async () => {
    const game = fixtureSync('<spider-game storage-key="none"></spider-game>');
    expect(game.state).to.equal(null);
    expect(game.move(0, 1)).to.equal(false);
    expect(game.dealStock()).to.equal(false);
    expect(game.undo()).to.equal(false);
    expect(game.redo()).to.equal(false);
    expect(game.restart()).to.equal(false);
    expect(game.importGame(lineAlong(1, 3))).to.equal(false);
    await game.ready;
    expect(game.state).to.include({
      suits: 1,
      dealsLeft: 5,
      runs: 0,
      score: 500,
      moveCount: 0,
      status: 'playing',
    });
  });

  it('gives a frozen state that names no hidden card, and neither does the page', async () => {
    const { game, all } = await mount({ attributes: 'storage-key="none" deal="1"' });
    expect(game.state.columns[0]).to.eql({ hidden: 5, cards: ['8S'] });
    expect([game.state, game.state.columns, game.state.columns[0].cards].every(Object.isFrozen)).to.equal(
      true,
    );
    game.move(4, 1);
    game.undo();
    const hidden = all('spider-column spider-card[face-down]');
    expect(hidden).to.have.length(44);
    expect(
      new Set(
        hidden.map(
          (card) =>
            card
              .getAttributeNames()
              .filter((name) => name !== 'style')
              .sort() + card.shadowRoot.innerHTML,
        ),
      ).size,
    ).to.equal(1);
  });

  it('moves the most cards that fit when no count is given', async () => {
    const seat = await mount({ table: tableOf('9S 8S 7S', '9H', '') });
    expect(seat.game.move(0, 1)).to.equal(true);
    expect(seat.game.move(1, 2)).to.equal(true);
    expect(seat.game.move(0, 2)).to.equal(false);
    expect([0, 1, 2].map(seat.cards)).to.eql(['9S', '9H', '8S 7S']);
  });

  it('throws for nonsense arguments', async () => {
    const { game } = await mount();
    expect(() => game.move(12, 0)).to.throw(RangeError, 'from');
    expect(() => game.move(0, '1')).to.throw(TypeError, 'to');
    expect(() => game.importGame(7)).to.throw(TypeError);
    for (const choice of [{ suits: 3 }, { deal: 0 }, { deal: 'weekly' }]) {
      expect(await game.newGame(choice).catch((error) => error)).to.be.instanceOf(RangeError);
    }
    expect((await game.newGame({ deal: '617' }).catch((error) => error)).message).to.match(
      /not the string "617"$/,
    );
    expect(game.state.deal).to.equal(617);
  });

  it('starts a new game at the same level unless told otherwise', async () => {
    const { game } = await mount();
    await game.newGame();
    expect(game.state.suits).to.equal(2);
    await game.newGame({ suits: 4, deal: 'daily' });
    expect(game.state).to.include({ suits: 4, deal: dailyDeal(4, today()) });
  });

  it('exports and imports a game, and bad text changes nothing', async () => {
    const { game } = await mount({ line: lineWithRedo(4, 60) });
    const { state } = game;
    expect(game.exportGame()).to.equal(lineWithRedo(4, 60));
    expect(() => game.importGame('spider1/2/617/1/83a83a')).to.throw('Move 2 of that game breaks the rules');
    expect(game.state).to.equal(state);
    expect(game.restart()).to.equal(true);
    expect(game.restart()).to.equal(false);
    expect(game.undo()).to.equal(false);
    expect(game.redo()).to.equal(true);
  });

  it('gives a hint as a legal move, and a verdict that a page cannot spoil', async () => {
    const { game } = await mount();
    const { moves } = await game.solve();
    const line = moves.splice(0);
    expect((await game.solve()).moves).to.eql(line);
    expect(playLine(game, [await game.hint()])).to.eql([true]);
    expect(await game.solve({ signal: AbortSignal.abort() })).to.eql({ outcome: 'unknown' });
    game.importGame(GAMES.stuck);
    expect(await game.hint()).to.equal(null);
    expect(await game.solve()).to.eql({ outcome: 'unwinnable' });
  });

  it('fires events that bubble out of shadow roots with the state', async () => {
    const events = record('spider-start', 'spider-change', 'spider-run', 'spider-win', 'spider-stuck');
    const root = fixtureSync('<div></div>').attachShadow({ mode: 'open' });
    root.innerHTML = '<spider-game storage-key="none" deal="1" style="--spider-motion: 0s"></spider-game>';
    const game = root.firstChild;
    await game.ready;
    playLine(game, WINS[1].moves);
    expect(events.at(-1).detail.state).to.equal(game.state).and.include({ status: 'won', score: 1201 });
    game.undo();
    game.redo();
    game.importGame(GAMES.stuck);
    const count = (type) => events.filter((event) => event.type === `spider-${type}`).length;
    expect(['start', 'change', 'run', 'win', 'stuck'].map(count)).to.eql([1, 103, 9, 1, 1]);
  });

  it('keeps its events in order when a listener plays a move', async () => {
    const { game } = await mount();
    game.addEventListener('spider-change', () => game.dealStock(), { once: true });
    const events = record('spider-change');
    game.dealStock();
    expect(events.map(({ detail }) => detail.state.moveCount)).to.eql([1, 2]);
  });

  it('wins exactly once when a deal finishes the eighth run', async () => {
    // No real game gets here, since a deal brings ten cards and only eight can be Aces that end a run.
    const table = tableOf(runOf('S', 'K', '2'), { runs: 'S S S S S S S', stock: ['AS'] });
    const { game } = await mount({ table: { ...table, columns: table.columns.slice(0, 1) } });
    const events = record('spider-run', 'spider-win');
    expect(game.dealStock()).to.equal(true);
    expect(game.dealStock()).to.equal(false);
    // The Spider cannot play a table of one column.
    game.remove();
    expect(events.map(({ type }) => type)).to.eql(['spider-run', 'spider-win']);
  });

  it('exports and merges a backup, says when stored data has changed, and gives the statistics', async () => {
    await emptyDatabase();
    const elsewhere = await mount({ attributes: 'storage-key="none" deal="1"' });
    playLine(elsewhere.game, WINS[1].moves);
    const text = await elsewhere.game.exportBackup();
    const seat = await mount({ attributes: '' });
    await seat.settled();
    const saves = record('spider-save');
    await seat.game.importBackup(`\ufeff${text}\r\n`);
    expect(saves).to.have.length(1);
    await seat.game.importBackup(text);
    await seat.game.importBackup(await seat.game.exportBackup());
    expect(await seat.game.importBackup('{').catch((error) => error)).to.be.instanceOf(SyntaxError);
    expect(await seat.game.importBackup(null).catch((error) => error)).to.be.instanceOf(TypeError);
    expect(saves).to.have.length(1);
    const { 1: one, 4: four } = await seat.game.getStatistics();
    const counts = { played: 1, won: 1, lost: 0, streak: 1, bestStreak: 1, dailyStreak: 0 };
    expect(one).to.eql({ ...counts, bestScore: 1201, fewestMoves: 99, bestTime: 1 });
    expect(new Set(Object.values(four))).to.eql(new Set([0]));
    seat.game.dealStock();
    await seat.game.saved;
    expect(saves).to.have.length(2);
  });

  it('lets a merge wait for the cards in the hand, and then catches up', async () => {
    const seat = await mount({ attributes: 'storage-key="none" deal="1"' });
    const elsewhere = await mount({ attributes: 'storage-key="none" deal="1"', style: 'display: none' });
    playLine(seat.game, WINS[1].moves.slice(0, 2));
    await elsewhere.game.importBackup(await seat.game.exportBackup());
    playLine(elsewhere.game, WINS[1].moves.slice(2, 20));
    await seat.carry(seat.card(0), 5);
    await seat.game.importBackup(await elsewhere.game.exportBackup());
    expect(seat.all('[data-dragged]')).to.have.length(1);
    expect(seat.game.state.moveCount).to.equal(2);
    await mouseUp();
    await seat.settled();
    expect(seat.game.exportGame()).to.equal(lineAlong(1, 20));
  });

  it('tells the page and the player, once, that it is not saving', async () => {
    await emptyDatabase();
    const allow = stub(IDBFactory.prototype, 'open', () => () => {
      throw new DOMException('', 'SecurityError');
    });
    const events = record('spider-storage-error');
    const seat = await mount({ attributes: 'storage-key="denied"' });
    seat.game.dealStock();
    await seat.game.saved;
    expect(events.map(({ detail }) => detail.state.score)).to.eql([500]);
    expect(seat.notices)
      .to.have.length(1)
      .and.to.satisfy(([text]) => text.includes('not saving'));
    expect((await seat.game.exportBackup().catch((error) => error)).message).to.include('could not be read');
    allow();
    await seat.game.saved;
    expect(seat.notices).to.eql([]);
  });
});

describe('attributes', () => {
  beforeEach(emptyDatabase);

  it('fall back from a bad value with one warning that names it', async () => {
    const warned = warnings();
    const { game } = await mount({
      attributes: 'storage-key="none" suits="3" deal="soon" theme="pink" hotkeys="all"',
    });
    expect(game.suits).to.equal(1);
    expect(game.deal).to.equal(null);
    expect(game.theme).to.equal('green');
    expect(game.hotkeys).to.equal('focus');
    expect(warned.map((text) => text.split(' ignores ')[1])).to.eql([
      'suits="3"',
      'deal="soon". It takes a number, "daily", or a date with the year first, as in "2027-01-14"',
      'theme="pink"',
      'hotkeys="all"',
    ]);
  });

  it('read the same in other case and with spaces', async () => {
    const { game } = await mount({
      attributes: 'storage-key=" None " suits=" 2 " deal="Daily" theme="DARK"',
    });
    expect(game.state.deal).to.eql(dailyDeal(2, today()));
    expect(game.theme).to.equal('dark');
  });

  it('change the game once when changed together, with no loss', async () => {
    const { game, controller } = await mount({ attributes: 'deal="1"' });
    game.dealStock();
    const changes = record('spider-change');
    Object.assign(game, { suits: 4, deal: 1000 });
    expect(game.getAttribute('suits')).to.equal('4');
    expect(game.state).to.equal(null);
    await game.ready;
    expect(changes.map(({ detail }) => detail.state.deal)).to.eql([1000]);
    Object.assign(game, { suits: null, deal: 1 });
    await game.ready;
    expect(game.state).to.include({ deal: 1, moveCount: 1 });
    expect(await totalsOf({ controller }, 1)).to.include({ played: 1, lost: 0 });
  });

  it('leave the old table out of play while the next one opens', async () => {
    const seat = await mount({ attributes: 'deal="1"' });
    await saved();
    const hint = seat.game.hint();
    const verdict = seat.game.solve();
    const answer = await blockDatabase();
    seat.game.deal = 2;
    const started = seat.game.newGame({ deal: 3 });
    for (const name of ['New', 'Stock', 'Hint']) seat.button(name).click();
    expect(await hint).to.equal(null);
    expect(await verdict).to.eql({ outcome: 'unknown' });
    expect(seat.dialogTitle).to.equal(undefined);
    answer();
    await started;
    expect(seat.game.state).to.include({ deal: 3, moveCount: 0 });
  });

  it('keep an unstored game when they change and change back', async () => {
    const { game } = await mount();
    game.dealStock();
    Object.assign(game, { suits: 4, links: true }, { suits: 2 });
    await game.ready;
    expect(game.state.moveCount).to.equal(1);
  });

  it('let two games on one page share a save, each following the other', async () => {
    const one = await mount({ attributes: 'deal="1"' });
    const two = await mount({ attributes: 'deal="1"' });
    playLine(one.game, WINS[1].moves.slice(0, 5));
    playLine(two.game, WINS[1].moves.slice(5, 6));
    await two.game.saved;
    expect(one.game.state).to.eql(two.game.state).and.include({ moveCount: 6 });
    expect([...one.notices, ...two.notices]).to.eql([]);
    await one.expectInPlace();
  });
});
