import { type Card, fitsOn, KING, topRunLength } from '../engine/cards.js';
import { type CardMove, cardMove, type Move, sameMove } from '../engine/moves.js';
import type { Sight } from '../engine/table.js';
import type { HintReason } from './reasons.js';
import type { Why } from './why.js';

/** What a player thinks of as one step: a move, or a stack move that carries one stack. */
export interface LineStep {
  /** The moves by which the search got there, where they are not the ones taught. */
  readonly detour?: readonly Move[];
  readonly moves: readonly Move[];
  /** What the moves come to. Missing once a stack move is under way. */
  readonly whole?: Move;
  /** For a stack move: the stack, and the card that it ends on. */
  readonly carries?: { readonly cards: readonly Card[]; readonly onto: Card | undefined };
}

/** Where a line's gain will show: the card to turn, the column to empty, or the run to finish. */
export interface GainPlace {
  readonly column: number;
  /** The run's cards, or else the lowest face-up card of the column. */
  readonly cards: readonly Card[];
}

/** A line of play as it is taught. `wins` is the solver's. */
export interface HintLine {
  readonly reason: HintReason | 'wins';
  readonly steps: readonly LineStep[];
  readonly goal?: GainPlace | undefined;
  /** It holds only until the line has been begun. */
  readonly why?: Why | undefined;
}

type FaceUp = readonly (readonly Card[])[];

function after(columns: FaceUp, move: Move): FaceUp {
  if (move.type === 'deal') return columns;
  const next = [...columns];
  next[move.from] = columns[move.from]!.slice(0, -move.count);
  next[move.to] = [...columns[move.to]!, ...columns[move.from]!.slice(-move.count)];
  return next;
}

const isSame = (one: readonly Card[], other: readonly Card[]): boolean =>
  one.length === other.length && one.every((card, depth) => card === other[depth]);

/** The one move, legal or not, that would make `end` of `start`. */
function moveBetween(start: FaceUp, end: FaceUp): CardMove | undefined {
  const gains = start.map((cards, column) => end[column]!.length - cards.length);
  const count = Math.max(...gains);
  const move = cardMove(gains.indexOf(-count), gains.indexOf(count), count);
  if (!count || move.from < 0) return undefined;
  return after(start, move).every((cards, column) => isSame(cards, end[column]!)) ? move : undefined;
}

/** The search sometimes moves a run away and back for nothing. What one legal move does is taught as one. */
function withoutDetour(step: LineStep): LineStep {
  const { moves, whole, carries } = step;
  if (!carries) return step;
  const { cards, onto } = carries;
  const isOneMove = topRunLength(cards) === cards.length && (!onto || fitsOn(cards[0]!, onto));
  return isOneMove ? { moves: [whole!], whole, detour: moves } : step;
}

function stepsOf(moves: readonly Move[], positions: readonly FaceUp[]): LineStep[] {
  const steps: LineStep[] = [];
  for (let first = 0; first < moves.length;) {
    const start = positions[first]!;
    let step: LineStep = { moves: [moves[first]!], whole: moves[first]! };
    for (let end = first + 2; moves[end - 1]?.type === 'move'; end++) {
      const whole = moveBetween(start, positions[end]!);
      if (!whole) continue;
      const carries = { cards: start[whole.from]!.slice(-whole.count), onto: start[whole.to]!.at(-1) };
      step = { moves: moves.slice(first, end), whole, carries };
    }
    first += step.moves.length;
    steps.push(withoutDetour(step));
  }
  return steps;
}

function goalOf(reason: HintReason, last: Move, start: FaceUp, end: FaceUp): GainPlace | undefined {
  if (last.type === 'deal') return undefined;
  if (reason === 'finishes-run') return { column: last.to, cards: end[last.to]!.slice(-KING) };
  if (reason !== 'turns-card' && reason !== 'empties-column') return undefined;
  const column = end.findIndex((cards, index) =>
    reason === 'turns-card' ? index === last.from : !cards.length && start[index]!.length,
  );
  return column < 0 ? undefined : { column, cards: start[column]!.slice(0, 1) };
}

export function hintLineOf(
  sight: Sight,
  { moves, reason }: { moves: readonly Move[]; reason: HintReason },
): HintLine {
  const positions: FaceUp[] = [sight.columns.map(({ cards }) => cards)];
  for (const move of moves) positions.push(after(positions.at(-1)!, move));
  const goal = goalOf(reason, moves.at(-1)!, positions[0]!, positions.at(-1)!);
  return { reason, steps: stepsOf(moves, positions), goal };
}

export const moveByMove = (moves: readonly Move[], reason: HintLine['reason']): HintLine => ({
  reason,
  steps: moves.map((move) => ({ moves: [move], whole: move })),
});

/** The solver's line passes through cards that the player has not seen, so it is only ever taught move by move. */
export const winningLine = (moves: readonly Move[]): HintLine => moveByMove(moves, 'wins');

export const firstMoveOf = ({ steps }: HintLine): Move => steps[0]!.moves[0]!;

/** What is left of a line once the player has made this move or stack move, unless that strays from it. */
export function lineAfter(line: HintLine, move: Move): HintLine | undefined {
  const [{ moves, whole, carries }, ...later] = line.steps as [LineStep, ...LineStep[]];
  if (whole && sameMove(whole, move)) return { ...line, why: undefined, steps: later };
  if (!sameMove(moves[0]!, move)) return undefined;
  return {
    ...line,
    why: undefined,
    steps: moves[1] ? [{ moves: moves.slice(1), carries }, ...later] : later,
  };
}
