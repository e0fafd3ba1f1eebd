import type { Search } from '../engine/search.js';
import type { Sight } from '../engine/table.js';
import { type Choice, meritOf } from './choice.js';
import type { Runoff } from './effort.js';
import { atTurn, movesOf } from './look-ahead.js';
import { searchOutlook, toLogOdds } from './outlook.js';
import { searchWorth } from './worth.js';

/** The share of a line's log-odds that comes from its worth. The rest is the network's first opinion. */
const TRUST = 0.85;

/** Orders the best few ways to turn a card again, by their worth. The other choices follow them. */
export function* searchRunoff(sight: Sight, choices: Choice[], runoff: Runoff): Search<Choice[]> {
  if (!choices[0]?.line.turned || Math.abs(choices[0].logOdds) > runoff.decided) return choices;
  // Lines that differ only after their card has turned are the same turn.
  const turns = new Map<number, Choice>();
  for (const choice of choices) {
    const { hash } = atTurn(choice.line);
    if (turns.size < runoff.lines && !turns.has(hash)) turns.set(hash, choice);
  }
  if (turns.size < 2) return choices;

  const judge = (next: Sight): Search<number> => searchOutlook(next, runoff.effort);
  const weighed: Choice[] = [];
  for (const { line, logOdds: first } of turns.values()) {
    const { chance } = yield* searchWorth(sight, movesOf(line), { judge, perRank: 1, deals: 0, seed: 1 });
    const logOdds = first + TRUST * (toLogOdds(chance) - first);
    weighed.push({ line, logOdds, merit: meritOf(sight, line, logOdds) });
  }
  return [...weighed.sort((a, b) => b.merit - a.merit), ...choices];
}
