import type { Level } from '../engine/cards.js';
import { QUICK_WIN, SHORT_WIN, type CostWeights } from './evaluation.js';
import { scramble } from './hashing.js';
import type { ProofPlan } from './loss-proof.js';
import { SPLIT_ONTO_CARD, SPLIT_ONTO_SUIT, SPLIT_TO_LENGTHEN } from './moves.js';
import type { BeamPlan } from './win-search.js';

/** One search to try. It is given up after `effort` positions, so that it cannot starve those after it. */
export type Plan = (BeamPlan | ProofPlan) & { effort?: number };

const ROUNDS = 100;
/** This keeps memory, and with it the pauses for garbage collection, small. */
const WIDEST = 1200;

/** Second opinions, for tables where the tuned weights fail. One cares more for keeping moves open. */
const MOBILE = { ...QUICK_WIN, openRank: 45, openLater: 35, topRank: 35, awaitsDeal: 35, move: 15 };
const PLAIN = { ...SHORT_WIN, move: 8 };
/** Counts little but misplaced runs and open moves. Four-suit deal 28241 falls only to this. */
const BARE = {
  ...PLAIN,
  buriesLower: 0,
  shallow: 0,
  kingOnFloor: 0,
  longRun: 0,
  openRank: 50,
  openLater: 0,
  topRank: 0,
  awaitsDeal: 0,
  move: 15,
};

const beam = (width: number, splits: number, weights = QUICK_WIN): Plan & BeamPlan => ({
  width,
  weights,
  splits,
  patience: width < 16 ? 8 : width < 200 ? 10 : 16,
  loosePauses: 0,
});

/** A beam that drops what the loose game proves lost. It is slower, but finds its way through tight spots. */
const waryBeam = (width: number, splits: number, weights: CostWeights): Plan => ({
  ...beam(width, splits, weights),
  loosePauses: 3,
  effort: width * 6000,
});

const proof = (capacity: number, survivors: number, effort: number): Plan => ({
  capacity,
  survivors,
  effort,
  loosePauses: 500,
});

/** Each weight moved by up to a half, the same way every time, so that a fresh try goes somewhere new. */
function jittered(weights: CostWeights, seed: number): CostWeights {
  const result = { ...weights };
  for (const name of Object.keys(result) as (keyof CostWeights)[]) {
    seed = scramble(seed);
    result[name] += Math.round((result[name] * seed) / 2 ** 32);
  }
  return result;
}

/**
 * The searches to try until one decides, in order of what each settles for its time. A table that defeats
 * one search often falls to a different one, so they vary in their weights and moves as well as in width.
 */
export function* plansForVerdict(suits: Level): Generator<Plan> {
  yield beam(3 * suits, SPLIT_TO_LENGTHEN);
  yield beam(6 * suits, SPLIT_TO_LENGTHEN);
  yield beam(40, SPLIT_TO_LENGTHEN, PLAIN);
  yield proof(2 ** 12, 100, 15_000);
  for (let round = 1; round <= ROUNDS; round++) {
    const width = Math.min(40 * 1.25 ** round, WIDEST);
    const weights = jittered(round % 2 ? MOBILE : PLAIN, round);
    yield beam(width, round % 4 < 2 ? SPLIT_TO_LENGTHEN : SPLIT_ONTO_SUIT, weights);
    if (round > 3 && round % 3 === 2) {
      yield waryBeam(width / 3, round % 2 ? SPLIT_ONTO_SUIT : SPLIT_ONTO_CARD, weights);
    }
    if (round > 11) yield beam(width, round % 2 ? SPLIT_ONTO_SUIT : SPLIT_TO_LENGTHEN, jittered(BARE, round));
    if (round === 9) yield proof(2 ** 17, 30, 800_000);
    // Two long shots, once the width is at its most. Four-suit deal 7732 falls only to the first.
    if (round === 16) yield* [beam(WIDEST, SPLIT_ONTO_SUIT), proof(2 ** 19, 100_000, 10_000_000)];
  }
}

/** The searches that may shorten a win. Their effort follows its length, so an endgame costs little. */
export const plansForShortening = (length: number): Plan[] =>
  [length / 4, length * 1.5].map((width) => beam(Math.min(width, 220), SPLIT_TO_LENGTHEN, SHORT_WIN));
