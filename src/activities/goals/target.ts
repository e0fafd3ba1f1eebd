import { factsOf, meets, type Target } from '../../advice/facts.js';
import { moveByMove } from '../../advice/hint-line.js';
import type { Fault } from '../../coach/faults.js';
import { searchTarget } from '../../coach/goal-search.js';
import { targetOf } from '../../coach/par.js';
import type { Step } from '../../engine/game.js';
import type { Move } from '../../engine/moves.js';
import { sightOf } from '../../engine/table.js';
import type { Phrase } from '../../messages/phrase.js';
import type { Goal } from './goal.js';

/** What to keep from each fault. */
export const RULES = {
  'missed-run': 'ruleRun',
  'dealt-early': 'ruleDeal',
  'spent-space': 'ruleSpace',
  'missed-join': 'ruleJoin',
} as const;

function aimsOf(target: Target, { table }: Step): Phrase[] {
  const start = factsOf(sightOf(table));
  const more = (name: keyof Target): number => (target[name] ?? start[name]) - start[name];
  const { empty: count = 0 } = target;
  const aims: (Phrase | false)[] = [
    more('runs') > 0 && ['aimRun', { count: more('runs') }],
    more('turned') > 0 && ['aimTurn', { count: more('turned') }],
    more('joins') > 0 && ['aimJoin', { count: more('joins') }],
    more('empty') > 0 ? ['aimEmpty', { count: more('empty') }] : count > 0 && ['aimKeep', { count }],
  ];
  return aims.filter((aim) => aim !== false);
}

/** To gain all that `line` does, such as one more card turned with an empty column kept. Any way will do, and `line` is par. */
export function targetGoal(start: Step, line: readonly Move[], fault: Fault): Goal {
  const target = targetOf(start.table, line);
  return {
    start,
    solution: moveByMove(line, 'tidies'),
    refuse: (moves) => moves.at(-1)!.type === 'deal' && 'no-deal',
    judge: ({ step }) => (meets(factsOf(sightOf(step.table)), target) ? 'reached' : 'unfinished'),
    *searchVerdict({ step }) {
      return (yield* searchTarget(sightOf(step.table), target)) === 'none' ? 'missed' : 'unfinished';
    },
    *searchHint({ step }) {
      const found = yield* searchTarget(sightOf(step.table), target);
      return typeof found === 'string' ? undefined : moveByMove(found, 'tidies');
    },
    describe(verdict, { moves }) {
      if (verdict === 'unfinished')
        return [['yourGoal', { goal: aimsOf(target, start), count: line.length }]];
      if (verdict === 'missed') return [['outOfReach']];
      return [['goalReached', { count: moves.length, par: line.length }], [RULES[fault]]];
    },
  };
}
