import { FEATURE_UNIT, GROUPS, TABLE_FEATURES } from './features.js';
import { NETWORK } from './network-weights.js';

// A small layer reads each column, another each rank and a third each suit. Each one's outputs are summed, and go
// with the table's own features through two more layers to the log-odds. Every number on the way is a whole number
// over a power of two, so no sum is rounded, and every device gets the same answer.

/** The units of each layer, in that order. All but the last come in eights. */
export const UNITS = [32, 16, 16, 64, 16, 1];
/** A weight is one character: its code less `zero`, in parts of `unit`. */
export const WEIGHT_CODE = { zero: 80, unit: 32 };
/** What a group's summed outputs are divided by, to be near 1. */
export const POOLING = 4;
const MOST_INPUTS = 128;

/** Layer after layer: a row of biases, then a row for each input. A row has a weight for each unit. */
const weights = Float64Array.from(
  NETWORK,
  (code) => (code.charCodeAt(0) - WEIGHT_CODE.zero) / WEIGHT_CODE.unit,
);

// Working space: the outputs of all the layers, and the inputs to one that are not 0, with the rows of their weights.
const outputs = new Float64Array(2 * MOST_INPUTS);
const values = new Float64Array(MOST_INPUTS);
const rows = new Int32Array(MOST_INPUTS);
const inputs = new Float64Array(MOST_INPUTS);

/** Adds a layer's outputs for `inputs` to `outputs` from `to`. Eight sums at a time stay in registers, which is far quicker. */
function addLayer(start: number, size: number, units: number, to: number): void {
  let count = 0;
  for (let input = 0; input <= size; input++) {
    values[count] = input ? inputs[input - 1]! : 1;
    rows[count] = start + input * units;
    if (values[count]) count++;
  }
  for (let unit = 0; unit < units; unit += 8) {
    let a = 0,
      b = 0,
      c = 0,
      d = 0,
      e = 0,
      f = 0,
      g = 0,
      h = 0;
    for (let index = 0; index < count; index++) {
      const value = values[index]!;
      const row = rows[index]! + unit;
      a += value * weights[row]!;
      b += value * weights[row + 1]!;
      c += value * weights[row + 2]!;
      d += value * weights[row + 3]!;
      e += value * weights[row + 4]!;
      f += value * weights[row + 5]!;
      g += value * weights[row + 6]!;
      h += value * weights[row + 7]!;
    }
    const sums = [a, b, c, d, e, f, g, h];
    for (let index = 0; index < 8; index++) outputs[to + unit + index]! += Math.max(0, sums[index]!);
  }
}

/** The log-odds of a win. */
export function logOddsOf(features: Uint8ClampedArray): number {
  let read = 0;
  let start = 0;
  let size = 0;
  outputs.fill(0);
  GROUPS.forEach(([count, each], group) => {
    const units = UNITS[group]!;
    for (let member = 0; member < count; member++) {
      for (let input = 0; input < each; input++) inputs[input] = features[read++]! / FEATURE_UNIT;
      addLayer(start, each, units, size);
    }
    start += (each + 1) * units;
    size += units;
  });
  for (let input = 0; input < size; input++) inputs[input] = outputs[input]! / POOLING;
  for (let input = 0; input < TABLE_FEATURES; input++) inputs[size++] = features[read++]! / FEATURE_UNIT;
  for (const units of UNITS.slice(GROUPS.length, -1)) {
    outputs.fill(0);
    addLayer(start, size, units, 0);
    inputs.set(outputs.subarray(0, units));
    start += (size + 1) * units;
    size = units;
  }
  let logOdds = weights[start]!;
  for (let input = 0; input < size; input++) logOdds += inputs[input]! * weights[++start]!;
  return logOdds;
}
