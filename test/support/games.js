import { formatGame } from '../../src/engine/game-text.ts';
import { advance, goTo, startGame } from '../../src/engine/game.ts';
import winningLines from '../fixtures/winning-lines.json';
import { movesOf } from './tables.js';

export { default as GAMES } from '../fixtures/games.json';

/** A whole won game at each level: `WINS[2].moves`. */
export const WINS = Object.fromEntries(
  winningLines.map(({ suits, number, score, moves }) => [
    suits,
    { suits, deal: number, score, moves: movesOf(moves) },
  ]),
);

/** The winning game of a level after `count` moves, or that many before its end if negative. */
export function gameAlong(suits, count) {
  const { deal, moves } = WINS[suits];
  return moves.slice(0, count).reduce(advance, startGame(suits, deal));
}

export const lineAlong = (suits, count) => formatGame(gameAlong(suits, count));

/** The same, with the rest of the win waiting for redo. */
export function lineWithRedo(suits, count) {
  const won = gameAlong(suits);
  return formatGame(goTo(won, count < 0 ? won.moves.length + count : count));
}
