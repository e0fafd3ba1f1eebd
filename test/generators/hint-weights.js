// Tunes one level's weights by self-play and writes them into src/advice/weights.ts.
// node test/generators/hint-weights.js --suits 4 [--pairs 20000] [--rate 0.06] [--seed 1] [--set width=20]
//
// Each step nudges every weight up or down at random, plays one deal with that nudge and with its opposite,
// and moves a little towards the better game (simultaneous perturbation).
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { override, playOut, source } from '../bench/hints/self-play.js';

const WEIGHTS_FILE = new URL('../../src/advice/weights.ts', import.meta.url);
/** Deals below this are left for measuring. */
const FIRST_DEAL = 1_000_000;
/** The result is the mean over this last share of the steps, which averages their noise away. */
const AVERAGED = 0.4;
const REPORTS = 10;

/** How far a weight is nudged: about as much as it takes to matter. Costs that are not listed use 40. */
const NUDGES = {
  offSuit: 24,
  card: 12,
  longRun: 10,
  clearable: 200,
  pastHidden: 12,
  pastFirstRun: 12,
  pastOffSuit: 5,
  pastWrongRank: 9,
  pastKing: 18,
  nearMove: 24,
  nearJoin: 20,
  landing: 20,
  afterTurn: 12,
  firstEmpty: 80,
  emptyAtTurn: 70,
  beamEmpty: 90,
  // Short lines are for the player's sake, so the win rate has no say in this one.
  move: 0,
};

const { values } = parseArgs({
  options: {
    suits: { type: 'string', default: '4' },
    pairs: { type: 'string', default: '20000' },
    rate: { type: 'string', default: '0.06' },
    seed: { type: 'string', default: '1' },
    set: { type: 'string', default: 'width=20,patience=12,choices=32,runoffs=0,whenSafe=0' },
  },
});
override(values.set);
const [suits, pairs, rate] = [values.suits, values.pairs, values.rate].map(Number);
const level = source.LEVELS.indexOf(suits);
const inPlay = source.weightsFor(suits);
const names = Object.keys(inPlay);

let seed = Number(values.seed);
const random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;

/** 1 for a win. A loss earns part of that for cards turned and joined in suit, which is far less noisy than 0. */
function worth(table) {
  if (source.isWon(table)) return 1;
  let hidden = 0;
  let joins = 12 * table.runs.length;
  for (const { hidden: faceDown, cards } of table.columns) {
    hidden += faceDown.length;
    joins += cards.filter((card, index) => index && source.continuesRun(card, cards[index - 1])).length;
  }
  return 0.3 * (1 - hidden / 44) + (0.4 * joins) / 96;
}

function playWith(weights, deal) {
  names.forEach((name, index) => (inPlay[name] = Math.round(weights[index])));
  return worth(playOut(suits, deal));
}

let weights = names.map((name) => inPlay[name]);
const sums = names.map(() => 0);
const averagedSteps = Math.ceil(pairs * AVERAGED);
const reportEvery = Math.ceil(pairs / REPORTS);
let recent = 0;
for (let step = 1; step <= pairs; step++) {
  const nudge = names.map((name) => (NUDGES[name] ?? 40) * (random() < 0.5 ? -1 : 1));
  const nudged = (share) => weights.map((weight, index) => weight + share * nudge[index]);
  const deal = FIRST_DEAL + Math.floor(random() * 1e9);
  const up = playWith(nudged(1), deal);
  const down = playWith(nudged(-1), deal);
  weights = nudged((rate * (1 - (0.6 * step) / pairs) * (up - down)) / 2);
  if (step > pairs - averagedSteps) weights.forEach((weight, index) => (sums[index] += weight));
  recent += (up + down) / 2;
  if (step % reportEvery === 0) {
    console.log(`${step} pairs: mean worth ${(recent / reportEvery).toFixed(3)}`);
    recent = 0;
  }
}

const tuned = readFileSync(WEIGHTS_FILE, 'utf8').replace(/(\w+): \[(.*)\]/g, (_, name, numbers) => {
  const row = numbers.split(', ').with(level, Math.round(sums[names.indexOf(name)] / averagedSteps));
  return `${name}: [${row.join(', ')}]`;
});
writeFileSync(WEIGHTS_FILE, tuned);
