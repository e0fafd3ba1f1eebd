import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { ENGLISH } from '../../src/messages/english.ts';
import { formatBackup } from '../../src/storage/backup.ts';
import { merge } from '../../src/storage/merge.ts';
import { readBackup } from '../../src/storage/read-backup.ts';
import { chosenIn } from '../../src/storage/settings.ts';
import { History } from '../../src/storage/statistics.ts';
import { Draft } from '../../src/storage/records.ts';
import version1 from '../fixtures/backup-v1.json';
import version2 from '../fixtures/backup-v2.json';
import version3 from '../fixtures/backup-v3.json';
import version4 from '../fixtures/backup-v4.json';
import { mutated } from '../support/mutations.js';

const TEXT = JSON.stringify(version4, null, 2);
const read = (text) => readBackup(text, new Draft(new Map()), '');
const changed = (fields, base = version2) => JSON.stringify({ ...base, ...fields });

function recordsOf(backup) {
  const records = new Draft(new Map());
  merge(records, backup);
  return records;
}

describe('a backup file', () => {
  it('opens whole in format 1', async () => {
    const backup = read(JSON.stringify(version1));
    const records = recordsOf(backup);
    const history = History.in(records);
    expect(backup.plays.find(({ text }) => text)).to.include({
      text: version1.game.game,
      score: 497,
      time: 83000,
      usedUndo: true,
      assisted: true,
    });
    expect({ ...history.totals(2), ...version1.statistics[2] }).to.include(history.totals(2));
    expect([...history.dailies[2]]).to.eql([version1.statistics[2].dailyDay]);
    expect(chosenIn(records)).to.include(version1.settings);
  });

  for (const backup of [version2, version3]) {
    it(`opens whole in format ${backup.version}`, async () => {
      const opened = read(JSON.stringify(backup));
      const history = History.in(recordsOf(opened));
      expect(opened.plays.map(({ text }) => text)).to.have.members(backup.games.map(({ text }) => text));
      for (const suits of [1, 2, 4]) expect(history.totals(suits)).to.include(version2.statistics[suits]);
      expect([...history.dailies[1]]).to.eql([20812]);
    });
  }

  it('reads the same after an editor has saved it again', async () => {
    const resaved = [
      TEXT,
      `\ufeff${TEXT}`,
      `${TEXT.replaceAll('\n', '\r\n')}\r\n`,
      JSON.stringify(version4),
      TEXT.replaceAll('  ', '\t'),
    ];
    const clean = read(TEXT);
    expect(JSON.parse(formatBackup(clean))).to.eql(version4);
    for (const text of resaved) expect(read(text)).to.eql(clean);
  });

  it('gives a field that it lacks its default', async () => {
    const { plays } = read(
      changed({ plays: [{ id: 'a/', version: 1, text: 'spider1/2/617/1/x' }] }, version4),
    );
    expect(plays[0]).to.include({ suits: 2, deal: 617, score: 499, time: 0, assisted: false });
  });

  for (const [problem, text] of [
    ['tooLarge', ' '.repeat(100_000_001)],
    ['notJson', TEXT.slice(0, 200)],
    ['notABackup', '{"name":"a shopping list"}'],
    ['newerBackup', changed({ version: 5 })],
    ['badGame', changed({ games: 'none' })],
    ['badStatistics', changed({ statistics: {} })],
    ['badStatistics', changed({ dailies: { 1: { soon: {} } } })],
    ['badStatistics', changed({ dailies: { 1: { 208160000: {} } } })],
    ['badStatistics', changed({ results: [{ id: 'a', runs: 9 }] }, version3)],
    ['badGame', changed({ plays: 'none' }, version4)],
    ['badStatistics', changed({ resets: [{ id: 'a', version: 1, erasedTo: -1 }] }, version4)],
    ['badSettings', changed({ settings: [{ id: 'a', version: 1, choices: { theme: 'dark' } }] }, version4)],
    ['badSettings', changed({ settings: { theme: '<b>' } })],
  ]) {
    it(`is refused as ${problem}`, async () => expect(read(text)).to.eql({ problem }));
  }

  for (const backup of [version1, version2, version3, version4]) {
    it(`answers any mutation of format ${backup.version} with a sound backup or a message`, async () => {
      const check = async (text) => {
        const backup = read(text);
        if (backup.problem) expect(ENGLISH).to.have.property(backup.problem);
        else {
          expect(read(formatBackup(backup))).to.not.have.property('problem');
          expect(History.in(recordsOf(backup)).totals(2).played).to.be.at.least(0);
        }
      };
      await fc.assert(fc.asyncProperty(mutated(JSON.stringify(backup)), check), { seed: 3, numRuns: 300 });
    });
  }
});
