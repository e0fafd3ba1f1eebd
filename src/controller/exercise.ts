import type { HintLine } from '../advice/hint-line.js';
import { type Goal, judgeAttempt, type Judgement } from '../coach/goals.js';
import { imagine, type Step } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import type { MessageKey } from '../messages/english.js';
import type { Modes } from './mode.js';
import type { Slicer } from './slicer.js';

/** A table with a goal to reach on it. It never touches the player's game. */
export interface Exercise {
  readonly start: Step;
  readonly goal: Goal;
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

/**
 * Puts an exercise on the table after some legal moves, and judges them. They are only imagined: a card that
 * they would turn stays face down, and a deal is judged on the table as it stands.
 */
export function attempt(modes: Modes, slicer: Slicer, exercise: Exercise, moves: readonly Move[] = []): void {
  const { goal, start } = exercise;
  const step = moves.reduce(
    (step, move) => (move.type === 'deal' ? step : (imagine(step, move) as Step)),
    start,
  );
  const verdict = moves.length ? 'judging' : 'unfinished';
  const signal = modes.enter({ type: 'exercise', exercise, moves, step, verdict });
  function* judge(): Search<void> {
    modes.update('exercise', { verdict: yield* judgeAttempt(start.table, moves, goal) });
  }
  if (moves.length) void slicer.run(judge(), signal);
}
