import type { Game } from '../engine/game.js';
import { formatMove } from '../engine/game-text.js';
import type { Move } from '../engine/moves.js';
import { endingOf, movesOf, newPlay, type Play } from '../storage/play.js';
import { type Clock, clockAt, timeOn } from './clock.js';

/** Nobody makes this many of the solver's moves by chance. */
const TELLING_MOVES = 10;

export const openingOf = (moves: readonly Move[]): string =>
  moves.slice(0, TELLING_MOVES).map(formatMove).join('');

/** A game with its record and its clock. */
export interface GameInPlay {
  readonly game: Game;
  readonly record: Play;
  readonly clock: Clock;
}

/** The clock runs from the first move to the first win. */
export const inPlay = (game: Game, record: Play, { isResting }: { isResting: boolean }): GameInPlay => ({
  game,
  record,
  clock: clockAt(record.time, { running: !isResting && record.begun && !record.win }),
});

export const timed = ({ record, clock }: GameInPlay): Play => ({ ...record, time: timeOn(clock) });

/** The record of a game once it has gone on to `game`, by a move, an undo or a jump. */
export function recordAfter(before: GameInPlay, game: Game): Play {
  const record = timed(before);
  const { moveCount } = game.now;
  const isUndo = moveCount < record.moveCount;
  const isGiven = moveCount === TELLING_MOVES && openingOf(game.moves) === record.givenLine;
  return withWin({
    ...record,
    ...movesOf(game),
    playedAt: Date.now(),
    begun: true,
    usedUndo: record.usedUndo || isUndo,
    undos: record.undos + Number(isUndo),
    assisted: record.assisted || (isGiven && !record.win),
  });
}

const withWin = (play: Play): Play => (play.isCleared && !play.win ? { ...play, win: endingOf(play) } : play);

/** A game that comes from a text. */
export const importedPlay = (game: Game, storageKey: string): Play =>
  withWin(
    newPlay({
      ...movesOf(game),
      storageKey,
      playedAt: Date.now(),
      imported: true,
      begun: game.moves.length > 0,
    }),
  );
