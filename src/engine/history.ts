import { advance, type Game, type Step } from './game.js';
import { type CardMove, cardMove, type Move, type Outcome } from './moves.js';

/** Plays legal moves as one, which one Undo takes back. */
export function advanceInOneGo(game: Game, moves: readonly Move[]): Game {
  const next = moves.reduce((game, move) => advance(game, move) as Game, game);
  if (moves.length < 2) return next;
  return { ...next, stackMoves: [...next.stackMoves, [game.now.moveCount, next.now.moveCount]] };
}

/** Where one Undo leads. */
export const countBefore = ({ stackMoves, now }: Pick<Game, 'stackMoves' | 'now'>): number =>
  stackMoves.find(([, end]) => end === now.moveCount)?.[0] ?? now.moveCount - 1;

/** Where one Redo leads. */
export const countAfter = ({ stackMoves, now }: Game): number =>
  stackMoves.find(([start]) => start === now.moveCount)?.[1] ?? now.moveCount + 1;

/** What a move did, or a stack move as if its stack had moved at once. Other lines have no such account. */
export function outcomeBetween(start: Step, end: Step): Outcome | undefined {
  if (end.before === start) return end.outcome;
  const outcomes: Outcome[] = [];
  for (let step = end; step !== start; step = step.before!) outcomes.unshift(step.outcome!);
  if (outcomes.some(({ move, finished }) => move.type === 'deal' || finished.length)) return undefined;
  const { from } = outcomes[0]!.move as CardMove;
  const { to } = outcomes.at(-1)!.move as CardMove;
  const moved = end.table.columns[to]!.cards.slice(start.table.columns[to]!.cards.length);
  if (!moved.length) return undefined;
  const turned = outcomes.flatMap(({ turned }) => turned);
  return { move: cardMove(from, to, moved.length), moved, turned, finished: [] };
}
