// Teaches the network by self-play, from where it stands, and writes src/advice/network-weights.ts as it goes.
// node test/generators/hint-network.js [--games 20000] [--rate 0.002] [--seed 1] [--afresh] [--set odds=3000]
//
// The value of each chosen line is drawn towards the values that followed it in the game: TD(λ), with replay.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Descent } from './gradient.js';
import { override, source } from '../bench/hints/self-play.js';

const NETWORK_FILE = new URL('../../src/advice/network-weights.ts', import.meta.url);
/** Deals below this are left for measuring. */
const FIRST_DEAL = 1_000_000;
const UNITS = { column: 12, table: 20 };
const LEVEL_CYCLE = [4, 2, 4, 4, 4, 2, 4, 4, 4, 2, 4, 4, 1];
/** How much of a target comes from later in the game than the next decision. */
const LAMBDA = 0.6;
const REPLAY = { games: 4000, stepsPerGame: 2, gamesPerStep: 3 };
/** How often the player strays, so that the network also knows the positions of careless play. */
const STRAYS = { laterHint: 0.05, anyMove: 0.02, earlyDeal: 0.01 };
/** A new network has no say in the play for this many games. */
const APPRENTICESHIP = 1500;
/** Won games take longest to play out and teach least, so most are stopped at these log-odds. */
const FOREGONE = { logOdds: 4, stopped: 0.8 };
const EFFORT = { ...source.BRISK, width: 30, positions: 10000, choices: 16 };
const REPORT_EVERY = 2600;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '20000' },
    rate: { type: 'string', default: '0.002' },
    seed: { type: 'string', default: '1' },
    set: { type: 'string', default: '' },
    afresh: { type: 'boolean' },
  },
});
override(values.set);
const { NETWORK } = source;

let seed = Number(values.seed);
const random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
const anyOf = (items) => items[Math.floor(random() * items.length)];

/** What the player does in place of the first hint, if anything. */
function stray(table, advice) {
  if (advice[1]) return { moves: advice[1].hint.moves, line: advice[1].line };
  const sight = source.sightOf(table);
  if (random() < STRAYS.anyMove) return { moves: [anyOf(source.legalMoves(table))] };
  if (random() > STRAYS.earlyDeal || !source.play(table, source.DEAL).ok) return undefined;
  return { moves: [source.DEAL], line: source.standStill(sight, source.weightsFor(sight.suits)) };
}

/** Plays a game, and gives the features of each line judged. After one that was not played, the game is no guide. */
function record(suits, strays) {
  let table = source.dealTable(suits, FIRST_DEAL + Math.floor(random() * 1e9));
  let trail = [];
  const decisions = [];
  const stopsEarly = random() < FOREGONE.stopped;
  for (;;) {
    const sight = source.sightOf(table);
    const question = source.questionOf(sight, trail, EFFORT);
    const advice = source.runToEnd(
      source.searchAdvice(question, strays && random() < STRAYS.laterHint ? 2 : 1),
    );
    if (!advice.length) return { decisions, won: +source.isWon(table) };
    const features = source.featuresOf(sight, advice[0].line);
    if (stopsEarly && source.logOddsOf(features) > FOREGONE.logOdds) {
      return { decisions: [...decisions, { features, played: false }], won: 1 };
    }
    const other = strays && stray(table, advice);
    decisions.push({ features, played: !other });
    if (other?.line) decisions.push({ features: source.featuresOf(sight, other.line), played: true });
    for (const move of (other || advice[0].hint).moves) {
      const played = source.play(table, move);
      const endsStretch = move.type === 'deal' || played.turned.length || played.finished.length;
      trail = endsStretch ? [] : [...trail, source.sightOf(table)];
      table = played.table;
    }
  }
}

function replay(descent, { decisions, won }) {
  let target = won;
  for (const { features, played } of decisions.toReversed()) {
    if (played) target = LAMBDA * target + (1 - LAMBDA) * descent.compare(features, target);
    else target = 1 / (1 + Math.exp(-source.logOddsOf(features)));
  }
}

function startAfresh() {
  const sight = source.sightOf(source.dealTable(4, 1));
  const { columns, table } = source.featuresOf(sight, source.standStill(sight, source.weightsFor(4)));
  const layer = (inputs, units) =>
    Array.from({ length: inputs + 1 }, () =>
      Array.from({ length: units }, () => ((2 * random() - 1) * source.WEIGHT_UNIT) / Math.sqrt(inputs)),
    );
  NETWORK.column = layer(columns[0].length, UNITS.column);
  NETWORK.table = layer(UNITS.column + table.length, UNITS.table);
  NETWORK.output = layer(UNITS.table, 1);
}

function write(network) {
  const rowText = (row) => `    [${Array.from(row, Math.round).join(', ')}],\n`;
  const layers = Object.entries(network).map(
    ([name, rows]) => `  ${name}: [\n${rows.map(rowText).join('')}  ],\n`,
  );
  const heading =
    '// Written by `test/generators/hint-network.js`. `network.ts` says how to read it.\n// prettier-ignore';
  writeFileSync(NETWORK_FILE, `${heading}\nexport const NETWORK = {\n${layers.join('')}};\n`);
}

if (values.afresh) startAfresh();
const descent = new Descent();
const games = Number(values.games);
const weights = source.LEVELS.map(source.weightsFor);
const odds = weights.map((level) => level.odds);
const recent = [];
let results = { 1: [], 2: [], 4: [] };
for (let count = 1; count <= games; count++) {
  const isApprentice = values.afresh && count <= APPRENTICESHIP;
  weights.forEach((level, index) => (level.odds = isApprentice ? 0 : odds[index]));
  const suits = LEVEL_CYCLE[count % LEVEL_CYCLE.length];
  const strays = count % 2 === 0;
  const game = record(suits, strays);
  recent[(count - 1) % REPLAY.games] = game;
  if (!strays) results[suits].push(game.won);
  for (let step = 0; step < REPLAY.stepsPerGame; step++) {
    for (let replayed = 0; replayed < REPLAY.gamesPerStep; replayed++) replay(descent, anyOf(recent));
    descent.step(Number(values.rate) * (1 - (0.8 * count) / games));
  }
  if (count % REPORT_EVERY && count < games) continue;
  const rates = Object.values(results).map((wins) =>
    ((100 * wins.filter(Boolean).length) / wins.length).toFixed(1),
  );
  console.log(`${count} games, ${(process.cpuUsage().user / 1e6).toFixed(0)} s: won ${rates.join(', ')}%`);
  results = { 1: [], 2: [], 4: [] };
  write(descent.average);
}
