import { withoutDeal, type Fault, FAULTS } from '../coach/faults.js';
import { type Mistake, targetOf } from '../coach/slips.js';
import { DAY_MS } from '../engine/dates.js';
import { type Game, goTo } from '../engine/game.js';
import { formatGame, parseGame } from '../engine/game-text.js';
import { dateOf, gameIdOf, type Play } from '../storage/play.js';
import type { SavedPuzzle } from '../storage/practice.js';
import type { Goal } from './goals/goal.js';
import { targetGoal } from './goals/target.js';

/* The chances that a player has missed, on their way into storage and back out as puzzles. */

const LONGEST_LINE = 12;
const RETURNS_AFTER_MS = 3 * DAY_MS;

/** Leaves out the mistakes that have no name, or that make no puzzle. */
export const puzzlesOf = (game: Game, play: Play, mistakes: readonly Mistake[]): SavedPuzzle[] =>
  mistakes.flatMap((mistake) => {
    const { from, better, fault } = mistake;
    const { now } = goTo(game, from) ?? game;
    const line = withoutDeal(better.moves);
    if (!targetOf(now.table, mistake) || line.length > LONGEST_LINE) return [];
    const text = formatGame({ ...game, now, moves: [...game.moves.slice(0, from), ...line] });
    return {
      game: gameIdOf(play),
      playedAt: dateOf(play),
      at: from,
      text,
      fault: fault!,
      triedAt: 0,
      isLearnt: false,
    };
  });

export const isDue = ({ isLearnt, triedAt }: SavedPuzzle): boolean =>
  !isLearnt && Date.now() - triedAt >= RETURNS_AFTER_MS;

/** Gives nothing if what was stored is damaged. */
export function goalOf({ text, fault }: SavedPuzzle): Goal | undefined {
  const game = parseGame(text);
  if ('problem' in game || !FAULTS.includes(fault as Fault)) return undefined;
  const moves = withoutDeal(game.moves.slice(game.now.moveCount));
  if (moves.length < game.moves.length - game.now.moveCount) return undefined;
  const target = targetOf(game.now.table, { better: { moves, reason: 'tidies' }, fault: fault as Fault });
  return target && targetGoal(game.now, target, moves);
}
