import { FULL } from '../advice/effort.js';
import { hintLineOf } from '../advice/hint-line.js';
import type { LastChance, LastChanceFinding } from '../coach/last-chance.js';
import { type Ending, searchPlayout } from '../coach/playout.js';
import { type ConfirmedMistake, type Findings, type Luck, searchReview } from '../coach/review.js';
import { type Mistake, targetOf } from '../coach/slips.js';
import { type Step, stepsTo } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { isWon, sightOf } from '../engine/table.js';
import type { Play } from '../storage/play.js';
import { type Exercise, exerciseFor } from './exercise.js';
import type { GameInPlay } from './game-in-play.js';
import { type Modes, within } from './mode.js';
import type { Slicer } from './slicer.js';

/** More would crowd out the mistakes. */
const MOST_STROKES_OF_LUCK = 2;

/** A position that is worth a word. `at` is the number of moves that lead to it. */
export type Moment = { readonly at: number } & (
  | { readonly kind: 'mistake'; readonly mistake: ConfirmedMistake }
  | { readonly kind: 'slip'; readonly mistake: Mistake }
  | { readonly kind: 'luck'; readonly luck: Luck }
  | { readonly kind: 'last-chance'; readonly lastChance: LastChance }
);

/** A review as far as it has got, and where the player is in it. */
export interface Reviewing extends Pick<GameInPlay, 'game'> {
  readonly type: 'reviewing';
  readonly record: Play;
  readonly steps: readonly Step[];
  readonly findings: Findings;
  readonly lastChance?: LastChanceFinding;
  /** How the hints do on the same cards. */
  readonly byHints?: Ending;
  /** Which search is under way: the blind one, and then the solver's. */
  readonly progress: 'judging' | 'solving' | 'done';
  /** How many moves lead to the position on show. */
  readonly at: number;
  /** Chooses among moments that share a position. A review has its summary on show until it has found something. */
  readonly topic: Moment['kind'] | 'summary' | undefined;
}

/** What a review may find out beyond what the player saw. */
export interface Hindsight {
  readonly tellsOfHints: boolean;
  /** It is given the hints' win, if they have one. */
  readonly lastChance: ((win: readonly Move[] | undefined) => Search<LastChanceFinding>) | undefined;
}

/** While it looks, a lost game shows its end and a won one its start. Then it turns to the worst that it has found. */
export function openReview(
  modes: Modes,
  slicer: Slicer,
  { game, record }: Pick<Reviewing, 'game' | 'record'>,
  { tellsOfHints, lastChance }: Hindsight,
): void {
  const steps = stepsTo(game.now);
  const update = (changes: Partial<Reviewing>): void => modes.update('reviewing', changes);
  function* search(): Search<void> {
    const moves = game.moves.slice(0, game.now.moveCount);
    const findings = yield* searchReview(game.opening, moves, (findings) => update({ findings }));
    const [worst] =
      findings.mistakes[0] || isWon(game.now.table) ? findings.mistakes : findings.missedChances;
    const isUntouched =
      modes.current.type === 'reviewing' && within(modes.current, 'reviewing')!.topic === 'summary';
    update({
      findings,
      progress: 'solving',
      ...(worst && isUntouched && { at: worst.from, topic: undefined }),
    });
    const byHints =
      tellsOfHints || lastChance ? yield* searchPlayout(game.opening, { effort: FULL }) : undefined;
    if (tellsOfHints) update({ byHints });
    const win = byHints && isWon(byHints.table) ? byHints.moves : undefined;
    update({ lastChance: lastChance && (yield* lastChance(win)), progress: 'done' });
  }
  const signal = modes.enter({
    type: 'reviewing',
    game,
    record,
    steps,
    findings: { chances: [], mistakes: [], slips: [], missedChances: [], luck: [] },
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
    ...findings.missedChances.map((mistake) => ({ kind: 'slip' as const, at: mistake.from, mistake })),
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

/** "Try it", if a mistake or a slip is on show. */
export function exerciseOnShow(review: Reviewing): Exercise | undefined {
  const moment = momentOnShow(review);
  const start = review.steps[review.at]!;
  if (moment?.kind === 'slip')
    return exerciseFor(start, targetOf(start.table, moment.mistake)!, moment.mistake.better.moves);
  if (moment?.kind !== 'mistake') return undefined;
  return {
    start,
    goal: moment.mistake,
    solution: hintLineOf(sightOf(start.table), moment.mistake.better),
    words: { unfinished: 'findBetter', reached: 'foundBetter', missed: 'notBetter' },
  };
}
