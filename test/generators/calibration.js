// Fits the chance to the full hints, and writes src/coach/calibration.ts. Run it after any change to the hints.
// node test/generators/calibration.js [--games 1200] [--suits 1,2,4]
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { source } from '../bench/hints/self-play.js';
import { forecastsOf } from '../bench/coach/forecasts.js';

const CALIBRATION_FILE = new URL('../../src/coach/calibration.ts', import.meta.url);
/** The network was not trained on these, and the chance is checked on later ones. */
const FIRST_DEAL = 40_001;
const NEUTRAL = { slope: 100, offset: 0, eachDealLeft: 0 };
const ROUNDS = 300;

const { values } = parseArgs({
  options: { games: { type: 'string', default: '1200' }, suits: { type: 'string', default: '1,2,4' } },
});

/** Logistic regression, by Newton's method on one coefficient at a time. */
function fit(samples) {
  const coefficients = Object.values(NEUTRAL).map((hundredths) => hundredths / 100);
  for (let step = 0; step < ROUNDS * coefficients.length; step++) {
    const index = step % coefficients.length;
    let slope = 0;
    let curvature = 0;
    for (const { inputs, won } of samples) {
      const chance =
        1 / (1 + Math.exp(-inputs.reduce((sum, input, at) => sum + input * coefficients[at], 0)));
      slope += (won - chance) * inputs[index];
      curvature += chance * (1 - chance) * inputs[index] ** 2;
    }
    coefficients[index] += slope / curvature;
  }
  return coefficients;
}

const names = Object.keys(NEUTRAL);
for (const suits of values.suits.split(',').map(Number)) {
  const level = source.LEVELS.indexOf(suits);
  for (const name of names) source.CALIBRATION[name][level] = NEUTRAL[name];
  const samples = Array.from({ length: Number(values.games) }, (_, game) => game)
    .flatMap((game) => forecastsOf(suits, FIRST_DEAL + game, game % 2 === 1))
    .filter(({ said }) => said > 0 && said < 1)
    .map(({ said, dealsLeft, won }) => ({ inputs: [Math.log(said / (1 - said)), 1, dealsLeft], won }));
  const fitted = fit(samples).map((coefficient) => Math.round(100 * coefficient));
  console.log(`${suits} suits, ${samples.length} positions: ${fitted.join(', ')}`);
  const text = readFileSync(CALIBRATION_FILE, 'utf8').replace(
    /(\w+): \[(.*)\]/g,
    (_, name, numbers) =>
      `${name}: [${numbers.split(', ').with(level, fitted[names.indexOf(name)]).join(', ')}]`,
  );
  writeFileSync(CALIBRATION_FILE, text);
}
