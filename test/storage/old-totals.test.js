import { expect } from '@open-wc/testing';
import { dailyDeal } from '../../src/engine/deals.ts';
import { merge } from '../../src/storage/merge.ts';
import { previewMerge } from '../../src/storage/preview-merge.ts';
import { readBackup } from '../../src/storage/read-backup.ts';
import { Draft } from '../../src/storage/records.ts';
import { History } from '../../src/storage/statistics.ts';
import { followedBy, NO_TOTALS, readStatistics } from '../../src/storage/totals.ts';
import { lineAlong } from '../support/games.js';

/* Backups of format 2, whose totals count games of which only some are kept. */

let clock = 1e12;
const game = (facts) => ({
  id: `game${++clock}`,
  text: lineAlong(2, 1),
  begun: true,
  playedAt: clock,
  time: 60_000,
  ...facts,
});
const win = ({ score = 1100, ...facts } = {}) =>
  game({ win: { score, moveCount: 150, time: 60_000 }, ...facts });
const loss = () => game({ lost: true });
const daily = (day) => win({ id: `deal-2-${dailyDeal(2, day)}`, day });
const many = (count, make) => Array.from({ length: count }, () => make());

function totalsOf({ win, lost }) {
  if (!win) return { ...NO_TOTALS, played: 1, lost: Number(!!lost), recent: lost ? 'L' : '' };
  const bests = { bestScore: win.score, fewestMoves: win.moveCount, bestTime: win.time };
  return {
    ...NO_TOTALS,
    played: 1,
    won: 1,
    wonWithoutUndo: 1,
    streak: 1,
    bestStreak: 1,
    recent: 'W',
    ...bests,
  };
}

const sumOf = (games) => games.map(totalsOf).reduce(followedBy, NO_TOTALS);

const backup = (counted, games = counted) =>
  readBackup(
    JSON.stringify({
      ...{ kind: 'spider-solitaire-backup', version: 2, games, settings: {} },
      statistics: { 1: NO_TOTALS, 2: sumOf(counted), 4: NO_TOTALS },
    }),
    new Draft(new Map()),
    '',
  );

function recordsOf(backups) {
  const records = new Draft(new Map());
  for (const backup of backups) merge(records, backup);
  return records;
}

/** The two-suit figures of some backups, which must be the same in either order. */
function merged(...backups) {
  const [forward, backward] = [backups, backups.toReversed()].map((order) =>
    History.in(recordsOf(order)).totals(2),
  );
  expect(forward).to.eql(backward);
  return forward;
}

const leavesOut = (held, added) =>
  previewMerge(recordsOf([held]), () => recordsOf([held]), added).leavesOutTotals;

describe('old totals', () => {
  it('open with every figure as it was', () => {
    const games = [win({ score: 1200 }), loss(), win(), win(), game()];
    expect(merged(backup(games, games.slice(3)))).to.eql(sumOf(games));
  });

  it('give way to a later state, in which a game under way has been won', () => {
    const earlier = [loss(), win(), game()];
    const later = [...earlier.slice(0, 2), win({ id: earlier[2].id }), win({ score: 1150 })];
    expect(merged(backup(earlier), backup(later))).to.eql(sumOf(later));
  });

  it('give way to larger ones that have let the older games go, and Restore says so', () => {
    const games = [win(), win(), loss(), win(), win()];
    const [earlier, later] = [backup(games.slice(0, 2), [games[1]]), backup(games, games.slice(3))];
    expect(merged(earlier, later)).to.eql(sumOf(games));
    expect(leavesOut(later, earlier)).to.equal(true);
  });

  it('lose no game that was played after two histories parted', () => {
    const shared = many(5, win);
    const [here, there] = [many(2, win), [loss()]];
    const totals = merged(backup([...shared, ...here], here), backup([...shared, ...there], there));
    expect(totals).to.include({ played: 8, won: 7, lost: 1 });
  });

  it('count each date once, where two devices have each won dailies since they shared one', () => {
    const first = daily(20_000);
    const [phone, laptop] = [
      backup([first, ...[1, 2].map((day) => daily(20_000 + day))]),
      backup([first, ...[3, 4, 5].map((day) => daily(20_000 + day))]),
    ];
    expect(merged(phone, laptop)).to.include({ played: 6, won: 6 });
    expect(leavesOut(phone, laptop)).to.equal(false);
  });

  it('are added if neither could be an earlier state of the other, with a daily of both counted once', () => {
    const [mine, yours] = [
      [win(), win(), win(), daily(20_000)],
      [loss(), win(), daily(20_000)],
    ];
    const totals = merged(backup(mine, mine.slice(-1)), backup(yours, yours.slice(-1)));
    expect(totals).to.include({ played: 6, won: 5, lost: 1 });
  });

  it('leave out the games that ended before a reset', () => {
    const [erased, later] = [[win({ score: 1250 }), win()], [win()]];
    expect(merged(backup([], erased))).to.eql(NO_TOTALS);
    expect(merged(backup(later, [...erased, ...later]))).to.eql(sumOf(later));
  });

  it('take a loss back for a game that another device has won', () => {
    const lost = loss();
    expect(merged(backup([win(), lost]), backup([win({ id: lost.id })]))).to.include({
      played: 2,
      won: 2,
      lost: 0,
    });
  });

  it('are not read if their figures cannot be', () => {
    const totals = { 1: NO_TOTALS, 2: sumOf([win()]), 4: NO_TOTALS };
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
