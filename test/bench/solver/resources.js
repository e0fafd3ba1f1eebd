import { cpuMs, quantile, source, warmUp } from './measure.js';
import { tablesAfterDeals } from './weak-play.js';

/** An opening and late tables that stay undecided, so that every kind of search gets its turn. */
const hardTables = () => [
  source.dealTable(4, 1748),
  source.dealTable(1, 14934),
  tablesAfterDeals(source, 4, 100_052)[3],
  tablesAfterDeals(source, 4, 100_063)[4],
];

/** Calls `atPause` at each pause of a search that is given `limitMs` of CPU time. */
function watch(table, limitMs, atPause) {
  const start = cpuMs();
  const search = source.searchVerdict(table, { outOfTime: () => false });
  while (cpuMs() - start < limitMs && !search.next().done) atPause();
}

export function pauses() {
  warmUp();
  const gaps = [];
  for (const table of hardTables()) {
    let last = cpuMs();
    watch(table, 2000, () => gaps.push(-last + (last = cpuMs())));
  }
  const [median, high, longest] = [0.5, 0.99, 1].map((share) =>
    quantile(gaps, (gap) => gap, share).toFixed(2),
  );
  console.log(
    `work between pauses, with garbage collection: median ${median} ms, 99th centile ${high} ms, longest ${longest} ms`,
  );
}

export function memory() {
  const { gc } = globalThis;
  if (!gc) throw new Error('run node with --expose-gc to measure memory');
  const megabytesInUse = () => {
    // Array buffers are freed a little after they are collected, hence twice.
    gc();
    gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 1e6;
  };
  warmUp();
  const before = megabytesInUse();
  let peak = 0;
  let pauses = 0;
  for (const table of hardTables()) {
    watch(table, 15_000, () => {
      if (++pauses % 500 === 0) peak = Math.max(peak, megabytesInUse() - before);
    });
  }
  console.log(
    `memory: at most ${peak.toFixed(0)} MB live, ${(megabytesInUse() - before).toFixed(1)} MB afterwards`,
  );
}
