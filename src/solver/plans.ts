import type { Level } from '../engine/cards.js';
import { QUICK_WIN, SHORT_WIN, type Weights } from './evaluation.js';
import { scramble } from './hashing.js';
import type { ProofPlan } from './loss-proof.js';
import { SPLIT_ONTO_CARD, SPLIT_ONTO_SUIT, SPLIT_TO_LENGTHEN } from './moves.js';
import type { BeamPlan } from './win-search.js';

/** One search to try. It is given up after `effort` positions, so that it cannot starve those after it. */
export type Plan = (BeamPlan | ProofPlan) & { effort?: number };

const ROUNDS = 40;
/** A wider beam would not fit in 64 MB. */
const WIDEST = 1200;

const beam = (width: number, splits: number, weights = QUICK_WIN): Plan & BeamPlan => ({
  width,
  weights,
  splits,
  patience: width < 16 ? 8 : width < 100 ? 12 : 18,
  loosePauses: 0,
});

/** A beam that drops what the loose game proves lost. It is slower, but finds its way through tight spots. */
const waryBeam = (width: number, splits: number, weights?: Weights): Plan => ({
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
function jittered(weights: Weights, seed: number): Weights {
  const result = { ...weights };
  for (const name of Object.keys(result) as (keyof Weights)[]) {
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
  const secondOpinion = { ...SHORT_WIN, move: 8 };
  yield beam(3 * suits, SPLIT_TO_LENGTHEN);
  yield beam(6 * suits, SPLIT_TO_LENGTHEN);
  yield proof(2 ** 12, 100, 15_000);
  yield beam(50, SPLIT_ONTO_SUIT);
  yield beam(130, SPLIT_ONTO_SUIT, secondOpinion);
  yield waryBeam(40, SPLIT_ONTO_SUIT);
  yield beam(500, SPLIT_TO_LENGTHEN);
  yield waryBeam(100, SPLIT_ONTO_CARD, secondOpinion);
  yield proof(2 ** 17, 30, 800_000);
  for (let round = 1; round <= ROUNDS; round++) {
    const weights = round % 2 ? secondOpinion : QUICK_WIN;
    yield beam(Math.min(400 * round, WIDEST), round % 3, jittered(weights, round));
    yield waryBeam(Math.min(100 * round, 400), (round + 1) % 3, jittered(weights, -round));
    if (round === 3) yield proof(2 ** 19, 100_000, 10_000_000);
  }
}

/** The searches that may shorten a win. Their effort follows its length, so an endgame costs little. */
export const plansForShortening = (length: number): Plan[] =>
  [length / 4, length * 1.5].map((width) => beam(Math.min(width, 300), SPLIT_TO_LENGTHEN, SHORT_WIN));
