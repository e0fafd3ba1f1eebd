import { loadSource } from '../../support/load-source.js';

export const source = await loadSource(
  'engine/cards',
  'engine/deals',
  'engine/moves',
  'engine/search',
  'solver/evaluation',
  'solver/moves',
  'solver/plans',
  'solver/solve',
  'solver/win-search',
);

/** Deals from here up are for tuning. No figure is reported on them. */
export const FIRST_TUNING_DEAL = 100_001;

export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A verdict within `limitMs` of CPU time, with the time and the positions that it took. */
export function timedVerdict(table, limitMs, options) {
  const tally = { positions: 0 };
  const start = cpuMs();
  let pauses = 0;
  let late = false;
  // Reading the CPU clock is a system call, so it is not done at every pause.
  const outOfTime = () => (late ||= ++pauses % 8 === 0 && cpuMs() - start > limitMs);
  const verdict = source.runToEnd(source.searchVerdict(table, { outOfTime, tally, ...options }));
  return { ...verdict, ms: cpuMs() - start, positions: tally.positions };
}

export const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);

export function quantile(results, measure, share) {
  const values = results.map(measure).sort((a, b) => a - b);
  return values[Math.min(values.length - 1, Math.floor(share * values.length))];
}

export const percent = (results, test) =>
  `${((100 * results.filter(test).length) / results.length).toFixed(results.length > 1000 ? 2 : 1)}%`;

/** Gives the JavaScript engine time to compile the solver. */
export function warmUp() {
  for (const deal of range(FIRST_TUNING_DEAL, 100)) timedVerdict(source.dealTable(4, deal), 100);
}
