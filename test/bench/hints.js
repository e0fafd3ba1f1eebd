// How often the hints win, with and without the luck of the cards, how many of their lost games are called stuck, and what both cost.
// node test/bench/hints.js [--deals 2000] [--first 40001] [--suits 1,2,4] [--set width=24,nearJoin=0] [--no-trail]
import { parseArgs } from 'node:util';
import { cpuMs, mean, meanPercentOf, percentile, printTable, shareOf, spread } from './hints/figures.js';
import { luckOf } from './hints/luck.js';
import { override, playOut, source } from './hints/self-play.js';

const TARGET_PERCENT = { 1: 98, 2: 87, 4: 53 };
const TARGET_MS = { median: 20, slow: 150 };
/** More than a game has moves, so that each move of each deal has a seed of its own. */
const SEEDS_PER_DEAL = 4096;
const WARM_UP = { first: 900001, deals: 5 };
/** The mean time between pauses is taken only of checks that pause this often. */
const MANY_PAUSES = 20;

const { values } = parseArgs({
  options: {
    deals: { type: 'string', default: '2000' },
    first: { type: 'string', default: '40001' },
    suits: { type: 'string', default: '1,2,4' },
    set: { type: 'string', default: '' },
    'no-trail': { type: 'boolean' },
  },
});
override(values.set);

/** Runs a search to its end. Gives its result, its time, and how often it paused. */
function timed(search) {
  const began = cpuMs();
  let pauses = 0;
  let step;
  while (!(step = search.next()).done) pauses++;
  return { result: step.value, ms: cpuMs() - began, pauses };
}

function measure(suits, first, deals) {
  const figures = {
    suits,
    won: 0,
    scores: [],
    hintMs: [],
    lengths: [],
    quickMs: [],
    thoroughMs: [],
    pauseMs: [],
  };
  const lost = { isStuck: 0, stuck: 0, undecided: 0, open: 0 };

  function timeChecks(sight) {
    const began = cpuMs();
    source.isStuck(sight);
    figures.quickMs.push(cpuMs() - began);
    const { ms, pauses } = timed(source.searchStuck(sight));
    figures.thoroughMs.push(ms);
    if (pauses >= MANY_PAUSES) figures.pauseMs.push(ms / pauses);
  }

  function timedHints(sight, trail) {
    const { result, ms } = timed(source.searchHints(sight, values['no-trail'] ? [] : trail));
    figures.hintMs.push(ms);
    if (result.length) figures.lengths.push(result[0].moves.length);
    if (!sight.dealsLeft) timeChecks(sight);
    return result;
  }

  for (let deal = first; deal < first + deals; deal++) {
    let seed = deal * SEEDS_PER_DEAL;
    let luck = 0;
    const table = playOut(
      suits,
      deal,
      timedHints,
      (before, played) => (luck += luckOf(before, played, seed++)),
    );
    figures.scores.push(source.isWon(table) - luck);
    const sight = source.sightOf(table);
    if (source.isWon(table)) figures.won++;
    else lost[source.runToEnd(source.searchStuck(sight))]++;
    if (source.isStuck(sight)) lost.isStuck++;
  }
  return { ...figures, deals, lost };
}

function hintRow({ suits, won, deals, scores, hintMs, lengths }) {
  const verdict = (isMet) => (isMet ? 'met' : 'MISSED');
  const isQuick = percentile(hintMs, 50) <= TARGET_MS.median && percentile(hintMs, 95) <= TARGET_MS.slow;
  return {
    suits,
    won: shareOf(won, deals),
    'won, less luck': meanPercentOf(scores),
    'target for wins': `${TARGET_PERCENT[suits]}%: ${verdict((100 * won) / deals >= TARGET_PERCENT[suits])}`,
    'ms a hint': spread(hintMs, 1),
    'target for time': `${TARGET_MS.median} / ${TARGET_MS.slow} ms: ${verdict(isQuick)}`,
    'moves a line': spread(lengths, 0),
    'their mean': mean(lengths).toFixed(2),
    'moves a game': ((mean(lengths) * lengths.length) / deals).toFixed(0),
  };
}

function stuckRow({ suits, won, deals, lost, quickMs, thoroughMs, pauseMs }) {
  const share = (count) => `${count} (${((100 * count) / (deals - won || 1)).toFixed(1)}%)`;
  return {
    suits,
    lost: deals - won,
    'stuck by isStuck': share(lost.isStuck),
    'stuck by searchStuck': share(lost.stuck),
    undecided: lost.undecided,
    'open, with no hint': lost.open,
    'ms isStuck': spread(quickMs, 2),
    'ms searchStuck': spread(thoroughMs, 2),
    'ms between its pauses': spread(pauseMs, 2),
  };
}

const first = Number(values.first);
const deals = Number(values.deals);
measure(4, WARM_UP.first, WARM_UP.deals);
console.log(`Hints: deals ${first} to ${first + deals - 1}, CPU time. Triples are median / 95% / most.`);
const levels = values.suits.split(',').map((suits) => measure(Number(suits), first, deals));
printTable(levels.map(hintRow));
printTable(levels.map(stuckRow));
