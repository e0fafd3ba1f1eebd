import { QUICK_WIN, SHORT_WIN, type Weights } from './evaluation.js';
import { scramble } from './hashing.js';
import type { ProofPlan } from './loss-proof.js';
import { SPLIT_ONTO_CARD, SPLIT_ONTO_SUIT, SPLIT_TO_LENGTHEN } from './moves.js';
import type { BeamPlan } from './win-search.js';

export type Plan = BeamPlan | ProofPlan;

const beam = (width: number, splits = SPLIT_ONTO_SUIT, loosePauses = 0, weights = QUICK_WIN): BeamPlan => ({
  width,
  weights,
  splits,
  patience: width < 50 ? 12 : 18,
  loosePauses,
});

/** Each weight moved by up to a half, the same way every time, so that a fresh try goes somewhere new. */
const jittered = (seed: number): Weights =>
  Object.fromEntries(
    Object.entries(QUICK_WIN).map(([name, weight], index) => [
      name,
      Math.round(weight * (1 + scramble(seed * 16 + index) / 2 ** 32)),
    ]),
  ) as unknown as Weights;

/** The searches to try, in order, until one of them decides. */
export function* plansForVerdict(): Generator<Plan> {
  yield beam(16, SPLIT_TO_LENGTHEN);
  yield beam(32);
  yield { capacity: 2 ** 12, survivors: 100, loosePauses: 50 };
  yield beam(64);
  yield beam(160);
  yield { capacity: 2 ** 20, survivors: 300, loosePauses: 500 };
  yield beam(100, SPLIT_ONTO_CARD, 5);
  yield beam(500);
  for (let round = 1; round < 40; round++) {
    yield beam(300, round % 3, 5, jittered(round));
    yield beam(1200, round % 3, 0, jittered(-round));
    if (round === 2) yield { capacity: 2 ** 20, survivors: Infinity, loosePauses: 500 };
  }
}

/** The searches that may shorten a win. Their effort follows its length, so an endgame costs little. */
export const plansForShortening = (length: number): BeamPlan[] =>
  [length / 4, length * 1.5].map((width) => beam(Math.min(width, 300), SPLIT_TO_LENGTHEN, 0, SHORT_WIN));
