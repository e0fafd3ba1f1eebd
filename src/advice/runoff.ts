import type { Search } from '../engine/search.js';
import type { Sight } from '../engine/table.js';
import type { Choice } from './choice.js';
import { GLIMPSE, type Runoff } from './effort.js';
import { atTurn, movesOf } from './look-ahead.js';
import { searchOutlook, toLogOdds } from './outlook.js';
import { searchWorth } from './worth.js';

const judge = (sight: Sight): Search<number> => searchOutlook(sight, GLIMPSE);

/** Orders the best few ways to turn a card again, by their worth. The other choices follow them. */
export function* searchRunoff(sight: Sight, choices: Choice[], runoff: Runoff): Search<Choice[]> {
  const [first] = choices;
  if (!first?.line.turned || Math.abs(first.logOdds) > runoff.decided) return choices;
  const endings = new Map<number, Choice>();
  for (const choice of choices) {
    if (endings.size === runoff.lines || choice.merit < first.merit - runoff.reach) break;
    const { hash } = atTurn(choice.line);
    if (!endings.has(hash)) endings.set(hash, choice);
  }
  let rivals = [...endings.values()].map((choice) => ({ choice, chances: 0, score: 0 }));
  // Each round tries other suits, and drops the lines that have fallen too far behind to catch up.
  for (let round = 1; round <= runoff.rounds && rivals.length > 1; round++) {
    for (const rival of rivals) {
      const { line, logOdds, merit } = rival.choice;
      const weighing = { judge, perRank: 1, deals: 0, seed: round };
      rival.chances += (yield* searchWorth(sight, movesOf(line), weighing)).chance;
      rival.score = merit + runoff.trust * (toLogOdds(rival.chances / round) - logOdds);
    }
    rivals.sort((a, b) => b.score - a.score);
    rivals = rivals.filter(({ score }) => score >= rivals[0]!.score - runoff.margin / round);
  }
  return [...new Set([...rivals.map(({ choice }) => choice), ...choices])];
}
