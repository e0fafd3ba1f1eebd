import { expect } from '@open-wc/testing';
import { today } from '../../src/controller/dealing.ts';
import { formatDate } from '../../src/engine/dates.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import version1 from '../fixtures/backup-v1.json';
import version2 from '../fixtures/backup-v2.json';
import version3 from '../fixtures/backup-v3.json';
import { emptyDatabase } from '../support/database.js';
import { dailiesOf, device, entriesOf, finish, rowsOf, send, swap, winningLine } from '../support/devices.js';
import { lineAlong, WINS } from '../support/games.js';
import { DEAL } from '../support/tables.js';
import { DAILY, openTab, passTime, PLACE, playAll, reopen, setDate } from '../support/tabs.js';

const { moves } = WINS[1];
const HOME = { suits: 1 };
const newGame = (tab) => tab.newGame({ suits: 1, deal: 1 });
const previewOf = async (tab, text) => tab.profile.previewMerge(await tab.profile.readBackup(text));
const NO_GAINS = { games: 0, results: 0, dailies: 0, settings: 0, practice: 0 };

/** Makes moves that no winning line begins with. */
function stray(tab, count) {
  tab.play(DEAL);
  while (tab.state.moveCount < count) playAll(tab, [legalMoves(tab.snapshot.step.table)[0]]);
}

async function winGames(tab, count) {
  for (let game = 0; game < count; game++) {
    passTime(1000);
    await newGame(tab);
    finish(tab);
  }
}

async function loseGame(tab) {
  passTime(1000);
  await newGame(tab);
  tab.play(DEAL);
  await tab.newGame({ suits: 2 });
  tab.play(DEAL);
}

/** Two devices that both have a game under way on their table. */
async function sharedGame(moveCount) {
  const [a, b] = [await device(HOME), await device(HOME)];
  await newGame(a);
  playAll(a, moves.slice(0, moveCount));
  await send(a, b);
  passTime(1000);
  return [a, b];
}

beforeEach(emptyDatabase);

