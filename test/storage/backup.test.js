import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { ENGLISH } from '../../src/messages/english.ts';
import { formatBackup, readBackup } from '../../src/storage/backup.ts';
import { NO_UNAIDED_GAMES } from '../../src/storage/unaided.ts';
import version1 from '../fixtures/backup-v1.json';
import version2 from '../fixtures/backup-v2.json';
import { mutated } from '../support/mutations.js';

const TEXT = JSON.stringify(version2, null, 2);
const read = (text) => readBackup(new Blob([text]));
const changed = (fields, base = version2) => JSON.stringify({ ...base, ...fields });

describe('a backup file', () => {
  it('opens whole in format 1', async () => {
    const { games, statistics, settings, dailies } = await read(JSON.stringify(version1));
    expect(games).to.have.length(1);
    expect(games[0]).to.include({
      text: version1.game.game,
      score: 497,
      time: 83000,
      usedUndo: true,
      assisted: true,
    });
    expect({ ...version1.statistics[2], ...NO_UNAIDED_GAMES }).to.include(statistics[2]);
    expect(Object.keys(dailies[2])).to.eql([String(version1.statistics[2].dailyDay)]);
    expect(settings).to.eql(version1.settings);
  });

  it('reads the same after an editor has saved it again', async () => {
    const resaved = [
      TEXT,
      `\ufeff${TEXT}`,
      `${TEXT.replaceAll('\n', '\r\n')}\r\n`,
      JSON.stringify(version2),
      TEXT.replaceAll('  ', '\t'),
    ];
    const clean = await read(TEXT);
    const { games, statistics, ...rest } = version2;
    const written = JSON.parse(formatBackup(clean));
    expect(written).to.deep.include(rest);
    for (const suits of [1, 2, 4]) expect(written.statistics[suits]).to.include(statistics[suits]);
    games.forEach((game, index) => expect(written.games[index]).to.deep.include(game));
    for (const text of resaved) expect(await read(text)).to.eql(clean);
  });

  it('gives a field that it lacks its default', async () => {
    const { games } = await read(changed({ games: [{ id: 'a', text: 'spider1/2/617/1/x' }] }));
    expect(games[0]).to.include({ suits: 2, deal: 617, score: 499, time: 0, assisted: false });
  });

  for (const [problem, text] of [
    ['tooLarge', ' '.repeat(20_000_001)],
    ['notJson', TEXT.slice(0, 200)],
    ['notABackup', '{"name":"a shopping list"}'],
    ['newerBackup', changed({ version: 3 })],
    ['badGame', changed({ games: [] })],
    ['badGame', changed({ games: [...version2.games, { id: 'a', text: 'spider1/2/617/1/00a' }] })],
    ['badGame', changed({ game: { ...version1.game, game: 'spider1/2/617/1/00a' } }, version1)],
    ['badStatistics', changed({ statistics: {} })],
    ['badStatistics', changed({ dailies: { 1: { soon: {} } } })],
    ['badSettings', changed({ settings: { theme: '<b>' } })],
  ]) {
    it(`is refused as ${problem}`, async () => expect(await read(text)).to.eql({ problem }));
  }

  for (const backup of [version1, version2]) {
    it(`answers any mutation of format ${backup.version} with a sound backup or a message`, async () => {
      const check = async (text) => {
        const backup = await read(text);
        if (backup.problem) expect(ENGLISH).to.have.property(backup.problem);
        else expect(await read(formatBackup(backup))).to.not.have.property('problem');
      };
      await fc.assert(fc.asyncProperty(mutated(JSON.stringify(backup)), check), { seed: 3, numRuns: 300 });
    });
  }
});
