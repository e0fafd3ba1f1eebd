import { addBalances, balanceOf } from './balances.js';
import { resultsOf, TOTALS, withGrade } from './format-2.js';
import { dateOf, GAMES } from './game-record.js';
import { changeLedger, LEDGER } from './ledger.js';
import { migrateFormat1 } from './migration-1.js';
import type { Records } from './records.js';
import { addResults, resultFor, RESULTS } from './results.js';
import { addChoices, SETTINGS } from './settings.js';
import { followedBy, forEachLevel, NO_TOTALS } from './totals.js';

/** The totals that were stored become an opening balance. Gives whether any of format 1's records were damaged. */
function openLedger(records: Records, format1: ReadonlyMap<string, unknown>, id: string): boolean {
  const { totals: first, isDamaged = false } = migrateFormat1(records, format1);
  const second = records.get(TOTALS)?.totals;
  const totals = forEachLevel((suits) =>
    followedBy(first?.[suits] ?? NO_TOTALS, second?.[suits] ?? NO_TOTALS),
  );
  addBalances(records, [balanceOf(totals, [...records.all(GAMES).values()])]);
  addChoices(records, withGrade(records.get(SETTINGS) ?? {}, totals));
  changeLedger(records, { id });
  return isDamaged;
}

/**
 * Takes in what earlier formats stored, none of which it changes. A game with no result gets one: at first,
 * and whenever format 2's totals show that its script has played since. Gives whether anything was damaged.
 */
export function migrate(records: Records, format1: ReadonlyMap<string, unknown>, ledgerId: string): boolean {
  const ledger = records.get(LEDGER);
  const counted = records.get(TOTALS)?.revision ?? '';
  if (ledger?.counted === counted) return false;
  const isDamaged = !ledger && openLedger(records, format1, ledgerId);
  records.all(RESULTS);
  const games = [...records.all(GAMES).values()].filter((game) => dateOf(game) >= (ledger?.resetAt ?? 0));
  const results = resultsOf(
    games.filter(({ id }) => (resultFor(records, id)?.outcome ?? 'under-way') === 'under-way'),
  );
  addResults(records, results);
  changeLedger(records, { counted });
  return isDamaged;
}
