import type { Search } from '../engine/search.js';
import type { Sight } from '../engine/table.js';
import { featuresOf } from './features.js';
import type { Line } from './look-ahead.js';
import { logOddsOf } from './network.js';
import { unseenIn } from './unseen.js';
import { weightsFor } from './weights.js';

/** Beyond these log-odds a game is as good as won, and the cost alone finds the short way home. */
const SURE = 6;
/** About half a millisecond of work. */
const LINES_PER_PAUSE = 32;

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

export function meritOf({ suits }: Sight, { loss, shown }: Line, logOdds: number): number {
  const { odds, shownMove } = weightsFor(suits);
  return Math.min(SURE, logOdds) - (loss + shownMove * shown) / odds;
}

/** Orders lines by their merit, best first. */
export function* searchBestFirst(sight: Sight, lines: readonly Line[]): Search<Choice[]> {
  const choices: Choice[] = [];
  for (let done = 0; done < lines.length; done += LINES_PER_PAUSE) {
    if (done) yield;
    logOddsAfter(sight, lines.slice(done, done + LINES_PER_PAUSE)).forEach((logOdds, index) => {
      const line = lines[done + index]!;
      choices.push({ line, logOdds, merit: meritOf(sight, line, logOdds) });
    });
  }
  return choices.sort((a, b) => b.merit - a.merit);
}

/** The few lines worth the network's time. If any turns a card, they all do. */
export const shortlist = (lines: readonly Line[], count: number): Line[] =>
  lines.slice(0, count).filter(({ turned }) => turned === lines[0]!.turned);
