import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { ENGLISH } from '../../src/messages/english.ts';
import { formatBackup, readBackup } from '../../src/storage/backup.ts';
import { Draft } from '../../src/storage/records.ts';
import version1 from '../fixtures/backup-v1.json';
import version2 from '../fixtures/backup-v2.json';
import version3 from '../fixtures/backup-v3.json';
import { mutated } from '../support/mutations.js';

const TEXT = JSON.stringify(version3, null, 2);
const read = (text) => readBackup(text, new Draft(new Map()), '');
const changed = (fields, base = version2) => JSON.stringify({ ...base, ...fields });

describe('a backup file', () => {
  it('opens whole in format 1', async () => {
    const { games, balances, settings, dailies } = read(JSON.stringify(version1));
    expect(games).to.have.length(1);
    expect(games[0]).to.include({
      text: version1.game.game,
      score: 497,
      time: 83000,
      usedUndo: true,
      assisted: true,
    });
    expect({ ...balances[0].totals[2], ...version1.statistics[2] }).to.include(balances[0].totals[2]);
    expect(Object.keys(dailies[2])).to.eql([String(version1.statistics[2].dailyDay)]);
    expect(settings).to.include(version1.settings);
  });

  it('reads the same after an editor has saved it again', async () => {
    const resaved = [
      TEXT,
      `\ufeff${TEXT}`,
      `${TEXT.replaceAll('\n', '\r\n')}\r\n`,
      JSON.stringify(version3),
      TEXT.replaceAll('  ', '\t'),
    ];
    const clean = read(TEXT);
    const practice = { chances: [], studies: [], progress: [] };
    expect(JSON.parse(formatBackup(clean))).to.eql({ ...version3, practice });
    for (const text of resaved) expect(read(text)).to.eql(clean);
  });

  it('gives a field that it lacks its default', async () => {
    const { games } = read(changed({ games: [{ id: 'a', text: 'spider1/2/617/1/x' }] }));
    expect(games[0]).to.include({ suits: 2, deal: 617, score: 499, time: 0, assisted: false });
  });

  for (const [problem, text] of [
    ['tooLarge', ' '.repeat(20_000_001)],
    ['notJson', TEXT.slice(0, 200)],
    ['notABackup', '{"name":"a shopping list"}'],
    ['newerBackup', changed({ version: 4 })],
    ['badGame', changed({ games: 'none' })],
    ['badStatistics', changed({ statistics: {} })],
    ['badStatistics', changed({ dailies: { 1: { soon: {} } } })],
    ['badStatistics', changed({ dailies: { 1: { 208160000: {} } } })],
    ['badStatistics', changed({ results: [{ id: 'a', runs: 9 }] }, version3)],
    ['badSettings', changed({ settings: { theme: '<b>' } })],
  ]) {
    it(`is refused as ${problem}`, async () => expect(read(text)).to.eql({ problem }));
  }

  for (const backup of [version1, version2, version3]) {
    it(`answers any mutation of format ${backup.version} with a sound backup or a message`, async () => {
      const check = async (text) => {
        const backup = read(text);
        if (backup.problem) expect(ENGLISH).to.have.property(backup.problem);
        else expect(read(formatBackup(backup))).to.not.have.property('problem');
      };
      await fc.assert(fc.asyncProperty(mutated(JSON.stringify(backup)), check), { seed: 3, numRuns: 300 });
    });
  }
});
