import { percent, quantile, range, source, timedVerdict, warmUp } from './measure.js';

const DAILY_DEALS = 32_000;
const NEVER_DAILY = [1748, 14934];
const LONG_RUN_LIMIT_MS = 120_000;
/** These are not expected to be won, so they get less. */
const NEVER_DAILY_LIMIT_MS = 10_000;

const spread = (results, measure, digits) =>
  [0.5, 0.99].map((share) => quantile(results, measure, share).toFixed(digits)).join(' / ');
const wonWithin = (limitMs) => (result) => result.outcome === 'winnable' && result.ms <= limitMs;

function printOpenings(label, results) {
  const won = [100, 1000].map((limitMs) => percent(results, wonWithin(limitMs)));
  console.log(
    `${label}: won ${won[0]} in 0.1 s, ${won[1]} in 1 s; median / 99th centile ` +
      `${spread(results, ({ ms }) => ms, 1)} ms, ${spread(results, ({ positions }) => positions, 0)} positions`,
  );
}

export function openings(levels) {
  warmUp();
  for (const suits of levels) {
    const results = range(1, 1000).map((deal) => timedVerdict(source.dealTable(suits, deal), 1000));
    printOpenings(`${suits}-suit deals 1 to 1,000`, results);
  }
}

export function shortLines() {
  warmUp();
  const results = range(1, 100).map((deal) =>
    timedVerdict(source.dealTable(4, deal), 500, { shortLine: true }),
  );
  const median = (measure) => Math.round(quantile(results, measure, 0.5));
  console.log(
    `short lines, 4-suit deals 1 to 100, 0.5 s each: won ${percent(results, ({ moves }) => moves)}; ` +
      `median ${median(({ moves }) => moves?.length ?? Infinity)} moves, ${median(({ ms }) => ms)} ms, ` +
      `${median(({ positions }) => positions)} positions`,
  );
}

/** The daily deal is announced as winnable, so this fails if any deal that it can take is not won. */
export function longRun(levels) {
  for (const suits of levels) {
    const results = range(1, DAILY_DEALS).map((deal) => {
      const daily = !NEVER_DAILY.includes(deal);
      const limitMs = daily ? LONG_RUN_LIMIT_MS : NEVER_DAILY_LIMIT_MS;
      const { outcome, ms, positions } = timedVerdict(source.dealTable(suits, deal), limitMs);
      if (ms > 1000 || outcome !== 'winnable') {
        console.log(`  deal ${deal}: ${outcome}, ${Math.round(ms)} ms, ${positions} positions`);
      }
      if (daily && outcome !== 'winnable') process.exitCode = 1;
      return { outcome, ms, positions };
    });
    const won = results.filter(({ outcome }) => outcome === 'winnable').length;
    printOpenings(`${suits}-suit deals 1 to 32,000, ${won} won`, results);
  }
}
