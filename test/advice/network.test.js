import { expect } from '@open-wc/testing';
import { FEATURE_UNIT, featuresOf, GROUPS, TABLE_FEATURES } from '../../src/advice/features.ts';
import { standStill } from '../../src/advice/look-ahead.ts';
import { logOddsOf, POOLING, UNITS, WEIGHT_CODE } from '../../src/advice/network.ts';
import { NETWORK } from '../../src/advice/network-weights.ts';
import { fromLogOdds, toLogOdds } from '../../src/advice/outlook.ts';
import { unseenIn } from '../../src/advice/unseen.ts';
import { weightsFor } from '../../src/advice/weights.ts';
import { LEVELS } from '../../src/engine/cards.ts';
import { dealTable } from '../../src/engine/deals.ts';
import { sightOf } from '../../src/engine/table.ts';
import { after, DEAL } from '../support/tables.js';

function featuresAt(table) {
  const sight = sightOf(table);
  return featuresOf(sight, unseenIn(sight), standStill(sight, weightsFor(sight.suits))).slice();
}

/** The network written the slow and plain way, adding in the opposite order. It must use up every weight and feature. */
function plainLogOdds(bytes) {
  const weights = [...NETWORK].map((code) => (code.charCodeAt(0) - WEIGHT_CODE.zero) / WEIGHT_CODE.unit);
  const features = [...bytes].map((byte) => byte / FEATURE_UNIT);
  const takeLayer = (size, units) => {
    const [biases, ...rows] = Array.from({ length: size + 1 }, () => weights.splice(0, units));
    return (inputs) =>
      biases.map(
        (bias, unit) => rows.reduceRight((sum, row, input) => sum + row[unit] * inputs[input], 0) + bias,
      );
  };
  const rectified = (sums) => sums.map((sum) => Math.max(0, sum));
  let values = GROUPS.flatMap(([count, each], group) => {
    const layer = takeLayer(each, UNITS[group]);
    const members = Array.from({ length: count }, () => rectified(layer(features.splice(0, each))));
    return members[0].map((_, unit) => members.reduce((sum, member) => sum + member[unit] / POOLING, 0));
  }).concat(features.splice(0, TABLE_FEATURES));
  for (const units of UNITS.slice(GROUPS.length, -1))
    values = rectified(takeLayer(values.length, units)(values));
  const [logOdds] = takeLayer(values.length, 1)(values);
  expect([...weights, ...features]).to.deep.equal([]);
  return logOdds;
}

describe('the network', () => {
  it('gives exactly what plain arithmetic gives, in any order', () => {
    for (const suits of LEVELS) {
      const features = featuresAt(after(dealTable(suits, 7), [DEAL, DEAL]));
      expect(logOddsOf(features)).to.equal(plainLogOdds(features));
    }
  });

  it('does not mind the order of the columns', () => {
    const table = after(dealTable(4, 7), [DEAL]);
    const mirrored = { ...table, columns: [...table.columns].reverse() };
    expect(logOddsOf(featuresAt(mirrored))).to.be.closeTo(logOddsOf(featuresAt(table)), 0.01);
  });
});

describe('log-odds', () => {
  it('become a chance by the logistic function, and come back', () => {
    for (const logOdds of [-6, -1, 0, 0.3, 6]) {
      expect(fromLogOdds(logOdds)).to.be.closeTo(1 / (1 + Math.exp(-logOdds)), 1e-5);
      expect(toLogOdds(fromLogOdds(logOdds))).to.be.closeTo(logOdds, 1e-3);
    }
  });

  it('are finite for a certainty', () => {
    expect(toLogOdds(0)).to.be.within(-20, -10);
    expect(toLogOdds(1)).to.be.within(10, 20);
  });
});
