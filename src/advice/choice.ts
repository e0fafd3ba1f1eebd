import type { Sight } from '../engine/table.js';
import { featuresOf } from './features.js';
import type { Line } from './look-ahead.js';
import { logOddsOf } from './network.js';
import { unseenIn } from './unseen.js';
import { weightsFor } from './weights.js';

/** Beyond these log-odds a game is as good as won, and the cost alone finds the short way home. */
export const SURE = 6;

/** A line as the network sees it. */
export interface Choice {
  readonly line: Line;
  /** Of a win, from the line's end. */
  readonly logOdds: number;
  /** Those log-odds, less something for the line's loss and its length. */
  readonly merit: number;
}

export function logOddsAfter(sight: Sight, lines: readonly Line[]): number[] {
  const unseen = unseenIn(sight);
  return lines.map((line) => logOddsOf(featuresOf(sight, unseen, line)));
}

export function bestFirst(sight: Sight, lines: readonly Line[]): Choice[] {
  const { odds, shownMove } = weightsFor(sight.suits);
  return logOddsAfter(sight, lines)
    .map((logOdds, index) => {
      const line = lines[index]!;
      return { line, logOdds, merit: Math.min(SURE, logOdds) - (line.loss + shownMove * line.shown) / odds };
    })
    .sort((a, b) => b.merit - a.merit);
}

/** The few lines worth the network's time. If any turns a card, they all do. */
export const shortlist = (lines: readonly Line[], count: number): Line[] =>
  lines.slice(0, count).filter(({ turned }) => turned === lines[0]!.turned);
