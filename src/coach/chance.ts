import { bestFirst, shortlist } from '../advice/choice.js';
import { BRISK } from '../advice/effort.js';
import { featuresOf } from '../advice/features.js';
import { type Line, lookAhead, movesOf, standStill } from '../advice/look-ahead.js';
import { logOddsOf } from '../advice/network.js';
import { explain, isBreakthrough } from '../advice/reasons.js';
import { glanceForWayOut, searchWayOut } from '../advice/way-out.js';
import { weightsFor } from '../advice/weights.js';
import { LEVELS } from '../engine/cards.js';
import { runToEnd, type Search } from '../engine/search.js';
import { RUNS_TO_WIN, type Sight, sightOf, type Table } from '../engine/table.js';
import { CALIBRATION } from './calibration.js';

/** What is left of the chance, by the search for a way out. The network knows only games that had one. */
const HOPE = { found: 1, undecided: 0.2, none: 0 };
const SQUARINGS = 16;

/** The logistic function. `Math.exp` may differ between browsers, so the power is found by squaring. */
function fromLogOdds(logOdds: number): number {
  let against = 1 - logOdds / 2 ** SQUARINGS;
  for (let count = 0; count < SQUARINGS; count++) against *= against;
  return 1 / (1 + against);
}

function chanceAfter(sight: Sight, line: Line): number {
  const level = LEVELS.indexOf(sight.suits);
  const { slope, offset, eachDealLeft } = CALIBRATION;
  const logOdds = logOddsOf(featuresOf(sight, line));
  return fromLogOdds(
    (slope[level]! * logOdds + offset[level]! + eachDealLeft[level]! * sight.dealsLeft) / 100,
  );
}

/** The chance of a player who deals now. */
export const chanceOnDealing = (sight: Sight): number =>
  chanceAfter(sight, standStill(sight, weightsFor(sight.suits)));

/**
 * How often the hints win from here. A column with hidden cards and none face up has a card about to turn.
 * Without `thorough`, only the quick check for a stuck game is made.
 */
export function* searchChance(sight: Sight, { thorough = true } = {}): Search<number> {
  if (sight.runs.length === RUNS_TO_WIN) return 1;
  const weights = weightsFor(sight.suits);
  const still = standStill(sight, weights);
  const lines = yield* lookAhead(sight, { weights, effort: BRISK });
  const choices = shortlist(lines, BRISK.choices);
  if (still.turned || !choices.length) choices.push(still);
  const best = bestFirst(sight, choices)[0]!;
  const chance = chanceAfter(sight, best);
  yield;
  if (sight.dealsLeft || best.turned || isBreakthrough(explain(still.piles, movesOf(best)).reason))
    return chance;
  const { outcome } = yield* (thorough ? searchWayOut : glanceForWayOut)({ sight });
  return chance * HOPE[outcome];
}

export function checkTable(table: Table): void {
  if (!table?.stock) throw new TypeError('table must come from dealTable, parseTable or play');
}

/** From 0 to 1: how often the hints win from here. Blind to hidden cards and to the stock. */
export function chanceOf(table: Table): number {
  checkTable(table);
  return runToEnd(searchChance(sightOf(table)));
}
