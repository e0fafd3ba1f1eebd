import type { Features } from './features.js';
import { NETWORK } from './network-weights.js';

/** A row of biases, then a row for each input. A row has a weight for each unit, in parts of `WEIGHT_UNIT`. */
type Layer = readonly (readonly number[])[];

export const WEIGHT_UNIT = 64;
/** What the ten columns' summed outputs are divided by, to be near 1. */
export const POOLING = 4;

export function weigh(layer: Layer, inputs: readonly number[]): number[] {
  const sums = zeros(layer[0]!.length);
  for (let input = 0; input < layer.length; input++) {
    const value = (input ? inputs[input - 1]! : 1) / WEIGHT_UNIT;
    if (!value) continue;
    const row = layer[input]!;
    for (let unit = 0; unit < sums.length; unit++) sums[unit]! += value * row[unit]!;
  }
  return sums;
}

const zeros = (length: number): number[] => Array<number>(length).fill(0);

/** The log-odds of a win. One small layer reads each column; their sum joins the table's features in a second. */
export function logOddsOf({ columns, table }: Features): number {
  const pooled = zeros(NETWORK.column[0]!.length);
  for (const column of columns) {
    const sums = weigh(NETWORK.column, column);
    for (let unit = 0; unit < sums.length; unit++) pooled[unit]! += Math.max(0, sums[unit]!) / POOLING;
  }
  const units = weigh(NETWORK.table, pooled.concat(table)).map((sum) => Math.max(0, sum));
  return weigh(NETWORK.output, units)[0]!;
}
