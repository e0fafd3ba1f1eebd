import type { Target } from '../advice/facts.js';
import { type HintLine, moveByMove } from '../advice/hint-line.js';
import {
  type Goal,
  hasReached,
  isBetterLine,
  judgeAttempt,
  type Judgement,
  judgeReach,
} from '../coach/goals.js';
import { lineTo } from '../coach/puzzles.js';
import { imagine, type Step, stepAfter } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { MessageKey } from '../messages/english.js';
import { type Modes, within } from './mode.js';
import type { Slicer } from './slicer.js';

/** A table with a goal to reach on it. It never touches the player's game. */
export interface Exercise {
  readonly start: Step;
  readonly goal: Goal;
  /** Cards turn up and are dealt as in a game. Otherwise they stay unseen. */
  readonly showsCards?: boolean;
  readonly solution: HintLine;
  readonly words: Readonly<Record<Judgement, MessageKey>>;
}

export interface Exercising {
  readonly type: 'exercise';
  readonly exercise: Exercise;
  /** What the player has tried, and where that has led. */
  readonly moves: readonly Move[];
  readonly step: Step;
  readonly verdict: Judgement | 'judging';
}

/** Any line that reaches the target solves it. This one sets the par. */
export const exerciseFor = (start: Step, target: Target, line: readonly Move[]): Exercise => ({
  start,
  goal: target,
  solution: moveByMove(lineTo(target, start.table, line) ?? line, 'tidies'),
  words: { unfinished: 'yourGoal', reached: 'goalReached', missed: 'outOfReach' },
});

/** Where cards stay unseen, one that would turn stays face down, and a deal is judged on the table as it stands. */
function stepIn({ showsCards }: Exercise, before: Step, move: Move): Step {
  if (showsCards) return stepAfter(before, move) as Step;
  return move.type === 'deal' ? before : (imagine(before, move) as Step);
}

/** Puts an exercise on the table after some legal moves, and judges them. */
export function attempt(modes: Modes, slicer: Slicer, exercise: Exercise, moves: readonly Move[] = []): void {
  const { goal, start } = exercise;
  const last = within(modes.current, 'exercise');
  // Going on from the step on show lets the cards fly as they do for a move.
  const goesOn = last?.exercise === exercise && last.moves.every((move, index) => move === moves[index]);
  const step = moves
    .slice(goesOn ? last.moves.length : 0)
    .reduce((step, move) => stepIn(exercise, step, move), goesOn ? last.step : start);
  const isReached = !isBetterLine(goal) && hasReached(goal, start.table, step.table);
  const verdict = isReached ? 'reached' : isBetterLine(goal) && moves.length ? 'judging' : 'unfinished';
  const signal = modes.enter({ type: 'exercise', exercise, moves, step, verdict });
  if (isReached || !moves.length || exercise.showsCards) return;
  const search = isBetterLine(goal)
    ? judgeAttempt(start.table, moves, goal)
    : judgeReach(step.table, goal as Target);
  function* judge(): Search<void> {
    const found = yield* search;
    if (found !== verdict) modes.update('exercise', { verdict: found });
  }
  void slicer.run(judge(), signal);
}
