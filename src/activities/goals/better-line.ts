import { searchLines } from '../../advice/hint-trail.js';
import { hintLineOf } from '../../advice/hint-line.js';
import { type BetterLine, judgeAttempt } from '../../coach/goals.js';
import type { Step } from '../../engine/game.js';
import { sightOf } from '../../engine/table.js';
import type { Goal } from './goal.js';

const WORDS = { unfinished: 'findBetter', reached: 'foundBetter', missed: 'notBetter' } as const;

/** To play a turn again, and as well as the better line that a review has found. */
export const betterLineGoal = (start: Step, mistake: BetterLine): Goal => ({
  start,
  solution: hintLineOf(sightOf(start.table), mistake.better),
  allowsDeal: true,
  judge: ({ moves }) => (moves.length ? 'judging' : 'unfinished'),
  searchVerdict: ({ moves }) => judgeAttempt(start.table, moves, mistake),
  *searchHint({ table }) {
    return (yield* searchLines(table))[0];
  },
  describe: (verdict) => [WORDS[verdict]],
});
