import { expect } from '@open-wc/testing';
import { device } from '../support/devices.js';
import { Player, simulate } from './simulation.js';

const ORDERS = ['012', '021', '102', '120', '201', '210'];

let simulation;
/** Playing takes the time, so every law is checked on the same runs. */
const allRuns = () => (simulation ??= simulate({ seed: 11, numRuns: 50 }));
const runsWithoutResets = async () => (await allRuns()).filter(({ hasResets }) => !hasResets);

/** A new device that has merged some backups. */
async function merged(backups) {
  const player = new Player(await device());
  for (const backup of backups) await player.import(backup);
  return player;
}

const ofType = (events, type) => [...events].filter((event) => event.type === type);

describe('the laws of merging', () => {
  it('are put to a fair test', async () => {
    const events = (await allRuns()).flatMap(({ ledger }) => [...ledger.all]);
    for (const type of ['win', 'loss', 'reset']) expect(ofType(events, type), type).to.have.length.above(20);
  });

  it('0. every figure is what the ledger says, at every step', async () => {
    for (const { ledger, steps } of await allRuns())
      for (const { after } of steps) {
        expect(after.figures[1]).to.include(ledger.figures(after.known));
        expect(after.dailies).to.eql(ledger.dailies(after.known));
      }
  });

  it('1. any order of merges, with any repeats, gives the same record', async () => {
    for (const { backups, ledger } of await allRuns()) {
      const views = [];
      for (const order of ORDERS) {
        const repeats = backups.filter((_, index) => index % ORDERS.length === views.length);
        const last = [...order].map((index) => backups.at(index - 3));
        views.push(
          await (await merged(views.length % 2 ? [...repeats, ...last] : [...last, ...repeats])).view(),
        );
      }
      for (const view of views) expect({ ...view, known: 0 }).to.eql({ ...views[0], known: 0 });
      expect(views[0].figures[1]).to.include(ledger.figures(ledger.all));
    }
  });

  it('2. a merge changes no finished play, and worsens no best, best streak, daily or number won', async () => {
    const winsIn = ({ entries: [plays] }) =>
      plays.filter(({ win }) => win).map(({ id, win }) => ({ id, win }));
    for (const { before, after } of (await allRuns()).flatMap(({ steps }) => steps)) {
      if (!before) continue;
      expect(winsIn(after)).to.include.deep.members(winsIn(before));
      expect(after.dailies).to.include.members(before.dailies);
      if (ofType(after.known, 'reset').length > ofType(before.known, 'reset').length) continue;
      const [was, is] = [before.figures[1], after.figures[1]];
      for (const name of ['won', 'wonWithoutUndo', 'bestScore', 'bestStreak', 'bestUnaidedStreak'])
        expect(is[name], name).to.be.at.least(was[name]);
      for (const name of ['fewestMoves', 'bestTime'].filter((name) => was[name]))
        expect(is[name], name).to.be.within(1, was[name]);
    }
  });

  it("3. a browser's own earlier backup adds nothing", async () => {
    for (const backup of (await allRuns()).flatMap(({ backups }) => backups)) {
      const before = await backup.by.view();
      await backup.by.import(backup);
      expect(await backup.by.view()).to.eql(before);
    }
  });

  it('4. Statistics and Your games agree', async () => {
    const statuses = (games) => games.map(({ game, status }) => `${game} ${status}`);
    for (const { ledger, steps } of await runsWithoutResets())
      for (const { figures, rows, known } of steps.map(({ after }) => after)) {
        const [won, lost] = ['won', 'lost'].map((wanted) => rows.filter(({ status }) => status === wanted));
        const bestScore = Math.max(0, ...won.filter(({ assisted }) => !assisted).map(({ score }) => score));
        expect(figures[1]).to.include({ played: rows.length, won: won.length, lost: lost.length, bestScore });
        expect(statuses(rows)).to.have.members(statuses(ledger.games(known)));
      }
  });

  it("5. a browser's results keep the order in which it made them, whatever its clock has said", async () => {
    for (const { backups, ledger, players } of await runsWithoutResets()) {
      const { history } = (await merged(backups)).tab.snapshot.past;
      const ended = history.results(1).filter(({ status }) => status !== 'under-way');
      const endings = [...ledger.all].filter(({ by }) => by);
      // A game that has ended twice counts once, so it can keep only one of its two places.
      const once = endings.filter(({ game }) => endings.filter((other) => other.game === game).length === 1);
      for (const player of players) {
        const own = once
          .filter(({ by, game }) => by === player && ended.some(({ id }) => id === game))
          .map(({ game }) => game);
        expect(ended.map(({ id }) => id).filter((id) => own.includes(id))).to.eql(own);
      }
    }
  });

  it('6. a reset travels, and no import undoes it', async () => {
    for (const { backups } of await allRuns()) {
      const first = await merged(backups.slice(-3));
      first.tab.profile.resetStatistics();
      const second = await merged([backups.at(-1), await first.export()]);
      for (const player of [first, second]) {
        for (const backup of backups.slice(-5)) await player.import(backup);
        expect(player.tab.statistics[1]).to.include({ played: 0, won: 0, bestScore: 0, bestStreak: 0 });
      }
    }
  });
});
