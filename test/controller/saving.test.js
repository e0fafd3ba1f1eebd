import { expect } from '@open-wc/testing';
import { parseGameOrTable } from '../../src/engine/game-text.ts';
import { formatTable } from '../../src/engine/table-text.ts';
import { emptyDatabase, GUEST, saved, store, stored, storedEntries } from '../support/database.js';
import { gameAlong, WINS } from '../support/games.js';
import { DEAL } from '../support/tables.js';
import { openTab, PLACE, playAll, reopen, win } from '../support/tabs.js';

const { moves } = WINS[1];

beforeEach(emptyDatabase);

describe('saving', () => {
  it('resumes the game, with undo and redo', async () => {
    const tab = await openTab();
    playAll(tab, moves.slice(0, 30));
    const before = tab.state;
    tab.undo();
    const next = await reopen();
    expect(next.state).to.eql(tab.state);
    next.redo();
    expect(next.state).to.eql({ ...before, undos: 1 });
  });

  it('keeps a table for each storage key, level and deal', async () => {
    (await openTab()).play(DEAL);
    for (const other of [{ storageKey: 'post' }, { suits: 2 }, { deal: 2 }, { deal: undefined }]) {
      expect((await reopen({ ...PLACE, ...other })).state.moveCount).to.equal(0);
    }
    expect((await reopen()).state.moveCount).to.equal(1);
  });

  it('resumes a game from New until it is won, and then deals what the markup says', async () => {
    const tab = await openTab();
    tab.newGame({ suits: 2, deal: 617 });
    const next = await reopen();
    expect(next.state).to.include({ suits: 2, deal: 617 });
    playAll(next, WINS[2].moves);
    expect((await reopen()).state).to.include({ suits: 1, deal: 1, moveCount: 0 });
  });

  it('stays at the level last won where the markup fixes no deal', async () => {
    const place = { ...PLACE, deal: undefined };
    const tab = await openTab(place);
    tab.newGame({ suits: 2, deal: 617 });
    playAll(tab, WINS[2].moves);
    expect((await reopen(place)).state).to.include({ suits: 2, moveCount: 0 });
  });

  for (const moveCount of [0, moves.length - 5]) {
    it(`resumes a won game that was taken back to move ${moveCount} and played on`, async () => {
      const tab = await openTab();
      playAll(tab, moves);
      tab.goTo(moveCount);
      tab.play(moves[moveCount]);
      const next = await reopen();
      expect(next.state).to.eql(tab.state);
      playAll(next, moves.slice(moveCount + 1));
      expect(next.wins).to.eql([]);
      expect(next.statistics[1]).to.include({ won: 1, wonWithoutUndo: 1, bestScore: 1201 });
    });
  }

  it('lets a replaced game be had back after a reload', async () => {
    const tab = await openTab();
    playAll(tab, moves.slice(0, 46));
    tab.newGame({ suits: 2 });
    expect((await reopen()).snapshot.replaced.moveCount).to.equal(46);
  });

  it('resumes a game from a table text, which can be hinted and solved and never counts', async () => {
    const tab = await openTab();
    tab.importGame(parseGameOrTable(formatTable(gameAlong(1, 40).now.table).replace(/S\b/g, '♣')));
    await tab.hint();
    tab.play(tab.snapshot.advice.lit);
    const next = await reopen();
    expect(next.state).to.eql(tab.state).and.include({ deal: 0, suits: 1, moveCount: 1 });
    await win(next);
    expect(next.state.status).to.equal('won');
    expect(next.statistics[1].played).to.equal(0);
  });

  it('leaves no record of a game that was only dealt', async () => {
    const tab = await openTab();
    for (const suits of [1, 2, 4]) await tab.newGame({ suits });
    await saved();
    expect((await storedEntries()).filter(([key]) => key.startsWith(`${GUEST}open:`))).to.have.length(1);
  });

  it('stores nothing under the key "none"', async () => {
    const tab = await openTab({ ...PLACE, storageKey: 'none' });
    tab.play(DEAL);
    tab.changeSettings({ sounds: true });
    await saved();
    expect(await storedEntries()).to.eql([]);
  });

  it('does not let a preview reset the real statistics', async () => {
    (await openTab()).play(DEAL);
    const preview = await reopen({ ...PLACE, storageKey: 'none' });
    preview.profile.resetStatistics();
    await preview.open(PLACE);
    await preview.refresh();
    expect(preview.statistics[1].played).to.equal(1);
  });

  it('stores only the settings that were chosen, and keeps the fields of other releases', async () => {
    const entries = JSON.stringify([{ id: 'other', version: 1, choices: { confetti: [true, 1] }, extra: 7 }]);
    await store(`${GUEST}settings`, { version: 4, entries, extra: 8 });
    (await openTab()).changeSettings({ sounds: true });
    await saved();
    const record = await stored(`${GUEST}settings`);
    const [other, own] = JSON.parse(record.entries);
    expect([record.extra, other]).to.eql([8, JSON.parse(entries)[0]]);
    expect(own.choices).to.have.keys('sounds');
  });

  const LINK = { link: { suits: 1, deal: 1 } };
  const listOf = (entry) => ({
    version: 4,
    entries: JSON.stringify([{ id: 'deal-1-1/a', version: 1, ...entry }]),
  });
  for (const [key, record, news] of [
    ['place:link:1:1:', 'not a record', 'damaged'],
    ['open:deal-1-1', listOf({ text: 'spider1/1/1/1/00a' }), 'damaged'],
    ['open:deal-1-1', { version: 5, cards: 'of the future' }, 'newer'],
    ['balances', listOf({ totals: { 1: null } }), 'damaged'],
    ['finished:7', listOf({ suits: 3 }), 'damaged'],
    ['settings', listOf({ choices: { theme: 7 } }), 'damaged'],
    ['note:gone', { version: 4, edits: [7] }, 'damaged'],
  ]) {
    it(`keeps ${key} aside when it is ${news}, says so once, and plays on`, async () => {
      await store(GUEST + key, record);
      const tab = await openTab(PLACE, LINK);
      tab.play(DEAL);
      expect((await reopen(PLACE, LINK)).state.moveCount).to.equal(1);
      expect(tab.news).to.eql([news]);
      const aside = (await storedEntries()).filter(([name]) => name.startsWith(`${GUEST}aside:${key}:`));
      expect(aside.map(([, value]) => value)).to.eql([record]);
    });
  }
});

describe('a link', () => {
  const LINK = { link: { suits: 2, deal: 617 } };

  it("opens its deal and leaves the player's own game waiting", async () => {
    (await openTab()).play(DEAL);
    const tab = await reopen(PLACE, LINK);
    expect(tab.state).to.include({ deal: 617, moveCount: 0 });
    expect(tab.game.homeGame.deal).to.equal(1);
    await tab.leaveLink();
    expect(tab.state).to.include({ deal: 1, moveCount: 1 });
  });

  it('is lost when New replaces it, while the game at home waits', async () => {
    (await openTab()).play(DEAL);
    const tab = await reopen(PLACE, LINK);
    playAll(tab, [DEAL, DEAL]);
    tab.newGame({ suits: 4, deal: 5 });
    tab.play(DEAL);
    const next = await reopen();
    expect(next.state.deal).to.equal(5);
    expect(next.statistics[2]).to.include({ played: 1, lost: 1 });
    expect(next.statistics[1]).to.include({ played: 1, lost: 0 });
    expect((await next.listed()).map(({ deal }) => deal)).to.have.members([1, 5, 617]);
    expect((await reopen(PLACE, LINK)).state).to.include({ deal: 617, moveCount: 2 });
  });
});
