import { percent, range, source, timedVerdict, warmUp } from './measure.js';
import { tablesAfterDeals } from './weak-play.js';

const { QUICK_WIN, SPLIT_ANYWHERE, SPLIT_ONTO_CARD, SPLIT_ONTO_SUIT } = source;
const without = (...names) => ({
  weights: { ...QUICK_WIN, ...Object.fromEntries(names.map((name) => [name, 0])) },
});

const BEAM_CHANGES = {
  'as it is': {},
  'no reward for a top card that suits the next deal': without('awaitsDeal'),
  'no reward for moves open after one more': without('openLater'),
  'no reward for open moves or variety': without('openRank', 'openLater', 'topRank'),
  'every wrong rank costs the same': without('shallow', 'buriesLower'),
  'no reward for long runs': without('longRun'),
  'split onto any card of the suit': { splits: SPLIT_ONTO_SUIT },
  'split onto any card': { splits: SPLIT_ONTO_CARD },
  'split into empty columns too': { splits: SPLIT_ANYWHERE },
};

const PLAN_CHANGES = {
  'as it is': (plan) => plan,
  'no loose game in the win search': (plan) => (plan.width ? { ...plan, loosePauses: 0 } : plan),
  'no loose game at all': (plan) => ({ ...plan, loosePauses: 0, survivors: Infinity }),
};

const total = (results, measure) => results.reduce((sum, result) => sum + measure(result), 0);

export function ideas() {
  warmUp();
  const openings = range(1, 400).map((deal) => source.dealTable(4, deal));
  const [firstPlan] = source.plansForVerdict(4);
  for (const [name, change] of Object.entries(BEAM_CHANGES)) {
    const results = openings.map((table) =>
      timedVerdict(table, 1000, { plans: [{ ...firstPlan, ...change }] }),
    );
    const positions = Math.round(total(results, ({ positions }) => positions) / results.length);
    console.log(`first beam, ${name}: won ${percent(results, ({ moves }) => moves)}, ${positions} positions`);
  }

  const tables = range(1, 40).flatMap((deal) => tablesAfterDeals(source, 4, deal));
  for (const [name, change] of Object.entries(PLAN_CHANGES)) {
    const plans = [...source.plansForVerdict(4)].map(change);
    const results = tables.map((table) => timedVerdict(table, 2000, { plans }));
    const shares = ['winnable', 'unwinnable', 'unknown'].map(
      (wanted) => `${percent(results, ({ outcome }) => outcome === wanted)} ${wanted}`,
    );
    console.log(`weak play, ${name}: ${shares.join(', ')}`);
  }
}
