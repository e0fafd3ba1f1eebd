import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { today } from '../../src/controller/dealing.ts';
import { formatDate } from '../../src/engine/dates.ts';
import { dailyDeal, dealTable } from '../../src/engine/deals.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { solve } from '../../src/solver/solve.ts';
import { streakOn } from '../../src/storage/dailies.ts';
import version1 from '../fixtures/backup-v1.json';
import version2 from '../fixtures/backup-v2.json';
import { emptyDatabase } from '../support/database.js';
import { lineAlong, WINS } from '../support/games.js';
import { DEAL } from '../support/tables.js';
import { DAILY, openTab, passTime, PLACE, playAll, reopen } from '../support/tabs.js';

const { moves } = WINS[1];
const winsOf = new Map([[1, moves]]);

function winningLine(deal) {
  if (!winsOf.has(deal)) winsOf.set(deal, solve(dealTable(1, deal)).moves);
  return winsOf.get(deal);
}

/** A browser of its own, which is memory alone. Out of the page, it starts no searches. */
async function device(place = PLACE) {
  const tab = await openTab({ ...place, storageKey: 'none' });
  tab.setInPage(false);
  return tab;
}

const send = async (from, to) => to.import(await from.export());
const idsOf = async (tab) => (await tab.games()).map(({ id }) => id);

beforeEach(emptyDatabase);

