import { expect } from '@open-wc/testing';
import { BARE_RESULT, streakOn } from '../../src/storage/dailies.ts';
import { newRecord } from '../../src/storage/game-record.ts';
import {
  combined,
  count,
  NO_STATISTICS,
  readStatistics,
  winRateHistory,
} from '../../src/storage/statistics.ts';
import { NO_UNAIDED_GAMES } from '../../src/storage/unaided.ts';

const WIN = { score: 1100, moveCount: 150, time: 60_000, usedUndo: false };
const win = ({ assisted = false, ...figures } = {}) =>
  newRecord({ suits: 2, begun: true, assisted, win: { ...WIN, ...figures } });
const loss = () => newRecord({ suits: 2, begun: true, lost: true });
const after = (...games) =>
  games.reduce((statistics, game) => count(statistics, 'unplayed', game), NO_STATISTICS);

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
    const assisted = win({ assisted: true, score: 1290, moveCount: 10, time: 1 });
    expect(after(win(), assisted)[2]).to.include({
      won: 2,
      streak: 1,
      bestScore: 1100,
      fewestMoves: 150,
      bestTime: 60_000,
    });
  });

  it('give the streak back when a loss turns out to be a win', () => {
    expect(count(after(win(), win(), loss()), 'lost', win())).to.eql(after(win(), win(), win()));
  });

  it('never show more wins than games after a reset in mid-game', () => {
    expect(count(NO_STATISTICS, 'under-way', win())[2]).to.include({ played: 1, won: 1 });
  });

  it('add up to what playing the same games in a row would give', () => {
    const earlier = [loss(), win({ time: 9 })];
    const later = [win({ score: 1150 }), win({ assisted: true })];
    const together = combined(after(...earlier), after(...later))[2];
    expect({ ...together, ...NO_UNAIDED_GAMES }).to.eql({
      ...after(...earlier, ...later)[2],
      ...NO_UNAIDED_GAMES,
    });
  });

  it('keep the last 100 results, and the true win rate before them', () => {
    const statistics = after(...Array(100).fill(loss()), ...Array(100).fill(win()));
    const rates = winRateHistory(statistics[2]);
    expect(rates).to.have.length(100);
    expect(rates[0]).to.eql(1 / 101);
    expect(rates.at(-1)).to.equal(0.5);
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

describe('the daily streak', () => {
  it('stands until a whole day goes by unwon', () => {
    const dailies = { 98: BARE_RESULT, 100: BARE_RESULT, 101: BARE_RESULT };
    expect([101, 102, 103].map((day) => streakOn(day, dailies))).to.eql([2, 2, 0]);
  });
});

describe('the statistics of unaided play', () => {
  for (const aid of [{ usedUndo: true }, { hints: 1 }, { assisted: true }]) {
    it(`leave out a game with ${JSON.stringify(aid)}, which still ends the streak`, () => {
      expect(after(win(), win(), { ...win(), ...aid }, { ...loss(), ...aid }, win())[2]).to.include({
        unaidedWon: 3,
        unaidedLost: 0,
        unaidedStreak: 1,
        bestUnaidedStreak: 2,
      });
    });
  }

  it('count a dead end as a loss, though undo then won the game', () => {
    const rescued = { ...win(), usedUndo: true, stuckUnaided: true };
    expect(after(win(), loss(), rescued)[2]).to.include({ won: 2, unaidedWon: 1, unaidedLost: 2 });
  });
});
