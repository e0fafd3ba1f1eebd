import { expect } from '@open-wc/testing';
import { addBalances, balanceOf } from '../../src/storage/balances.ts';
import { BARE_RESULT, streakOn } from '../../src/storage/dailies.ts';
import { newRecord } from '../../src/storage/game-record.ts';
import { Draft } from '../../src/storage/records.ts';
import { addResults, resultOf } from '../../src/storage/results.ts';
import { History } from '../../src/storage/statistics.ts';
import { forEachLevel, NO_TOTALS, readStatistics, winRateHistory } from '../../src/storage/totals.ts';
import { lineAlong } from '../support/games.js';

const WIN = { score: 1100, moveCount: 150, time: 60_000, usedUndo: false };
let clock = 0;
const game = (facts) =>
  newRecord({ suits: 2, begun: true, text: lineAlong(2, 1), playedAt: ++clock, ...facts });
const win = ({ assisted = false, ...figures } = {}) => game({ assisted, win: { ...WIN, ...figures } });
const loss = (facts) => game({ lost: true, ...facts });

function historyOf(games, balances = []) {
  const records = new Draft(new Map());
  addResults(records, games.map((game) => resultOf(game, game.playedAt)).reverse());
  addBalances(records, balances);
  return History.in(records);
}

const after = (...games) => historyOf(games).totals(2);
/** The totals of some games as format 2 kept them, beside those that it still had. */
const balance = (games, kept = games) =>
  balanceOf(
    forEachLevel((suits) => historyOf(games).totals(suits)),
    kept,
  );

describe('statistics', () => {
  it('keep counts, streaks and each best for the level played, in order of time', () => {
    const history = historyOf([
      win(),
      win({ score: 1200, moveCount: 170, usedUndo: true }),
      loss(),
      win({ time: 50_000 }),
      game(),
    ]);
    expect(history.totals(2)).to.include({
      ...{ played: 5, won: 3, lost: 1, streak: 1, bestStreak: 2, wonWithoutUndo: 2 },
      ...{ bestScore: 1200, fewestMoves: 150, bestTime: 50_000, recent: 'WWLW' },
    });
    expect(history.totals(4)).to.eql(NO_TOTALS);
    expect(winRateHistory(history.totals(2))).to.eql([1, 1, 2 / 3, 3 / 4]);
  });

  it('count an assisted win, with no best and no longer streak', () => {
    const totals = after(win(), win({ assisted: true, score: 1290, moveCount: 10, time: 1 }));
    expect(totals).to.include({ won: 2, streak: 1, bestScore: 1100, fewestMoves: 150, bestTime: 60_000 });
  });

  it('can be had by grade, and know how many runs a loss reached', () => {
    const history = historyOf([
      { ...win(), grade: 'tough' },
      loss({ grade: 'fair', text: lineAlong(2, -1) }),
      win(),
    ]);
    expect(history.totals(2, 'tough')).to.include({ played: 1, won: 1 });
    expect(history.results(2, 'fair').map(({ runs }) => runs)).to.eql([7]);
  });

  it('keep the last 100 results, and the true win rate before them', () => {
    const totals = after(...Array.from({ length: 200 }, (_, index) => (index < 100 ? loss() : win())));
    const rates = winRateHistory(totals);
    expect(rates).to.have.length(100);
    expect([rates[0], rates.at(-1)]).to.eql([1 / 101, 0.5]);
  });
});

describe('an opening balance', () => {
  it('and the results after it come to what the same games in a row would', () => {
    const earlier = [loss(), win({ time: 9 }), game()];
    const finished = { ...earlier[2], win: WIN, playedAt: ++clock };
    const later = [finished, win({ score: 1150 }), win({ assisted: true })];
    const totals = historyOf([...earlier.slice(0, 2), ...later], [balance(earlier)]).totals(2);
    expect(totals).to.eql(after(...earlier.slice(0, 2), ...later));
  });

  it('gives way to a larger one that shares a game, even where that has let the older games go', () => {
    const games = [win(), win(), loss(), win()];
    const balances = [balance(games.slice(0, 3)), balance(games, games.slice(2))];
    expect(historyOf(games, balances).totals(2)).to.eql(after(...games));
  });

  it('loses no game that was played after two histories parted', () => {
    const [shared, here, alsoHere, there] = [win(), win(), win(), loss()];
    const totals = historyOf(
      [shared, here, alsoHere, there],
      [balance([shared, here, alsoHere]), balance([shared, there])],
    ).totals(2);
    expect(totals).to.include({ played: 4, won: 3, lost: 1 });
  });

  it('adds to one that shares only a daily, unless that is the very same play of it', () => {
    const daily = () => ({ ...win(), id: 'deal-2-7', time: 60_000 });
    const [mine, yours] = [daily(), daily()];
    expect(historyOf([], [balance([mine]), balance([yours])]).totals(2).won).to.equal(2);
    expect(
      historyOf([], [balance([mine]), balance([mine, { ...daily(), id: 'deal-2-8' }])]).totals(2).won,
    ).to.equal(2);
  });

  it('never shows more wins than games, if it was reset in mid-game', () => {
    const begun = game();
    const totals = historyOf([{ ...begun, win: WIN }], [balance([loss()], [begun])]).totals(2);
    expect(totals).to.include({ played: 2, won: 1, lost: 1 });
  });

  it('is not read if its figures cannot be', () => {
    const { totals } = balance([win()]);
    expect(readStatistics(totals)).to.eql(totals);
    for (const wrong of [
      { played: -1 },
      { recent: 'LL' },
      { recent: '<' },
      { streak: '1' },
      { bestTime: NaN },
    ])
      expect(readStatistics({ ...totals, 2: { ...totals[2], ...wrong } })).to.equal(undefined);
  });
});

describe('the daily streak', () => {
  it('stands until a whole day goes by unwon', () => {
    const dailies = { 98: BARE_RESULT, 100: BARE_RESULT, 101: BARE_RESULT };
    expect([101, 102, 103].map((day) => streakOn(day, dailies))).to.eql([2, 2, 0]);
  });
});

describe('the statistics of unaided play', () => {
  for (const aid of [{ usedUndo: true }, { hints: 1 }, { assisted: true }]) {
    it(`leave out a game with ${JSON.stringify(aid)}, which still ends the streak`, () => {
      const totals = after(win(), win(), { ...win(aid), ...aid }, loss(aid), win());
      expect(totals).to.include({ unaidedWon: 3, unaidedLost: 0, unaidedStreak: 1, bestUnaidedStreak: 2 });
    });
  }

  it('count a dead end as a loss, though undo then won the game', () => {
    const totals = after(win(), loss(), { ...win({ usedUndo: true }), stuckUnaided: true });
    expect(totals).to.include({ won: 2, unaidedWon: 1, unaidedLost: 2 });
  });
});