describe('a merge', () => {
  it('carries every game, place, result and setting to another browser, for good', async () => {
    const daily = await openTab(DAILY);
    playAll(daily, winningLine(daily.state.deal));
    playAll(await reopen({ ...PLACE, storageKey: 'post' }), [DEAL, DEAL]);
    const tab = await reopen();
    tab.play(DEAL);
    tab.changeSettings({ theme: 'dark' });
    const text = await tab.export();

    await emptyDatabase();
    await (await openTab()).import(text);
    const next = await reopen();
    expect(next.state).to.eql(tab.state);
    expect((await next.backup()).backup.games).to.eql(
      JSON.parse(text).games.map((game) => ({ win: undefined, ...game })),
    );
    expect(next.snapshot.past.dailies).to.eql(tab.snapshot.past.dailies);
    expect(next.statistics).to.eql(tab.statistics);
    expect(next.settings.theme).to.equal('dark');
    expect((await reopen({ ...PLACE, storageKey: 'post' })).state.moveCount).to.equal(2);
  });

  it('takes nothing from a device whose dailies the backup has only opened', async () => {
    const [phone, laptop] = [await device(DAILY), await device(DAILY)];
    await laptop.newGame({ suits: 1, deal: formatDate(today() - 1) });
    playAll(laptop, winningLine(laptop.state.deal));
    await laptop.newGame({ suits: 1, deal: 'daily' });
    playAll(laptop, winningLine(laptop.state.deal).slice(0, 60));
    const before = await laptop.export();
    await phone.hint();
    await send(phone, laptop);
    expect(laptop.state.moveCount).to.equal(60);
    expect(JSON.parse(await laptop.export()).results).to.eql(JSON.parse(before).results);
    expect((await laptop.games()).filter(({ win }) => win)).to.have.length(1);
  });

  it('drops the oldest of too many finished games, and not the newer ones here', async () => {
    const tab = await device();
    playAll(tab, moves);
    const games = Array.from({ length: 200 }, (_, index) => ({
      ...{ id: `old-${index}`, storageKey: 'none', text: lineAlong(1, 3) },
      ...{ begun: true, lost: true, playedAt: 1000 + index },
    }));
    await tab.import(JSON.stringify({ ...version2, games }));
    expect(await idsOf(tab))
      .to.have.length(200)
      .and.include(tab.record.id)
      .and.not.include('old-0');
  });

  it('keeps a setting that the backup left alone, and takes the later of two choices', async () => {
    const [tab, other] = [await openTab(), await device()];
    other.changeSettings({ theme: 'light', motion: 'slow' });
    passTime(1000);
    tab.changeSettings({ sounds: true, theme: 'dark', motion: 'fast' });
    passTime(1000);
    other.changeSettings({ motion: 'off' });
    await send(other, tab);
    for (const { settings } of [tab, await reopen()])
      expect(settings).to.include({ sounds: true, theme: 'dark', motion: 'off' });
  });

  it("never takes back the player's own undo, restart or New, when their account comes back to them", async () => {
    const tab = await device({ suits: 1 });
    await tab.newGame({ suits: 1, deal: 1 });
    playAll(tab, moves.slice(0, 30));
    const earlier = await tab.export();
    tab.goTo(0);
    tab.play(DEAL);
    await tab.import(earlier);
    expect(tab.state.moveCount).to.equal(1);
    expect((await tab.games()).filter(({ imported }) => imported).map(({ moveCount }) => moveCount)).to.eql([
      30,
    ]);
    await tab.newGame({ suits: 2, deal: 5 });
    await tab.import(earlier);
    expect(tab.state.deal).to.equal(5);
  });

  it('brings back results that were reset, which a later backup does not', async () => {
    const tab = await device();
    playAll(tab, moves);
    const earlier = await tab.export();
    tab.resetStatistics();
    await tab.import(await tab.export());
    expect(tab.statistics[1].played).to.equal(0);
    await tab.import(earlier);
    expect(tab.statistics[1]).to.include({ played: 1, won: 1 });
  });

  it('gives a game that has come under another storage key no second result', async () => {
    const tab = await openTab();
    playAll(tab, moves.slice(0, -1));
    const [text, elsewhere] = [await tab.export(), await device({ suits: 1 })];
    await elsewhere.import(text);
    for (const table of [tab, elsewhere]) playAll(table, moves.slice(-1));
    await send(elsewhere, tab);
    expect(tab.statistics[1]).to.include({ played: 1, won: 1 });
  });

  for (const backup of [version1, version2]) {
    it(`adds a backup of format ${backup.version} to the play here, once`, async () => {
      const tab = await openTab();
      playAll(tab, moves);
      for (let time = 0; time < 2; time++) await tab.import(JSON.stringify(backup));
      const { statistics, settings } = await reopen();
      expect({ ...statistics[2], ...backup.statistics[2] }).to.include(statistics[2]);
      expect(statistics[1].won).to.equal(backup.statistics[1].won + 1);
      expect(settings).to.include(backup.settings);
      expect(await idsOf(tab)).to.have.length(
        1 + (backup.games?.filter(({ begun, storageKey }) => begun && !storageKey).length ?? 1),
      );
    });
  }
});

