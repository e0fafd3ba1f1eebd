// Gradient descent on the network of src/advice/network.ts, whose weights it changes in place.
import { source } from '../bench/hints/self-play.js';

const { NETWORK, POOLING, WEIGHT_UNIT, weigh } = source;
const LAYERS = Object.keys(NETWORK);
/** Adam's memory of the gradient and of its square. */
const MOMENTUM = 0.9;
const SQUARE_MOMENTUM = 0.998;
/** Draws each weight towards 0, which keeps the numbers short. */
const DECAY = 0.01;
/** The share of each step that enters the running mean of the weights. */
const AVERAGING = 0.0005;

const mapWeights = (change) =>
  Object.fromEntries(
    LAYERS.map((name) => [name, NETWORK[name].map((row) => Float64Array.from(row, change))]),
  );

/** Adds to a layer's gradient, given the error at each of its units. */
function blame(gradient, inputs, errors) {
  for (let input = 0; input < gradient.length; input++) {
    const value = input ? inputs[input - 1] : 1;
    if (!value) continue;
    const row = gradient[input];
    for (let unit = 0; unit < errors.length; unit++) row[unit] += value * errors[unit];
  }
}

export class Descent {
  #gradient = mapWeights(() => 0);
  #mean = mapWeights(() => 0);
  #square = mapWeights(() => 0);
  #steps = 0;
  /** The running mean of the weights, which is better than the latest. */
  average = mapWeights((weight) => weight);

  /** Notes how far the network is from a target chance, by cross-entropy. Gives the chance that it said. */
  compare({ columns, table }, target) {
    const columnSums = columns.map((column) => weigh(NETWORK.column, column));
    const pooled = columnSums[0].map((_, unit) =>
      columnSums.reduce((sum, sums) => sum + Math.max(0, sums[unit]) / POOLING, 0),
    );
    const inputs = pooled.concat(table);
    const units = weigh(NETWORK.table, inputs).map((sum) => Math.max(0, sum));
    const chance = 1 / (1 + Math.exp(-weigh(NETWORK.output, units)[0]));

    const error = chance - target;
    const unitErrors = units.map(
      (value, unit) => value && (error * NETWORK.output[unit + 1][0]) / WEIGHT_UNIT,
    );
    const pooledErrors = pooled.map((_, input) =>
      NETWORK.table[input + 1].reduce((sum, weight, unit) => sum + weight * unitErrors[unit], 0),
    );
    blame(this.#gradient.output, units, [error]);
    blame(this.#gradient.table, inputs, unitErrors);
    columns.forEach((column, index) => {
      const errors = columnSums[index].map((sum, unit) =>
        sum > 0 ? pooledErrors[unit] / WEIGHT_UNIT / POOLING : 0,
      );
      blame(this.#gradient.column, column, errors);
    });
    return chance;
  }

  /** Moves the weights against all that was noted since the last step. */
  step(rate) {
    const warmth = 1 - SQUARE_MOMENTUM ** ++this.#steps;
    for (const name of LAYERS) {
      NETWORK[name].forEach((row, input) => {
        const [gradient, mean, square, average] = [
          this.#gradient,
          this.#mean,
          this.#square,
          this.average,
        ].map((values) => values[name][input]);
        for (let unit = 0; unit < row.length; unit++) {
          mean[unit] += (1 - MOMENTUM) * (gradient[unit] - mean[unit]);
          square[unit] += (1 - SQUARE_MOMENTUM) * (gradient[unit] ** 2 - square[unit]);
          const push = mean[unit] / (Math.sqrt(square[unit] / warmth) + 1e-8);
          row[unit] -= rate * (WEIGHT_UNIT * push + DECAY * row[unit]);
          average[unit] += Math.max(AVERAGING, 1 / this.#steps) * (row[unit] - average[unit]);
        }
        gradient.fill(0);
      });
    }
  }
}
