import { factsOf, meets, type Target } from '../../advice/facts.js';
import { moveByMove } from '../../advice/hint-line.js';
import { searchTargets } from '../../coach/goal-search.js';
import { lineTo } from '../../coach/puzzles.js';
import type { Step } from '../../engine/game.js';
import type { Move } from '../../engine/moves.js';
import { sightOf } from '../../engine/table.js';
import type { Phrase } from '../../messages/phrase.js';
import type { Goal } from './goal.js';

function aimsOf(target: Target, { table }: Step): Phrase[] {
  const start = factsOf(sightOf(table));
  const more = (name: keyof Target): number => (target[name] ?? start[name]) - start[name];
  const { empty = 0 } = target;
  const aims: (Phrase | false)[] = [
    more('runs') > 0 && ['aimRun'],
    more('turned') > 0 && !more('runs') && ['aimTurn'],
    more('joins') > 0 && ['aimJoin', { count: more('joins') }],
    more('empty') > 0 ? ['aimEmpty', { count: more('empty') }] : empty > 0 && ['aimKeep', { count: empty }],
  ];
  return aims.filter((aim) => aim !== false);
}

/** To reach some counts, such as one more card turned and an empty column kept. Any line will do, and `line` sets the par. */
export function targetGoal(start: Step, target: Target, line: readonly Move[]): Goal {
  const moves = lineTo(target, start.table, line) ?? line;
  return {
    start,
    solution: moveByMove(moves, 'tidies'),
    judge: ({ step }) => (meets(factsOf(sightOf(step.table)), target) ? 'reached' : 'unfinished'),
    // A target is missed only when every line has been tried.
    *searchVerdict({ step }) {
      const { depth, lines } = yield* searchTargets(sightOf(step.table), [target]);
      return !lines[0] && depth === Infinity ? 'missed' : 'unfinished';
    },
    *searchHint(step) {
      const [found] = (yield* searchTargets(sightOf(step.table), [target])).lines;
      return found && moveByMove(found, 'tidies');
    },
    describe(verdict, attempt) {
      if (verdict === 'unfinished') return ['yourGoal', { goal: aimsOf(target, start), count: moves.length }];
      return verdict === 'missed'
        ? ['outOfReach']
        : ['goalReached', { count: attempt.moves.length, par: moves.length }];
    },
  };
}
