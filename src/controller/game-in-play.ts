import type { Game } from '../engine/game.js';
import { formatMove } from '../engine/game-text.js';
import type { Move } from '../engine/moves.js';
import { isWon } from '../engine/table.js';
import { type GameRecord, movesOf } from '../storage/game-record.js';
import { type Clock, clockAt, timeOn } from './clock.js';

/** Nobody makes this many of the solver's moves by chance. */
const TELLING_MOVES = 10;

export const openingOf = (moves: readonly Move[]): string =>
  moves.slice(0, TELLING_MOVES).map(formatMove).join('');

/** A game with its record and its clock. */
export interface GameInPlay {
  readonly game: Game;
  readonly record: GameRecord;
  readonly clock: Clock;
}

/** The clock runs from the first move to the first win. */
export const inPlay = (
  game: Game,
  record: GameRecord,
  { isResting }: { isResting: boolean },
): GameInPlay => ({
  game,
  record,
  clock: clockAt(record.time, { running: !isResting && record.begun && !record.win }),
});

export const timed = ({ record, clock }: GameInPlay): GameRecord => ({ ...record, time: timeOn(clock) });

/** The record of a game once it has gone on to `game`, by a move, an undo or a jump. */
export function recordAfter(before: GameInPlay, game: Game): GameRecord {
  const record = timed(before);
  const { score, moveCount, table } = game.now;
  const isUndo = moveCount < record.moveCount;
  const usedUndo = record.usedUndo || isUndo;
  const undos = record.undos + Number(isUndo);
  const win = record.win ?? (isWon(table) ? { score, moveCount, time: record.time, usedUndo } : undefined);
  const isGiven = moveCount === TELLING_MOVES && openingOf(game.moves) === record.givenLine;
  const assisted = record.assisted || (isGiven && !record.win);
  return { ...record, ...movesOf(game), playedAt: Date.now(), begun: true, usedUndo, undos, assisted, win };
}

/** The facts of a game that comes from a text. */
export function importedFacts(game: Game): Partial<GameRecord> {
  const { score, moveCount, table } = game.now;
  const win = isWon(table) ? { score, moveCount, time: 0, usedUndo: false } : undefined;
  return { ...movesOf(game), playedAt: Date.now(), imported: true, begun: game.moves.length > 0, win };
}
