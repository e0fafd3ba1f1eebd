import { BRISK } from '../advice/effort.js';
import { fromLogOdds, searchOutlook } from '../advice/outlook.js';
import { LEVELS } from '../engine/cards.js';
import { runToEnd, type Search } from '../engine/search.js';
import { type Sight, sightOf, type Table } from '../engine/table.js';
import { CALIBRATION } from './calibration.js';

function calibrated({ suits, dealsLeft }: Sight, logOdds: number): number {
  const level = LEVELS.indexOf(suits);
  const { slope, offset, eachDealLeft } = CALIBRATION;
  return fromLogOdds((slope[level]! * logOdds + offset[level]! + eachDealLeft[level]! * dealsLeft) / 100);
}

/**
 * How often the hints win from here. A column with hidden cards and none face up has a card about to turn.
 * Without `thorough`, only the quick check for a stuck game is made.
 */
export const searchChance = (sight: Sight, { thorough = true } = {}): Search<number> =>
  searchOutlook(sight, { ...BRISK, thorough }, (logOdds) => calibrated(sight, logOdds));

export function checkTable(table: Table): void {
  if (!table?.stock) throw new TypeError('table must come from dealTable, parseTable or play');
}

/** From 0 to 1: how often the hints win from here. Blind to hidden cards and to the stock. */
export function chanceOf(table: Table): number {
  checkTable(table);
  return runToEnd(searchChance(sightOf(table)));
}
