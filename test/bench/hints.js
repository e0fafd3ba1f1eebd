// How often the hints win, and what they cost.
// node test/bench/hints.js [--deals 1000] [--first 1] [--suits 1,2,4] [--set width=24,nearJoin=0]
import { parseArgs } from 'node:util';
import { override, playOut, source } from './hints/self-play.js';

const TARGET_PERCENT = { 1: 97, 2: 80, 4: 35 };
const TARGET_MS = 50;
const WARM_UP_DEALS = [900001, 900002, 900003, 900004, 900005];

const { values } = parseArgs({
  options: {
    deals: { type: 'string', default: '1000' },
    first: { type: 'string', default: '1' },
    suits: { type: 'string', default: '1,2,4' },
    set: { type: 'string', default: '' },
  },
});
override(values.set);

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const percentile = (numbers, percent) =>
  numbers.toSorted((a, b) => a - b)[Math.ceil((numbers.length * percent) / 100) - 1] ?? 0;

const spread = (numbers, digits) =>
  [50, 95, 100].map((percent) => percentile(numbers, percent).toFixed(digits)).join(' / ');

function measure(suits, first, deals) {
  const hintMs = [];
  const stuckMs = [];
  const pauses = [];
  const lengths = [];
  function timedHints(table) {
    const sight = source.sightOf(table);
    const began = cpuMs();
    const search = source.searchHints(sight);
    let step;
    let count = 0;
    while (!(step = search.next()).done) count++;
    const ended = cpuMs();
    hintMs.push(ended - began);
    pauses.push(count);
    if (step.value[0]) lengths.push(step.value[0].moves.length);
    if (!sight.dealsLeft) {
      source.isStuck(sight);
      stuckMs.push(cpuMs() - ended);
    }
    return step.value;
  }

  let won = 0;
  for (let deal = first; deal < first + deals; deal++)
    if (source.isWon(playOut(suits, deal, timedHints))) won++;
  const percent = (100 * won) / deals;
  const error = Math.sqrt((percent * (100 - percent)) / deals);
  const met = percent >= TARGET_PERCENT[suits] && percentile(hintMs, 95) <= TARGET_MS;
  const cells = [
    suits,
    `${percent.toFixed(1)}% ± ${error.toFixed(1)}`,
    `${TARGET_PERCENT[suits]}%, ${TARGET_MS} ms: ${met ? 'met' : 'MISSED'}`,
    spread(hintMs, 1),
    spread(pauses, 0),
    spread(lengths, 0),
    spread(stuckMs, 2),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}

const first = Number(values.first);
const deals = Number(values.deals);
for (const deal of WARM_UP_DEALS) playOut(2, deal);
console.log(`Hints: deals ${first} to ${first + deals - 1}, CPU time. Triples are median / 95% / most.\n`);
console.log(
  '| suits | won | target | ms a hint | thousands of positions | moves a line | ms a stuck check |',
);
console.log('|---|---|---|---|---|---|---|');
for (const suits of values.suits.split(',')) measure(Number(suits), first, deals);
