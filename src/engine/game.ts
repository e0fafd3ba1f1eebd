import type { Level } from './cards.js';
import { dealTable } from './deals.js';
import { type CardMove, type Move, type Outcome, play, type Refusal } from './moves.js';
import type { Table } from './table.js';

export const OPENING_SCORE = 500;
const RUN_BONUS = 100;

/** A game after some number of moves, linked back to its opening. */
export interface Step {
  readonly table: Table;
  readonly score: number;
  readonly moveCount: number;
  /** How this step came from the one before; the opening has neither. */
  readonly outcome?: Outcome;
  readonly before?: Step;
}

/** Moves past `now.moveCount` have been undone, and wait for redo. */
export interface Game {
  readonly suits: Level;
  /** 0 for a game that starts from a table text. */
  readonly deal: number;
  readonly opening: Table;
  readonly moves: readonly Move[];
  readonly now: Step;
  /** The stretches of its moves that each carried a mixed stack in one go, and are undone in one. */
  readonly stackMoves: readonly Span[];
}

/** The move counts before and after some moves. */
export type Span = readonly [start: number, end: number];

export const startGame = (suits: Level, deal: number, table = dealTable(suits, deal)): Game => ({
  suits,
  deal,
  opening: table,
  moves: [],
  stackMoves: [],
  now: { table, score: OPENING_SCORE, moveCount: 0 },
});

export const gameFrom = (table: Table): Game => startGame(table.suits, 0, table);

/** A move or a deal costs 1, stopping at 0. Then each run that it finished adds 100. */
export function stepAfter(before: Step, move: Move): Step | Refusal {
  const played = play(before.table, move);
  if (!played.ok) return played.reason;
  const score = Math.max(0, before.score - 1) + RUN_BONUS * played.finished.length;
  return { table: played.table, score, moveCount: before.moveCount + 1, outcome: played, before };
}

/** Plays a move, which gives up any that were undone. */
export function advance(game: Game, move: Move): Game | Refusal {
  const now = stepAfter(game.now, move);
  if (typeof now === 'string') return now;
  const { moveCount } = game.now;
  const stackMoves = game.stackMoves.filter(([, end]) => end <= moveCount);
  return { ...game, now, moves: game.moves.slice(0, moveCount).concat(move), stackMoves };
}

/** Undoes or redoes until `moveCount` moves stand. */
export function goTo(game: Game, moveCount: number): Game | undefined {
  if (moveCount < 0 || moveCount > game.moves.length || moveCount === game.now.moveCount) return undefined;
  let { now } = game;
  while (now.moveCount > moveCount) now = now.before!;
  while (now.moveCount < moveCount) now = stepAfter(now, game.moves[now.moveCount]!) as Step;
  return { ...game, now };
}

/** Every step from the opening to this one. */
export function stepsTo(last: Step): Step[] {
  const steps: Step[] = [];
  for (let step: Step | undefined = last; step; step = step.before) steps.push(step);
  return steps.reverse();
}

/** A move that is only imagined, so a card that it would turn stays face down. */
export function imagine(before: Step, move: CardMove): Step | Refusal {
  const step = stepAfter(before, move);
  if (typeof step === 'string') return step;
  const columns = [...step.table.columns];
  for (const { column, card } of step.outcome!.turned)
    columns[column] = { hidden: [...columns[column]!.hidden, card], cards: [] };
  return { ...step, table: { ...step.table, columns }, outcome: { ...step.outcome!, turned: [] } };
}
