import { hintLineOf } from '../advice/hint-line.js';
import type { LastChance, LastChanceFinding } from '../coach/last-chance.js';
import { type ConfirmedMistake, type Findings, type Luck, searchReview } from '../coach/review.js';
import { type Step, stepsTo } from '../engine/game.js';
import type { Search } from '../engine/search.js';
import { isWon, sightOf } from '../engine/table.js';
import type { GameRecord } from '../storage/game-record.js';
import type { Exercise } from './exercise.js';
import type { GameInPlay } from './game-in-play.js';
import type { Modes } from './mode.js';
import type { Slicer } from './slicer.js';

/** More would crowd out the mistakes. */
const MOST_STROKES_OF_LUCK = 2;

/** A position that is worth a word. `at` is the number of moves that lead to it. */
export type Moment = { readonly at: number } & (
  | { readonly kind: 'mistake'; readonly mistake: ConfirmedMistake }
  | { readonly kind: 'luck'; readonly luck: Luck }
  | { readonly kind: 'last-chance'; readonly lastChance: LastChance }
);

/** A review as far as it has got, and where the player is in it. */
export interface Reviewing extends Pick<GameInPlay, 'game'> {
  readonly type: 'reviewing';
  readonly record: GameRecord;
  readonly steps: readonly Step[];
  readonly findings: Findings;
  readonly lastChance?: LastChanceFinding;
  /** Which search is under way: the blind one, and then the solver's. */
  readonly progress: 'judging' | 'solving' | 'done';
  /** How many moves lead to the position on show. */
  readonly at: number;
  /** Chooses among moments that share a position. A review opens on its summary, whatever happened there. */
  readonly topic: Moment['kind'] | 'summary' | undefined;
}

/** A lost game opens where it ended. A won one ended on an empty table, and opens at its start. */
export function openReview(
  modes: Modes,
  slicer: Slicer,
  { game, record }: Pick<Reviewing, 'game' | 'record'>,
  lastChance: Search<Reviewing['lastChance']> | undefined,
): void {
  const steps = stepsTo(game.now);
  const update = (changes: Partial<Reviewing>): void => modes.update('reviewing', changes);
  function* search(): Search<void> {
    const moves = game.moves.slice(0, game.now.moveCount);
    const findings = yield* searchReview(game.opening, moves, (findings) => update({ findings }));
    update({ findings, progress: 'solving' });
    update({ lastChance: lastChance && (yield* lastChance), progress: 'done' });
  }
  const signal = modes.enter({
    type: 'reviewing',
    game,
    record,
    steps,
    findings: { chances: [], mistakes: [], luck: [] },
    progress: 'judging',
    at: isWon(game.now.table) ? 0 : game.now.moveCount,
    topic: 'summary',
  });
  void slicer.run(search(), signal);
}

/** In the order of play. */
export function momentsOf({ findings, lastChance, steps }: Reviewing): Moment[] {
  const moments: Moment[] = [
    ...findings.mistakes.map((mistake) => ({ kind: 'mistake' as const, at: mistake.from, mistake })),
    ...[...findings.luck]
      .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
      .slice(0, MOST_STROKES_OF_LUCK)
      .map((luck) => ({ kind: 'luck' as const, at: luck.step, luck })),
  ];
  if (typeof lastChance === 'object' && lastChance.step !== steps.at(-1))
    moments.push({ kind: 'last-chance', at: lastChance.step.moveCount, lastChance });
  return moments.sort((a, b) => a.at - b.at);
}

export function momentOnShow(review: Reviewing): Moment | undefined {
  if (review.topic === 'summary') return undefined;
  const here = momentsOf(review).filter(({ at }) => at === review.at);
  return here.find(({ kind }) => kind === review.topic) ?? here[0];
}

/** "Try it", if a mistake is on show. */
export function exerciseOnShow(review: Reviewing): Exercise | undefined {
  const moment = momentOnShow(review);
  if (moment?.kind !== 'mistake') return undefined;
  const start = review.steps[review.at]!;
  return {
    start,
    goal: moment.mistake,
    solution: hintLineOf(sightOf(start.table), moment.mistake.better),
    words: { unfinished: 'findBetter', reached: 'foundBetter', missed: 'notBetter' },
  };
}
