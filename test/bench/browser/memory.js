import { setTimeout as sleep } from 'node:timers/promises';
import { WINS } from '../../support/pages.js';
import { ms, percentile, spread, traceOf, visitGame } from './measuring.js';

const mb = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

/** Script objects, typed arrays and the DOM together. */
async function heapOf(visit) {
  const { usedSize, backingStorageSize, embedderHeapUsedSize } = await visit.send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize + embedderHeapUsedSize;
}

async function settledHeapOf(visit) {
  await visit.faults();
  for (let pass = 0; pass < 3; pass++) await visit.send('HeapProfiler.collectGarbage');
  return heapOf(visit);
}

export async function games(venue) {
  const visit = await visitGame(venue, 'style="--spider-motion: 10ms"');
  const winGames = async (count) => {
    for (let game = 0; game < count; game++) {
      const suits = [4, 2, 1][(count - 1 - game) % 3];
      await visit.run((game, choice) => game.newGame(choice), { suits, deal: WINS[suits].deal });
      await visit.run((game) => game.hint());
      await visit.play(WINS[suits].moves);
      await visit.faults();
    }
    return settledHeapOf(visit);
  };
  const early = await winGames(10);
  const late = await winGames(190);
  return [
    [
      'memory after 200 won games',
      `${mb(late)}, ${((late / early - 1) * 100).toFixed(1)}% over ${mb(early)} after 10`,
      'within 10%',
    ],
  ];
}

/** Four-suit deal 1748 keeps the solver busy for all the time that it is given. */
export async function search(venue) {
  const visit = await visitGame(venue, 'suits="4" deal="1748"');
  const before = await settledHeapOf(visit);
  const trace = await traceOf(venue, visit, () => visit.run((game) => game.solve()));
  const tasks = trace
    .filter(({ name, dur }) => name === 'RunTask' && dur > 1000)
    .map(({ dur }) => dur / 1000);

  const peakOf = async (sample) => {
    let peak = 0;
    let isSearching = true;
    const searching = visit.run((game) => game.solve()).then(() => (isSearching = false));
    while (isSearching) [peak] = await Promise.all([sample().then((now) => Math.max(peak, now)), sleep(20)]);
    await searching;
    return mb(peak - before);
  };
  const withGarbage = await peakOf(() => heapOf(visit));
  const live = await peakOf(() => visit.send('HeapProfiler.collectGarbage').then(() => heapOf(visit)));
  return [
    [
      'a slice of a search',
      `${spread(tasks)}, longest ${ms(percentile(tasks, 1))}`,
      '95% within 8 ms, none over 50',
    ],
    [
      'memory for a search',
      `${live} live, ${withGarbage} with garbage, ${mb((await settledHeapOf(visit)) - before)} afterwards`,
      '64 MB, given back',
    ],
  ];
}