describe('a merge', () => {
  it('carries every game, place, result and setting to another browser, for good', async () => {
    finish(await openTab(DAILY));
    playAll(await reopen({ ...PLACE, storageKey: 'post' }), [DEAL, DEAL]);
    const tab = await reopen();
    tab.play(DEAL);
    tab.changeSettings({ theme: 'dark' });
    const [text, entries] = [await tab.export(), await entriesOf(tab)];

    await emptyDatabase();
    await (await openTab()).import(text);
    const next = await reopen();
    expect(next.state).to.eql(tab.state);
    expect(await entriesOf(next)).to.eql(entries);
    expect(dailiesOf(next)).to.eql([today()]);
    expect(next.statistics).to.eql(tab.statistics);
    expect(next.profile.settings.theme).to.equal('dark');
    expect((await reopen({ ...PLACE, storageKey: 'post' })).state.moveCount).to.equal(2);
  });

  it('takes nothing from a device whose dailies the backup has only opened', async () => {
    const [phone, laptop] = [await device(DAILY), await device(DAILY)];
    await laptop.newGame({ suits: 1, deal: formatDate(today() - 1) });
    finish(laptop);
    await laptop.newGame({ suits: 1, deal: 'daily' });
    playAll(laptop, winningLine(laptop.state.deal).slice(0, 60));
    const before = [laptop.state, laptop.statistics, await rowsOf(laptop)];
    await phone.hint();
    await send(phone, laptop);
    expect([laptop.state, laptop.statistics, await rowsOf(laptop)]).to.eql(before);
  });

  it('drops the moves of the oldest of too many finished games, and not of the newer ones here', async () => {
    const tab = await device();
    playAll(tab, moves);
    const plays = Array.from({ length: 200 }, (_, index) => ({
      ...{ id: `old-${index}/`, version: 1, storageKey: 'none', text: lineAlong(1, 3) },
      ...{ begun: true, loss: {}, playedAt: 1000 + index, countedAt: 1000 + index },
    }));
    const text = JSON.stringify({ kind: version3.kind, version: 4, plays });
    await tab.import(text);
    expect((await tab.listed()).map(({ id }) => id))
      .to.have.length(200)
      .and.include(tab.record.id)
      .and.not.include('old-0/');
    expect(tab.statistics[1]).to.include({ won: 1, lost: 200 });
    expect((await previewOf(tab, text)).gains).to.eql(NO_GAINS);
  });

  it('keeps a setting that the backup left alone, and takes the later of two choices', async () => {
    const [tab, other] = [await openTab(), await device()];
    other.changeSettings({ theme: 'light', motion: 'slow' });
    passTime(1000);
    tab.changeSettings({ sounds: true, theme: 'dark', motion: 'fast' });
    passTime(1000);
    other.changeSettings({ motion: 'off' });
    await send(other, tab);
    for (const { settings } of [tab.profile, (await reopen()).profile])
      expect(settings).to.include({ sounds: true, theme: 'dark', motion: 'off' });
  });

  it("never takes back the player's own restart or New, and makes no second game of them", async () => {
    const [tab] = await sharedGame(14);
    const earlier = await tab.export();
    tab.goTo(0);
    stray(tab, 3);
    await tab.import(earlier);
    expect(tab.state.moveCount).to.equal(3);
    expect(await rowsOf(tab))
      .to.have.length(1)
      .and.have.deep.nested.property('[0].others', []);
    await tab.newGame({ suits: 2, deal: 5 });
    await tab.import(earlier);
    expect(tab.state.deal).to.equal(5);
  });

  for (const movesThere of [0, 5]) {
    it(`counts a win at a table that had the game, although it was given up ${movesThere} moves later elsewhere`, async () => {
      const [a, b] = await sharedGame(20);
      playAll(b, moves.slice(20, 20 + movesThere));
      await b.newGame({ suits: 2, deal: 617 });
      b.play(DEAL);
      const { plays, ...rest } = JSON.parse(await b.export());
      await a.import(JSON.stringify({ ...rest, plays: plays.filter(({ suits }) => suits === 1) }));
      expect(a.statistics[1]).to.include({ won: 0, lost: 1 });
      finish(a);
      await swap(a, b);
      for (const tab of [a, b])
        expect(tab.statistics[1]).to.include({ played: 1, won: 1, lost: 0, streak: 1 });
    });
  }

  it("takes a daily's table on to the game for which its own was given up elsewhere", async () => {
    const [a, b] = [await device(DAILY), await device(DAILY)];
    await newGame(a);
    playAll(a, moves.slice(0, 20));
    await send(a, b);
    passTime(1000);
    await b.reopen((await b.listed())[0]);
    await b.newGame({ suits: 2, deal: 617 });
    b.play(DEAL);
    await send(b, a);
    expect(a.state).to.include({ suits: 2, deal: 617, moveCount: 1 });
  });

  it('gives a game that has come under another storage key no second result', async () => {
    const tab = await openTab();
    playAll(tab, moves.slice(0, -1));
    const [text, elsewhere] = [await tab.export(), await device(HOME)];
    await elsewhere.import(text);
    for (const table of [tab, elsewhere]) playAll(table, moves.slice(-1));
    await send(elsewhere, tab);
    expect(tab.statistics[1]).to.include({ played: 1, won: 1 });
  });

  it('has nothing to add where only a clock differs', async () => {
    const [a, b] = await sharedGame(5);
    const before = await a.export();
    a.setAway(true);
    expect(await a.export()).to.not.equal(before);
    expect((await previewOf(b, await a.export())).gains).to.eql(NO_GAINS);
  });

  for (const command of ['practice', 'review']) {
    it(`leaves the ${command} on the table while the game behind it catches up`, async () => {
      const [a, b] = await sharedGame(5);
      await (command === 'review' ? b.run('reviewGame', b.record) : b.press(command));
      await b.settled();
      const { step } = b.snapshot;
      playAll(a, moves.slice(5, 9));
      await send(a, b);
      expect(b.snapshot.step).to.equal(step);
      expect(b.state.moveCount).to.equal(9);
    });
  }

  for (const backup of [version1, version2]) {
    it(`adds a backup of format ${backup.version} to the play here, once`, async () => {
      const tab = await openTab();
      playAll(tab, moves);
      for (let time = 0; time < 2; time++) await tab.import(JSON.stringify(backup));
      const {
        statistics,
        profile: { settings },
      } = await reopen();
      expect({ ...statistics[2], ...backup.statistics[2] }).to.include(statistics[2]);
      expect(statistics[1].won).to.equal(backup.statistics[1].won + 1);
      expect(settings).to.include(backup.settings);
      expect(await tab.games()).to.have.length(1 + (backup.games?.length ?? 1));
    });
  }
});

