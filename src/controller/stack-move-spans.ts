import type { Step } from '../engine/game.js';
import { type CardMove, cardMove, type Outcome } from '../engine/moves.js';
import type { GameRecord } from '../storage/game-record.js';

/** The move counts before and after a shuffle. */
type Span = [start: number, end: number];

const spansIn = ({ shuffles }: GameRecord): Span[] =>
  [...shuffles.matchAll(/(\d+)-(\d+)/g)].map(([, start, end]) => [Number(start), Number(end)]);

/** Where one Undo leads. */
export const countBefore = (record: GameRecord): number =>
  spansIn(record).find(([start, end]) => start < end && end === record.moveCount)?.[0] ??
  record.moveCount - 1;

/** Where one Redo leads. */
export const countAfter = (record: GameRecord): number =>
  spansIn(record).find(([start, end]) => start < end && start === record.moveCount)?.[1] ??
  record.moveCount + 1;

/** A record's `shuffles` once `length` more moves have been made in one go, in place of any that were undone. */
export function shufflesAfter(record: GameRecord, length: number): string {
  const { moveCount } = record;
  const spans = spansIn(record).filter(([, end]) => end <= moveCount);
  if (length > 1) spans.push([moveCount, moveCount + length]);
  return spans.map((span) => span.join('-')).join(' ');
}

/** What a move did, or a shuffle as if its stack had moved at once. Other lines have no such account. */
export function outcomeBetween(start: Step, end: Step): Outcome | undefined {
  if (end.before === start) return end.outcome;
  const outcomes: Outcome[] = [];
  for (let step = end; step !== start; step = step.before!) outcomes.unshift(step.outcome!);
  if (outcomes.some(({ move, finished }) => move.type === 'deal' || finished.length)) return undefined;
  const { from } = outcomes[0]!.move as CardMove;
  const { to } = outcomes.at(-1)!.move as CardMove;
  const moved = end.table.columns[to]!.cards.slice(start.table.columns[to]!.cards.length);
  if (!moved.length) return undefined;
  return {
    move: cardMove(from, to, moved.length),
    moved,
    turned: outcomes.flatMap(({ turned }) => turned),
    finished: [],
  };
}
