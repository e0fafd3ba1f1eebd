import { expect } from '@open-wc/testing';
import { readBackup } from '../../src/storage/backup.ts';
import backupVersion1 from '../fixtures/backup-v1.json';
import version1 from '../fixtures/records-v1.json';
import { emptyDatabase, saved, store, stored, storedEntries } from '../support/database.js';
import { WINS } from '../support/games.js';
import { DEAL } from '../support/tables.js';
import { openTab, PLACE, PLACE_KEY, playAll } from '../support/tabs.js';

const { moves } = WINS[1];
const reopen = async (place, link) => (await saved(), openTab(place, link));
const counted = async () => (await saved(), (await stored('statistics'))[1]);

beforeEach(emptyDatabase);

describe('saving', () => {
  it('resumes the game, with undo and redo', async () => {
    const tab = await openTab();
    playAll(tab, moves.slice(0, 30));
    const [before] = [tab.state, tab.undo(), tab.undo(), tab.redo()];
    const next = await reopen();
    expect(next.state).to.eql(tab.state);
    next.redo();
    expect(next.state).to.eql(before);
    expect(next.goTo(0) && next.state.score).to.equal(500);
  });

  it('keeps a slot for each storage key, level and deal', async () => {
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

  it('stores nothing under the key "none"', async () => {
    const tab = await openTab({ ...PLACE, storageKey: 'none' });
    tab.play(DEAL);
    tab.changeSettings({ sounds: true });
    await saved();
    expect(await storedEntries()).to.eql([]);
  });

  it('opens format 1 whole', async () => {
    for (const [key, value] of Object.entries(version1)) await store(key, value);
    const tab = await openTab({ storageKey: '', suits: 1 });
    expect(tab.state).to.include({ suits: 2, deal: 617, moveCount: 3, score: 497 });
    expect(tab.record).to.include({ time: 83000, usedUndo: true, assisted: true });
    expect([tab.waiting.game.deal, tab.waiting.day]).to.eql([30243, 20812]);
    expect({ ...tab.statistics, version: 1 }).to.eql(version1.statistics);
    expect({ ...tab.settings, version: 1 }).to.eql(version1.settings);
    expect([tab.redo(), tab.news]).to.eql([true, []]);
  });

  const DAMAGED = [
    [PLACE_KEY, 'not a record'],
    [PLACE_KEY, { version: 1, revision: 'a', games: [] }],
    [
      PLACE_KEY,
      { version: 1, revision: 'a', games: [{ ...backupVersion1.game, game: 'spider1/1/1/1/00a' }] },
    ],
    ['statistics', { version: 1, 1: null }],
    ['settings', { version: 1, theme: 7 }],
  ];
  for (const [key, record] of DAMAGED) {
    it(`keeps ${key} aside when it is damaged, says so once, and plays on`, async () => {
      await store(key, record);
      const tab = await openTab();
      tab.play(DEAL);
      expect((await reopen()).state.moveCount).to.equal(1);
      expect(tab.news).to.eql(['damaged']);
      const aside = (await storedEntries()).filter(([name]) => name.startsWith(`aside:${key}:`));
      expect(aside.map(([, value]) => value)).to.eql([record]);
    });
  }

  for (const key of [PLACE_KEY, 'statistics', 'settings']) {
    it(`leaves ${key} to the newer release that wrote it, says so once, and saves beside it`, async () => {
      await store(key, { version: 2, cards: 'of the future' });
      const tab = await openTab();
      tab.play(DEAL);
      tab.changeSettings({ sounds: true });
      const next = await reopen();
      expect([next.state.moveCount, next.statistics[1].played, next.settings.sounds]).to.eql([1, 1, true]);
      expect([tab.news, await stored(key)]).to.eql([['newer'], { version: 2, cards: 'of the future' }]);
    });
  }

  it('stores only the settings that were chosen, and keeps those of other releases', async () => {
    await store('settings', { version: 1, confetti: true });
    (await openTab()).changeSettings({ sounds: true });
    await saved();
    expect(await stored('settings')).to.eql({ version: 1, confetti: true, sounds: true });
  });

  it('does not let a preview reset the real statistics', async () => {
    (await openTab()).play(DEAL);
    const preview = await reopen({ ...PLACE, storageKey: 'none' });
    preview.replaceStatistics(preview.statistics);
    await preview.open(PLACE);
    expect(await counted()).to.include({ played: 1 });
  });

  it('restores a backup over newer play, with no loss counted', async () => {
    const [tab, other] = [await openTab(), await reopen()];
    other.play(DEAL);
    await saved();
    tab.restore(await readBackup(new Blob([JSON.stringify(backupVersion1)])));
    const next = await reopen();
    expect(next.state).to.include({ deal: 617, moveCount: 3 });
    expect([next.statistics, next.settings]).to.eql([backupVersion1.statistics, backupVersion1.settings]);
  });
});

describe('two tabs', () => {
  it('open the same random deal, even at the same moment', async () => {
    const place = { ...PLACE, deal: undefined };
    const [one, two] = await Promise.all([openTab(place), openTab(place)]);
    expect(two.state).to.eql(one.state);
  });

  it('never let the stale one overwrite newer play', async () => {
    const [one, stale] = [await openTab(), await reopen()];
    playAll(one, moves.slice(0, 10));
    await saved();
    stale.play(DEAL);
    expect(await counted()).to.include({ played: 1 });
    expect([stale.state, stale.news]).to.eql([one.state, ['overtaken']]);
    stale.play(moves[10]);
    expect((await reopen()).state.moveCount).to.equal(11);
  });

  it('count a win once when both play the last move', async () => {
    const one = await openTab();
    playAll(one, moves.slice(0, -1));
    const two = await reopen();
    for (const tab of [one, two]) tab.play(moves.at(-1));
    expect(await counted()).to.include({ played: 1, won: 1 });
  });

  it('keep the win of a stale tab, and count it once', async () => {
    const one = await openTab();
    playAll(one, moves.slice(0, -1));
    const stale = await reopen();
    one.undo();
    await saved();
    stale.play(moves.at(-1));
    expect(await counted()).to.include({ played: 1, won: 1 });
    playAll(stale, moves.slice(-2));
    expect(await counted()).to.include({ played: 1, won: 1 });
  });

  it('count a loss once when both give the game up', async () => {
    const one = await openTab();
    one.play(DEAL);
    const two = await reopen();
    for (const tab of [one, two]) tab.newGame({ suits: 2 });
    expect(await counted()).to.include({ played: 1, lost: 1 });
    expect(two.state).to.eql(one.state);
  });

  it('add up results and settings from different slots', async () => {
    const [one, two] = [await openTab(), await openTab({ ...PLACE, storageKey: 'other' })];
    for (const tab of [one, two]) playAll(tab, moves);
    one.changeSettings({ sounds: true });
    two.changeSettings({ theme: 'dark' });
    expect(await counted()).to.include({ played: 2, won: 2, streak: 2 });
    expect((await reopen()).settings).to.include({ sounds: true, theme: 'dark' });
  });
});

describe('a link', () => {
  const LINK = { suits: 2, deal: 617 };

  it("opens its deal and leaves the player's own game waiting", async () => {
    (await openTab()).play(DEAL);
    const tab = await reopen(PLACE, LINK);
    expect(tab.state).to.include({ deal: 617, moveCount: 0 });
    await tab.leaveLink();
    expect(tab.state).to.include({ deal: 1, moveCount: 1 });
  });

  it('loses neither game when a new one is started from it', async () => {
    (await openTab()).play(DEAL);
    const tab = await reopen(PLACE, LINK);
    playAll(tab, [DEAL, DEAL]);
    tab.newGame({ suits: 4, deal: 5 });
    const next = await reopen();
    expect([next.state.deal, next.waiting.game.deal]).to.eql([5, 1]);
    expect((await reopen(PLACE, LINK)).state).to.include({ deal: 617, moveCount: 2 });
    expect([1, 2].map((suits) => next.statistics[suits])).to.satisfy((levels) =>
      levels.every(({ played, lost }) => played === 1 && !lost),
    );
    next.giveUpWaiting();
    expect(await counted()).to.include({ lost: 1 });
  });
});