describe('a daily that two devices have played', () => {
  const twoDevices = async () => [await device(DAILY), await device(DAILY)];

  it("keeps an unaided win's bests and streak, when an earlier win with the solver's help comes", async () => {
    const [a, b] = await twoDevices();
    playAll(a, winningLine(a.state.deal).slice(0, 1));
    await a.solve();
    finish(a);
    passTime(1000);
    finish(b);
    const before = [b.statistics, await rowsOf(b)];
    await send(a, b);
    expect([b.statistics, await rowsOf(b)]).to.eql(before);
    expect(b.statistics[1]).to.include({ won: 1, streak: 1, bestScore: b.state.score });
  });

  it('has the better score as its best and in its row, whichever came first', async () => {
    const [a, b] = await twoDevices();
    const line = winningLine(a.state.deal);
    // A run that is moved to an empty column and back costs two points.
    const detour = line.findIndex((move, index) => {
      playAll(a, [move]);
      const [there] = legalMoves(a.snapshot.step.table).filter(({ from, to, count }) => {
        const { columns } = a.snapshot.step.table;
        return (
          to >= 0 &&
          !columns[to].cards.length &&
          !columns[from].hidden.length &&
          columns[from].cards.length === count
        );
      });
      if (there) playAll(a, [there, { ...there, from: there.to, to: there.from }, ...line.slice(index + 1)]);
      return there;
    });
    expect(detour).to.be.at.least(0);
    passTime(1000);
    finish(b);
    const { score } = b.state;
    expect(a.state.score).to.equal(score - 2);
    await swap(a, b);
    for (const tab of [a, b]) {
      expect(tab.statistics[1]).to.include({ won: 1, bestScore: score });
      expect((await rowsOf(tab))[0]).to.include({ score });
    }
  });

  for (const help of ['solve', 'hint']) {
    it(`keeps a clean win as it was, when the other has had help (${help}) and taken longer`, async () => {
      const [a, b] = await twoDevices();
      const [first] = winningLine(a.state.deal);
      a.play(first);
      await a[help]();
      passTime(86_000);
      a.setAway(true);
      b.play(first);
      passTime(32_000);
      finish(b);
      await swap(a, b);
      for (const tab of [a, b]) {
        expect((await rowsOf(tab))[0]).to.include({ status: 'won', time: 32_000, assisted: false });
        expect(tab.statistics[1]).to.include({ bestTime: 32_000, unaidedWon: 1 });
      }
    });
  }

  it('lists a second play with ten moves of its own under the same game', async () => {
    const [a, b] = await twoDevices();
    stray(a, 10);
    passTime(1000);
    playAll(b, winningLine(b.state.deal).slice(0, 4));
    await swap(a, b);
    expect([a.state.moveCount, b.state.moveCount]).to.eql([10, 4]);
    const [{ main, others }, ...rest] = await a.games();
    expect([main.moveCount, others.map(({ moveCount }) => moveCount), rest]).to.eql([4, [10], []]);
    expect(a.statistics[1].played).to.equal(1);
  });
});

