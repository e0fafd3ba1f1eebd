import { percent, quantile, range, source, timedVerdict, warmUp } from './measure.js';
import { tablesAfterDeals } from './weak-play.js';

const GAMES = 100;
const LIMIT_MS = 2000;

/**
 * Wins are replayed by the solver itself. A loss is checked against what is known from elsewhere: no later
 * table of the same game may be winnable, and a beam that owes nothing to the proof must find no win.
 */
function isWrongLoss(table, laterResults) {
  const plan = { width: 500, weights: source.QUICK_WIN, splits: source.SPLIT_ONTO_CARD, patience: 18 };
  return [timedVerdict(table, 100, { plans: [plan] }), ...laterResults].some(({ moves }) => moves);
}

export function weakPlay() {
  warmUp();
  let wrong = 0;
  const games = range(1, GAMES).map((deal) => {
    const tables = tablesAfterDeals(source, 4, deal);
    const results = tables.map((table) => timedVerdict(table, LIMIT_MS));
    results.forEach(({ outcome }, index) => {
      if (outcome === 'unwinnable' && isWrongLoss(tables[index], results.slice(index + 1))) wrong++;
    });
    return results;
  });

  const results = games.flat();
  const count = (some, wanted) => some.filter(({ outcome }) => outcome === wanted).length;
  const byDeal = range(0, 5).map((index) =>
    count(
      games.map((game) => game[index]),
      'unknown',
    ),
  );
  const decided = results.filter(({ outcome }) => outcome !== 'unknown');
  const unknown = results.filter(({ outcome }) => outcome === 'unknown');
  console.log(
    `weak play, 4-suit deals 1 to ${GAMES}, ${results.length} tables, 2 s each: ` +
      `${count(results, 'winnable')} winnable, ${count(results, 'unwinnable')} unwinnable, ${wrong} wrong, ` +
      `${percent(results, ({ outcome }) => outcome === 'unknown')} not sure (after each deal: ${byDeal.join(', ')}); ` +
      `median ${Math.round(quantile(decided, ({ ms }) => ms, 0.5))} ms and ` +
      `${quantile(decided, ({ positions }) => positions, 0.5)} positions if decided, ` +
      `${quantile(unknown, ({ positions }) => positions, 0.5)} positions if not`,
  );
  if (wrong) process.exitCode = 1;
}
