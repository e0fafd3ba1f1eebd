import { logOddsCostOf, type TurnVerdict } from './verdict.js';

/** Nearer than this to a sure win or loss, log-odds are mostly noise, and the turn is left out. */
const DECIDED = 0.01;
/** In log-odds. One blunder must not outweigh a whole game's play. */
const MOST_COST = 0.8;
/** The mean cost of a turn that scores 100, and how fast the score falls as that rises. The full hints cost about this. */
const SCALE = { perfect: -0.02, fall: 4 };

/** From 0 to 100. Costs are taken before the cards are seen, and in log-odds, so neither luck nor a hard deal moves it. */
export function accuracyOf(verdicts: readonly TurnVerdict[]): number {
  const costs = verdicts
    .filter(({ chance, worth }) => Math.max(chance, worth) > DECIDED && Math.min(chance, worth) < 1 - DECIDED)
    .map((verdict) => Math.max(-MOST_COST, Math.min(logOddsCostOf(verdict), MOST_COST)));
  const mean = costs.reduce((sum, cost) => sum + cost - SCALE.perfect, 0) / (costs.length || 1);
  return Math.round(100 / (1 + SCALE.fall * Math.max(0, mean)));
}