describe('a game that goes from device to device', () => {
  it('is followed by the table that it left', async () => {
    const [a, b] = await sharedGame(5);
    playAll(b, moves.slice(5, 9));
    a.setAway(true);
    await swap(a, b);
    expect(a.state.moveCount).to.equal(9);
    finish(a);
    await swap(a, b);
    expect(b.state.status).to.equal('won');
    expect(b.statistics[1]).to.include({ played: 1, won: 1 });
  });

  it('is under way if one gave it up and the other played on, and can be won', async () => {
    const [a, b] = await sharedGame(5);
    await b.newGame({ suits: 2 });
    b.play(DEAL);
    a.play(moves[5]);
    await swap(a, b);
    for (const tab of [a, b]) expect(tab.statistics[1]).to.include({ played: 1, lost: 0 });
    finish(a);
    await swap(a, b);
    expect(b.statistics[1]).to.include({ played: 1, won: 1, lost: 0 });
  });

  it('is lost if one gave it up and the other only took a hint, whose table then goes on to the next', async () => {
    const [a, b] = await sharedGame(5);
    await b.hint();
    await a.newGame({ suits: 2 });
    a.play(DEAL);
    await swap(a, b);
    expect(b.statistics[1]).to.include({ played: 1, lost: 1 });
    expect(b.state).to.eql(a.state);
  });

  it('comes to the same in any order, where one has undone moves and another has made others', async () => {
    const [a, b, c] = [await device(DAILY), await device(DAILY), await device(DAILY)];
    playAll(a, winningLine(a.state.deal).slice(0, 5));
    await send(a, b);
    passTime(1000);
    b.goTo(1);
    passTime(1000);
    stray(c, 3);
    const rows = [];
    for (const order of [
      [a, b, c],
      [a, c, b],
      [c, b, a],
    ]) {
      const tab = await device();
      for (const other of order) await send(other, tab);
      rows.push(await rowsOf(tab));
    }
    expect(rows).to.eql(Array(3).fill(await rowsOf(c)));
  });
});

describe('a streak', () => {
  it('follows a loss that was made while the clock was a year ahead', async () => {
    const tab = await device();
    setDate('2028-01-14T12:00');
    await loseGame(tab);
    setDate('2027-01-14T12:00');
    await winGames(tab, 5);
    expect(tab.statistics[1]).to.include({ streak: 5, recent: 'LWWWWW' });
  });

  it("stays the best when another device's loss falls in the middle of it", async () => {
    const [a, b] = [await device(), await device()];
    await winGames(a, 2);
    await loseGame(b);
    await winGames(a, 1);
    await send(b, a);
    expect(a.statistics[1]).to.include({ recent: 'WWLW', streak: 1, bestStreak: 3 });
  });

  it('that two devices have made between them becomes a best at the next win', async () => {
    const [a, b] = [await device(), await device()];
    await winGames(a, 2);
    await winGames(b, 3);
    await send(b, a);
    expect(a.statistics[1]).to.include({ streak: 3, bestStreak: 3 });
    await winGames(a, 1);
    expect(a.statistics[1]).to.include({ streak: 6, bestStreak: 6 });
  });
});

describe('a reset', () => {
  it('stands through an earlier backup, unless the player asks for its results back', async () => {
    const [tab, other] = [await device(), await device()];
    await winGames(tab, 2);
    const earlier = await tab.export();
    await winGames(tab, 1);
    tab.profile.resetStatistics();
    await tab.import(earlier);
    expect(tab.statistics[1].played).to.equal(0);

    const { erased } = await previewOf(tab, earlier);
    expect(erased.count).to.equal(2);
    await tab.profile.merge(await tab.profile.readBackup(earlier), erased);
    await send(tab, other);
    for (const { statistics } of [tab, other]) expect(statistics[1]).to.include({ won: 2, bestStreak: 2 });
    other.profile.resetStatistics();
    await send(other, tab);
    expect(tab.statistics[1].played).to.equal(0);
  });

  it('that a backup brings is told of first', async () => {
    const [tab, other] = [await device(), await device()];
    await winGames(tab, 2);
    passTime(1000);
    other.profile.resetStatistics();
    await winGames(other, 1);
    const { erases, gains } = await previewOf(tab, await other.export());
    expect([erases, gains.results]).to.eql([2, 1]);
  });
});
