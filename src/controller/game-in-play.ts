import type { Game } from '../engine/game.js';
import { formatMove } from '../engine/game-text.js';
import type { Move } from '../engine/moves.js';
import { endingOf, moveFieldsOf, newPlay, type Play } from '../storage/play.js';
import { type Clock, clockAt, timeOn } from './clock.js';

/** Nobody makes this many of the solver's moves by chance. */
const TELLING_MOVES = 10;

export const openingOf = (moves: readonly Move[]): string =>
  moves.slice(0, TELLING_MOVES).map(formatMove).join('');

/** A game with its record and its clock. */
export interface GameInPlay {
  readonly game: Game;
  readonly play: Play;
  readonly clock: Clock;
}

/** The clock runs from the first move to the first win. */
export const inPlay = (game: Game, play: Play, { isResting }: { isResting: boolean }): GameInPlay => ({
  game,
  play,
  clock: clockAt(play.time, { running: !isResting && play.begun && !play.win }),
});

export const timed = ({ play, clock }: GameInPlay): Play => ({ ...play, time: timeOn(clock) });

/** The record of a game once it has gone on to `game`, by a move, an undo or a jump. */
export function playAfter(before: GameInPlay, game: Game): Play {
  const play = timed(before);
  const { moveCount } = game.now;
  const isUndo = moveCount < play.moveCount;
  const isGiven = moveCount === TELLING_MOVES && openingOf(game.moves) === play.givenLine;
  return withWin({
    ...play,
    ...moveFieldsOf(game),
    playedAt: Date.now(),
    begun: true,
    usedUndo: play.usedUndo || isUndo,
    undos: play.undos + Number(isUndo),
    assisted: play.assisted || (isGiven && !play.win),
  });
}

const withWin = (play: Play): Play => (play.isCleared && !play.win ? { ...play, win: endingOf(play) } : play);

/** A game that comes from a text. */
export const importedPlay = (game: Game, storageKey: string): Play =>
  withWin(
    newPlay({
      ...moveFieldsOf(game),
      storageKey,
      playedAt: Date.now(),
      imported: true,
      begun: game.moves.length > 0,
    }),
  );
