import { expect } from '@open-wc/testing';
import {
  count,
  dailyStreakOn,
  NO_STATISTICS,
  readStatistics,
  winRateHistory,
} from '../../src/storage/statistics.ts';

const GAME = {
  suits: 2,
  score: 1100,
  moveCount: 150,
  time: 60_000,
  day: 0,
  usedUndo: false,
  assisted: false,
};
const win = (facts) => [
  { ...GAME, result: 'played' },
  { ...GAME, result: 'won', ...facts },
];
const loss = () => [
  { ...GAME, result: 'played' },
  { ...GAME, result: 'lost' },
];
const after = (...games) => games.flat().reduce(count, NO_STATISTICS);

describe('statistics', () => {
  it('keep counts, streaks and each best for the level played', () => {
    const statistics = after(
      win(),
      win({ score: 1200, moveCount: 170, usedUndo: true }),
      loss(),
      win({ time: 50_000 }),
    );
    expect(statistics[2]).to.include({
      played: 4,
      won: 3,
      lost: 1,
      streak: 1,
      bestStreak: 2,
      wonWithoutUndo: 2,
      bestScore: 1200,
      fewestMoves: 150,
      bestTime: 50_000,
      recent: 'WWLW',
    });
    expect(statistics[4]).to.equal(NO_STATISTICS[4]);
    expect(winRateHistory(statistics[2])).to.eql([1, 1, 2 / 3, 3 / 4]);
  });

  it('count an assisted win, with no best and no longer streak', () => {
    const assisted = win({ assisted: true, score: 1290, moveCount: 10, time: 1, day: 100 });
    expect(after(win(), assisted)[2]).to.include({
      won: 2,
      streak: 1,
      bestScore: 1100,
      fewestMoves: 150,
      bestTime: 60_000,
      dailyStreak: 0,
    });
  });

  it('extend the daily streak once a day, and end it when a day is missed', () => {
    const level = after(win({ day: 100 }), win({ day: 101 }), win({ day: 101 }), loss())[2];
    expect([101, 102, 103].map((day) => dailyStreakOn(day, level))).to.eql([2, 2, 0]);
    expect(after(win({ day: 100 }), win({ day: 102 }))[2].dailyStreak).to.equal(1);
  });

  it('never show more wins than games after a reset in mid-game', () => {
    expect(after(win().slice(1))[2]).to.include({ played: 1, won: 1 });
  });

  it('keep the last 100 results, and the true win rate before them', () => {
    const statistics = after(...Array(100).fill(loss()), ...Array(100).fill(win()));
    const rates = winRateHistory(statistics[2]);
    expect([rates.length, rates[0], rates.at(-1)]).to.eql([100, 1 / 101, 0.5]);
    expect(readStatistics(statistics)).to.eql(statistics);
  });

  it('are not read if they do not add up', () => {
    const statistics = after(win());
    for (const wrong of [
      { won: 2 },
      { played: -1 },
      { recent: 'L' },
      { recent: '<' },
      { streak: '1' },
      { bestTime: NaN },
    ]) {
      expect(readStatistics({ ...statistics, 2: { ...statistics[2], ...wrong } })).to.equal(undefined);
    }
  });
});