describe('three devices at random', () => {
  /** What each game has come to, as the players saw it. */
  class Ledger {
    games = new Map();
    dailies = new Set();
    settings = {};

    /** Makes a device's moves, after any that it takes back, and notes what they mean. */
    play(tab, line, backTo = tab.state.moveCount) {
      const { replaced } = tab.snapshot;
      const before = tab.record;
      tab.goTo(backTo);
      playAll(tab, line);
      if (replaced && replaced.id === this.leaving.get(tab)) this.#end(replaced.id, 'L', Date.now() - 1);
      this.leaving.delete(tab);
      if (before.imported) return;
      if (!this.games.has(before.id)) this.games.set(before.id, {});
      if (tab.state.status !== 'won' || before.win || before.lost) return;
      this.#end(before.id, 'W', Date.now());
      if (before.day) this.dailies.add(before.day);
    }

    leaving = new Map();

    #end(id, mark, time) {
      const game = this.games.get(id);
      if (game.mark !== 'W') this.games.set(id, { mark, time, isInDoubt: game.mark === mark });
    }
  }

  const ACTIONS = {
    move(tab, ledger, pick) {
      const legal = legalMoves(tab.snapshot.step.table);
      if (legal[0]) ledger.play(tab, [legal[pick % legal.length]]);
    },
    undo(tab, ledger) {
      if (tab.state.moveCount > 1) ledger.play(tab, [], tab.state.moveCount - 1);
    },
    win(tab, ledger) {
      if (tab.record.win) return;
      ledger.play(tab, winningLine(tab.state.deal), 0);
    },
    async new(tab, ledger) {
      const { begun, day, id, imported, lost, win } = tab.record;
      if (begun && !day && !imported && !lost && !win) ledger.leaving.set(tab, id);
      await tab.newGame({ suits: 1, deal: 1 });
    },
    daily: (tab, _, pick) =>
      tab.newGame({ suits: 1, deal: formatDate(today() - (pick % 3)) }, { isGivingUp: false }),
    async reopen(tab, _, pick) {
      const games = await tab.games();
      if (games[0]) await tab.reopen(games[pick % games.length]);
    },
    setting(tab, ledger, pick) {
      const theme = ['green', 'dark', 'light'][pick % 3];
      if (theme === tab.settings.theme) return;
      tab.changeSettings({ theme });
      ledger.settings.theme = theme;
    },
  };

  it('lose no game, count no result twice, and agree on every figure', async () => {
    const names = [...Object.keys(ACTIONS), 'move', 'new', 'send', 'send', 'resend'];
    const steps = fc.array(fc.tuple(fc.nat(2), fc.constantFrom(...names), fc.nat(999)), {
      minLength: 15,
      maxLength: 50,
    });
    const pairs = [0, 1, 2].flatMap((from) => [1, 2].map((offset) => [from, (from + offset) % 3]));
    const seen = { won: 0, lost: 0 };

    const check = async (script, order) => {
      const devices = [await device(), await device(), await device()];
      const ledger = new Ledger();
      const backups = [];
      for (const [index, action, pick] of script) {
        const tab = devices[index];
        passTime(1000);
        if (action === 'send') backups.push(await devices[(index + 1 + (pick % 2)) % 3].export());
        if (ACTIONS[action]) await ACTIONS[action](tab, ledger, pick);
        else if (backups[0]) await tab.import(backups.at(action === 'send' ? -1 : pick % backups.length));
      }
      for (const [from, to] of [...order, ...order]) await send(devices[from], devices[to]);
      for (const text of backups) await devices[0].import(text);

      const ended = [...ledger.games.values()].filter(({ mark }) => mark).sort((a, b) => a.time - b.time);
      const recent = ended.map(({ mark }) => mark).join('');
      const won = recent.replaceAll('L', '').length;
      const streaks = recent.split('L').map(({ length }) => length);
      const days = Object.fromEntries([...ledger.dailies].map((day) => [day, true]));
      for (const tab of devices) {
        expect(tab.statistics).to.eql(devices[0].statistics);
        expect(tab.statistics[1]).to.include({ played: ledger.games.size, won, lost: recent.length - won });
        if (!ended.some(({ isInDoubt }) => isInDoubt))
          expect(tab.statistics[1]).to.include({
            recent,
            streak: streaks.at(-1),
            bestStreak: Math.max(...streaks),
          });
        expect(await idsOf(tab)).to.include.members([...ledger.games.keys()]);
        expect(streakOn(today(), tab.snapshot.past.dailies[1])).to.equal(streakOn(today(), days));
        expect(tab.settings.theme).to.equal(ledger.settings.theme ?? 'green');
      }
      seen.won += won;
      seen.lost += recent.length - won;
    };
    expect(dailyDeal(1, today())).to.not.equal(1);
    await fc.assert(fc.asyncProperty(steps, fc.shuffledSubarray(pairs, { minLength: 6 }), check), {
      seed: 11,
      includeErrorInReport: true,
      numRuns: 60,
    });
    expect(Math.min(seen.won, seen.lost)).to.be.above(20);
  });
});
