import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { ENGLISH } from '../../src/messages/english.ts';
import { formatBackup, readBackup } from '../../src/storage/backup.ts';
import version1 from '../fixtures/backup-v1.json';
import { mutated } from '../support/mutations.js';

const TEXT = JSON.stringify(version1, null, 2);
const read = (text) => readBackup(new Blob([text]));
const changed = (fields) => JSON.stringify({ ...version1, ...fields });

describe('a backup file', () => {
  it('opens whole in format 1', async () => {
    const { record, statistics, settings } = await read(TEXT);
    expect(record).to.include({ time: 83000, usedUndo: true, assisted: true });
    expect([record.game.deal, record.game.now.score, record.game.moves.length]).to.eql([617, 497, 4]);
    expect([statistics, settings]).to.eql([version1.statistics, version1.settings]);
  });

  it('reads the same after an editor has saved it again', async () => {
    const resaved = [
      TEXT,
      `\ufeff${TEXT}`,
      `${TEXT.replaceAll('\n', '\r\n')}\r\n`,
      JSON.stringify(version1),
      TEXT.replaceAll('  ', '\t'),
    ];
    for (const text of resaved) expect(JSON.parse(formatBackup(await read(text)))).to.eql(version1);
  });

  const PROBLEMS = {
    tooLarge: ' '.repeat(5_000_001),
    notJson: TEXT.slice(0, 200),
    notABackup: '{"name":"a shopping list"}',
    newerBackup: changed({ version: 2 }),
    badGame: changed({ game: { ...version1.game, game: 'spider1/2/617/1/00a' } }),
    badStatistics: changed({ statistics: {} }),
    badSettings: changed({ settings: { theme: '<b>' } }),
  };
  for (const [problem, text] of Object.entries(PROBLEMS)) {
    it(`is refused as ${problem}`, async () => expect(await read(text)).to.eql({ problem }));
  }

  it('answers any mutation with a sound backup or a message', async () => {
    const check = async (text) => {
      const backup = await read(text);
      if (backup.problem) expect(ENGLISH).to.have.property(backup.problem);
      else expect(await read(formatBackup(backup))).to.not.have.property('problem');
    };
    await fc.assert(fc.asyncProperty(mutated(JSON.stringify(version1)), check), { seed: 3, numRuns: 400 });
  });
});
