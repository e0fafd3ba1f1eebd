// Trains the network from nothing on its own play, and writes src/advice/network-weights.ts after each round.
// The same seed gives the same weights. It needs a C compiler, and keeps its games in a folder, from which it takes
// up where it stopped. Empty that folder after any change to the hints.
// node test/generators/hint-network.js [--seed 1] [--folder DIR] [--jobs 2] [--rounds N]
import { execFile, execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { source } from '../bench/hints/self-play.js';

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));
const NETWORK_FILE = pathOf('../../src/advice/network-weights.ts');

const NARROW = 'width=12,patience=10,positions=2000,choices=24';
const WIDE = 'width=36,patience=14,positions=6000,choices=64';
/** Files take turns at trusting the network less and more, so that it meets both kinds of line. */
const CHOOSING = ['odds=2000,shownMove=6', 'odds=6000,shownMove=18'];
/**
 * Each round records some files of games, then trains on the `latest` files so far. `lambda` is how much of a
 * line's target comes from later in the game than the next line.
 */
const ROUNDS = [
  { files: 2, search: NARROW, latest: 2, passes: 12, rate: 0.004, lambda: 0.8 },
  { files: 4, search: NARROW, latest: 6, passes: 10, rate: 0.004, lambda: 0.7 },
  { files: 6, search: WIDE, latest: 10, passes: 8, rate: 0.004, lambda: 0.7 },
  { files: 12, search: WIDE, latest: 18, passes: 16, rate: 0.003, lambda: 0.7 },
];
const GAMES_PER_FILE = 4000;
/** Each seed has its own deals, and each of its rounds its own order of training. */
const GAMES_PER_SEED = 10_000_000;
const ROUNDS_PER_SEED = 100;
/** A weight is kept within this of 0, so that its character is printable. */
const LARGEST_WEIGHT = 40;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    folder: { type: 'string', default: join(tmpdir(), 'spider-network') },
    jobs: { type: 'string', default: '2' },
    rounds: { type: 'string', default: String(ROUNDS.length) },
  },
});
const seed = Number(values.seed);
const inFolder = (name) => join(values.folder, `seed-${seed}-${name}`);
const gamesFile = (index) => inFolder(`games-${index}`);

function compileTrainer() {
  const { FEATURE_UNIT, GROUPS, POOLING, TABLE_FEATURES, UNITS, WEIGHT_CODE } = source;
  const sizes = { FEATURE_UNIT, POOLING, TABLE_FEATURES, LARGEST_WEIGHT, WEIGHT_UNIT: WEIGHT_CODE.unit };
  ['COLUMN', 'RANK', 'SUIT', 'FIRST', 'SECOND'].forEach((name, layer) => {
    sizes[`${name}_UNITS`] = UNITS[layer];
    if (GROUPS[layer]) [sizes[`${name}S`], sizes[`${name}_FEATURES`]] = GROUPS[layer];
  });
  const definitions = Object.entries(sizes).map(([name, size]) => `-D${name}=${size}`);
  // Fused multiplication would round differently on processors that have it.
  const flags = ['-O3', '-march=native', '-ffp-contract=off', '-fno-math-errno', '-fno-trapping-math'];
  const files = [pathOf('network/trainer.c'), '-o', inFolder('trainer'), '-lm'];
  execFileSync('cc', [...flags, ...definitions, ...files], { stdio: 'inherit' });
}

function countWeights() {
  const { GROUPS, TABLE_FEATURES, UNITS } = source;
  const joined = GROUPS.reduce((sum, _, group) => sum + UNITS[group], TABLE_FEATURES);
  const inputs = [...GROUPS.map(([, each]) => each), joined, ...UNITS.slice(GROUPS.length, -1)];
  return UNITS.reduce((sum, units, layer) => sum + (inputs[layer] + 1) * units, 0);
}

function writeNetwork(weightsFile) {
  const codes = Array.from(
    new Int8Array(readFileSync(weightsFile)),
    (weight) => weight + source.WEIGHT_CODE.zero,
  );
  const text = String.fromCharCode(...codes).replaceAll('\\', '\\\\');
  const heading = '// Written by `test/generators/hint-network.js`. `network.ts` says how to read it.';
  writeFileSync(NETWORK_FILE, `${heading}\nexport const NETWORK =\n  '${text}';\n`);
}

async function recordGames(indexes, search) {
  const waiting = indexes.filter((index) => !existsSync(gamesFile(index)));
  async function work() {
    for (let index; (index = waiting.shift()) !== undefined;) {
      const first = (seed - 1) * GAMES_PER_SEED + index * GAMES_PER_FILE;
      const settings = `${search},${CHOOSING[index % CHOOSING.length]}`;
      const script = pathOf('network/record-games.js');
      await promisify(execFile)(process.execPath, [
        script,
        gamesFile(index),
        first,
        GAMES_PER_FILE,
        settings,
      ]);
    }
  }
  await Promise.all(Array.from({ length: Number(values.jobs) }, work));
}

function train(round, indexes, { passes, rate, lambda }) {
  const unfinished = inFolder('weights.part');
  copyFileSync(inFolder(`weights-${round - 1}`), unfinished);
  const settings = [unfinished, seed * ROUNDS_PER_SEED + round, passes, rate, lambda];
  execFileSync(inFolder('trainer'), [...settings, ...indexes.map(gamesFile)], { stdio: 'inherit' });
  renameSync(unfinished, inFolder(`weights-${round}`));
}

mkdirSync(values.folder, { recursive: true });
compileTrainer();
writeFileSync(inFolder('weights-0'), Buffer.alloc(countWeights()));
writeNetwork(inFolder('weights-0'));
const indexes = [];
for (let round = 1; round <= Number(values.rounds); round++) {
  const plan = ROUNDS[round - 1];
  for (let file = 0; file < plan.files; file++) indexes.push(indexes.length);
  console.log(`Round ${round}, to ${indexes.length * GAMES_PER_FILE} games`);
  if (!existsSync(inFolder(`weights-${round}`))) {
    await recordGames(indexes.slice(indexes.length - plan.files), plan.search);
    train(round, indexes.slice(-plan.latest), plan);
  }
  writeNetwork(inFolder(`weights-${round}`));
}
