import { source } from './self-play.js';

/** Any judge leaves the mean score as it is. A better one only takes out more of the noise. */
const judge = (sight) => source.searchOutlook(sight, source.HASTY);
const SAMPLES = { perRank: 1, deals: 12 };

/**
 * What the cards that a move showed did to the chance, against the cards that they might have been. Over many moves
 * it comes to 0, as long as each has a seed of its own.
 */
export function luckOf(before, played, seed) {
  if (!source.endsTurn(played)) return 0;
  const weighing = { judge, ...SAMPLES, seed: source.scramble(seed) };
  const worth = source.runToEnd(source.searchWorth(source.sightOf(before), [played.move], weighing));
  return source.runToEnd(judge(source.sightOf(played.table))) - worth.chance;
}
