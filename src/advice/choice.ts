import type { Sight } from '../engine/table.js';
import { featuresOf } from './features.js';
import type { Line } from './look-ahead.js';
import { logOddsOf } from './network.js';
import { weightsFor } from './weights.js';

/** Beyond these log-odds a game is as good as won, and the cost alone finds the short way home. */
const SURE = 6;

/** Orders lines by the network's log-odds and their loss together, best first. */
export function bestFirst(sight: Sight, lines: readonly Line[]): Line[] {
  if (lines.length < 2) return [...lines];
  const { odds, shownMove } = weightsFor(sight.suits);
  return lines
    .map((line) => ({
      line,
      merit: odds * Math.min(SURE, logOddsOf(featuresOf(sight, line))) - line.loss - shownMove * line.shown,
    }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ line }) => line);
}

/** The few lines worth the network's time. If any turns a card, they all do. */
export const shortlist = (lines: readonly Line[], count: number): Line[] =>
  lines.slice(0, count).filter(({ turned }) => turned === lines[0]!.turned);
