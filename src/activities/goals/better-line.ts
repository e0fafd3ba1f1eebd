import { hintLineOf } from '../../advice/hint-line.js';
import { searchLines } from '../../advice/hint-trail.js';
import { searchChance } from '../../coach/chance.js';
import { endsTurn, searchReplay } from '../../coach/turns.js';
import { isAsGood, type Mistake, searchWorthOf, type TurnVerdict } from '../../coach/verdict.js';
import type { Step } from '../../engine/game.js';
import { sightOf } from '../../engine/table.js';
import type { Goal } from './goal.js';

const WORDS = { unfinished: 'findBetter', reached: 'foundBetter', missed: 'notBetter' } as const;

/** To play a turn again, and as well as the better line. It is judged when new cards would show, or no move is left. */
export const betterLineGoal = (start: Step, turn: TurnVerdict & { mistake: Mistake }): Goal => ({
  start,
  solution: hintLineOf(sightOf(start.table), turn.mistake.better),
  judge: ({ moves }) => (moves.length ? 'judging' : 'unfinished'),
  *searchVerdict({ moves }) {
    const replay = yield* searchReplay(start.table, moves);
    const isOver = replay.some(endsTurn) || (yield* searchChance(sightOf(replay.at(-1)!.table))) % 1 === 0;
    if (!isOver) return 'unfinished';
    return isAsGood((yield* searchWorthOf(start.table, moves)).chance, turn) ? 'reached' : 'missed';
  },
  *searchHint({ step }) {
    return (yield* searchLines(step.table))[0];
  },
  describe: (verdict) => [[WORDS[verdict]]],
});
