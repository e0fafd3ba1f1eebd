import type { ConfirmedMistake, Findings, Luck } from '../coach/review.js';
import type { Step } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { GameRecord } from '../storage/game-record.js';
import type { LastChance } from './solver-questions.js';

/** More would crowd out the mistakes. */
const MOST_STROKES_OF_LUCK = 2;

/** A position that is worth a word. `at` is the number of moves that lead to it. */
export type Moment = { readonly at: number } & (
  | { readonly kind: 'mistake'; readonly mistake: ConfirmedMistake }
  | { readonly kind: 'luck'; readonly luck: Luck }
  | { readonly kind: 'last-chance'; readonly lastChance: LastChance }
);

/** The player's own search for the better line. Its moves are only imagined. */
export interface Attempt {
  readonly moves: readonly Move[];
  readonly step: Step;
  readonly verdict: 'unfinished' | 'judging' | 'as-good' | 'not-as-good';
}

/** A review as far as it has got, and where the player is in it. */
export interface OpenReview {
  readonly record: GameRecord;
  readonly steps: readonly Step[];
  readonly findings: Findings;
  readonly lastChance: LastChance | undefined;
  /** The solver has looked, and found no win even from the opening. */
  readonly isNeverWinnable: boolean;
  /** Which search is under way: the blind one, and then the solver's. */
  readonly progress: 'judging' | 'solving' | 'done';
  /** How many moves lead to the position on show. */
  readonly at: number;
  /** Chooses among moments that share a position. A review opens on its summary, whatever happened there. */
  readonly topic: Moment['kind'] | 'summary' | undefined;
  readonly attempt: Attempt | undefined;
}

/** In the order of play. */
export function momentsOf({ findings, lastChance, steps }: OpenReview): Moment[] {
  const moments: Moment[] = [
    ...findings.mistakes.map((mistake) => ({ kind: 'mistake' as const, at: mistake.from, mistake })),
    ...[...findings.luck]
      .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
      .slice(0, MOST_STROKES_OF_LUCK)
      .map((luck) => ({ kind: 'luck' as const, at: luck.step, luck })),
  ];
  if (lastChance && lastChance.step !== steps.at(-1))
    moments.push({ kind: 'last-chance', at: lastChance.step.moveCount, lastChance });
  return moments.sort((a, b) => a.at - b.at);
}

export function momentOnShow(review: OpenReview): Moment | undefined {
  if (review.topic === 'summary') return undefined;
  const here = momentsOf(review).filter(({ at }) => at === review.at);
  return here.find(({ kind }) => kind === review.topic) ?? here[0];
}

export const stepOnShow = ({ attempt, steps, at }: OpenReview): Step => attempt?.step ?? steps[at]!;
