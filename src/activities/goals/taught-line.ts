import { moveByMove } from '../../advice/hint-line.js';
import type { Step } from '../../engine/game.js';
import { type Move, sameMove } from '../../engine/moves.js';
import type { MessageKey } from '../../messages/english.js';
import type { Goal } from './goal.js';

/** To play one of the lines that a lesson teaches. Any other move is refused. */
export function taughtLineGoal(start: Step, lines: readonly Move[][], [task, done]: MessageKey[]): Goal {
  const lineOf = (moves: readonly Move[]): Move[] | undefined =>
    lines.find((line) => moves.every((move, index) => line[index] && sameMove(move, line[index])));
  return {
    start,
    showsCards: true,
    solution: moveByMove(lines[0]!, 'tidies'),
    refuse: (moves) => !lineOf(moves) && 'not-taught',
    judge: ({ moves }) => (lineOf(moves)!.length > moves.length ? 'unfinished' : 'reached'),
    describe: (verdict) => [[verdict === 'reached' ? done! : task!]],
  };
}
