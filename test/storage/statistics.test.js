import { expect } from '@open-wc/testing';
import { streakOn } from '../../src/storage/dailies.ts';
import { endingOf, newPlay } from '../../src/storage/play.ts';
import { Draft } from '../../src/storage/records.ts';
import { savePlay } from '../../src/storage/saving.ts';
import { History } from '../../src/storage/statistics.ts';
import { NO_TOTALS, winRateHistory } from '../../src/storage/totals.ts';
import { lineAlong } from '../support/games.js';

let clock = 0;
const FIGURES = { score: 1100, moveCount: 150, time: 60_000 };
const game = (facts) =>
  newPlay({ suits: 2, begun: true, text: lineAlong(2, 1), playedAt: ++clock, ...FIGURES, ...facts });
const ended = (name, play) => ({ ...play, [name]: endingOf(play) });
const win = (facts) => ended('win', game({ isCleared: true, ...facts }));
const loss = (facts) => ended('loss', game(facts));

function historyOf(plays) {
  const records = new Draft(new Map());
  for (const play of plays) savePlay(records, play);
  return History.in(records);
}

const after = (...plays) => historyOf(plays).totals(2);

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
      win({ grade: 'tough' }),
      loss({ grade: 'fair', text: lineAlong(2, -1) }),
      win(),
    ]);
    expect(history.totals(2, 'tough')).to.include({ played: 1, won: 1 });
    expect(history.results(2, 'fair').map(({ ending }) => ending.runs)).to.eql([7]);
  });

  it('keep the last 100 results, and the true win rate before them', () => {
    const totals = after(...Array.from({ length: 200 }, (_, index) => (index < 100 ? loss() : win())));
    const rates = winRateHistory(totals);
    expect(rates).to.have.length(100);
    expect([rates[0], rates.at(-1)]).to.eql([1 / 101, 0.5]);
  });
});

describe('the daily streak', () => {
  it('stands until a whole day goes by unwon', () => {
    const dailies = new Set([98, 100, 101]);
    expect([101, 102, 103].map((day) => streakOn(day, dailies))).to.eql([2, 2, 0]);
  });
});

describe('the statistics of unaided play', () => {
  for (const aid of [{ usedUndo: true }, { hints: 1 }, { assisted: true }]) {
    it(`leave out a game with ${JSON.stringify(aid)}, which still ends the streak`, () => {
      const totals = after(win(), win(), win(aid), loss(aid), win());
      expect(totals).to.include({ unaidedWon: 3, unaidedLost: 0, unaidedStreak: 1, bestUnaidedStreak: 2 });
    });
  }

  it('count a dead end as a loss, though undo then won the game', () => {
    const totals = after(win(), loss(), win({ usedUndo: true, stuckUnaided: true }));
    expect(totals).to.include({ won: 2, unaidedWon: 1, unaidedLost: 2 });
  });
});
