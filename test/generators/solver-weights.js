/*
 * Tunes a set of weights: node test/generators/solver-weights.js QUICK_WIN|SHORT_WIN [CPU seconds]
 *
 * Each trial nudges every weight up or down at random, searches one table with the nudge and with its
 * opposite, and moves towards the better of the two (SPSA). Paste the result into src/solver/evaluation.ts.
 */
import { cpuMs, FIRST_TUNING_DEAL, source } from '../bench/solver/measure.js';
import { tablesAfterDeals } from '../bench/solver/weak-play.js';

const NUDGES = {
  offSuit: 12,
  buriesLower: 15,
  shallow: 20,
  floor: 20,
  kingOnFloor: 20,
  longRun: 0.6,
  openRank: 12,
  openLater: 10,
  topRank: 10,
  awaitsDeal: 15,
  move: 6,
};
const LEARNING_RATE = 0.04;

const GOALS = {
  QUICK_WIN: {
    tables: (deal) => [source.dealTable(4, deal), ...tablesAfterDeals(source, 4, deal).slice(0, 3)],
    score: (line, positions) => (line ? 1 : 0) - positions / 20_000,
  },
  SHORT_WIN: {
    tables: (deal) => [source.dealTable(4, deal)],
    score: (line) => -(line?.length ?? 180) / 25,
  },
};

const [name = 'QUICK_WIN', seconds = 180] = process.argv.slice(2);
const goal = GOALS[name];
if (!goal) throw new RangeError(`the weights to tune are QUICK_WIN or SHORT_WIN, not ${name}`);
const weights = { ...source[name] };

const rounded = (change) =>
  Object.fromEntries(Object.entries(weights).map(([key, weight]) => [key, Math.round(weight + change(key))]));

function scoreOf(table, weights) {
  const tally = { positions: 0 };
  const plan = { width: 16, weights, splits: source.SPLIT_ONTO_SUIT, patience: 12, loosePauses: 0 };
  return goal.score(source.runToEnd(source.searchForWin(table, plan, tally)), tally.positions);
}

const start = cpuMs();
for (let deal = FIRST_TUNING_DEAL + 1000, left; (left = 1 - (cpuMs() - start) / 1000 / seconds) > 0; deal++) {
  for (const table of goal.tables(deal)) {
    const nudge = Object.fromEntries(
      Object.entries(NUDGES).map(([key, size]) => [key, Math.random() < 0.5 ? size : -size]),
    );
    const [up, down] = [1, -1].map((sign) => rounded((key) => sign * (nudge[key] ?? 0)));
    const gain = scoreOf(table, up) - scoreOf(table, down);
    for (const key in nudge) weights[key] += LEARNING_RATE * left * gain * nudge[key];
  }
}
console.log(rounded(() => 0));
