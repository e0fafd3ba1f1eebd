import type { Search } from '../engine/search.js';
import { RUNS_TO_WIN, type Sight } from '../engine/table.js';
import { searchBestFirst, shortlist } from './choice.js';
import type { Effort } from './effort.js';
import { lookAhead, movesOf, standStill } from './look-ahead.js';
import { explain, isBreakthrough } from './reasons.js';
import { glanceForWayOut, searchWayOut } from './way-out.js';
import { weightsFor } from './weights.js';

/** What is left of the chance, by the search for a way out. The network knows only games that had one. */
const HOPE = { found: 1, undecided: 0.2, none: 0 };
/** `Math.exp` and `Math.log` may differ between browsers, so powers are found by squaring this often. */
const SQUARINGS = 16;
const TINY = 1e-6;

/** The logistic function. */
export function fromLogOdds(logOdds: number): number {
  let against = 1 - logOdds / 2 ** SQUARINGS;
  for (let count = 0; count < SQUARINGS; count++) against *= against;
  return 1 / (1 + against);
}

/** Its inverse. A certainty counts as very long odds. */
export function toLogOdds(chance: number): number {
  let root = (1 + TINY - chance) / (TINY + chance);
  for (let count = 0; count < SQUARINGS; count++) root = Math.sqrt(root);
  return (1 - root) * 2 ** SQUARINGS;
}

/**
 * The chance to win from a position, by the network's opinion of the best line that a search finds. `toChance` may
 * correct that opinion. A column with hidden cards and none face up has a card about to turn.
 */
export function* searchOutlook(sight: Sight, effort: Effort, toChance = fromLogOdds): Search<number> {
  if (sight.runs.length === RUNS_TO_WIN) return 1;
  const weights = weightsFor(sight.suits);
  const still = standStill(sight, weights);
  const lines = yield* lookAhead(sight, { weights, effort, most: effort.choices });
  const choices = shortlist(lines, effort.choices);
  if (still.turned || !choices.length) choices.push(still);
  const { line, logOdds } = (yield* searchBestFirst(sight, choices))[0]!;
  const chance = toChance(logOdds);
  yield;
  if (sight.dealsLeft || line.turned || isBreakthrough(explain(still.piles, movesOf(line)).reason))
    return chance;
  const { outcome } = yield* (effort.thorough ? searchWayOut : glanceForWayOut)({ sight });
  return chance * HOPE[outcome];
}
