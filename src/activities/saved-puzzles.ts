import { type Fault, FAULTS, withoutDeal } from '../coach/faults.js';
import { searchTarget } from '../coach/goal-search.js';
import { searchTurnPuzzle, targetOf, type TurnPuzzle } from '../coach/par.js';
import type { Mistake } from '../coach/verdict.js';
import { DAY_MS } from '../engine/dates.js';
import { type Game, goTo } from '../engine/game.js';
import { formatGame, parseGame } from '../engine/game-text.js';
import type { CardMove } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { sightOf } from '../engine/table.js';
import { dateOf, gameIdOf, type Play } from '../storage/play.js';
import type { SavedPuzzle } from '../storage/practice.js';

/* A player's mistakes, on their way into storage and back out as puzzles. */

const RETURNS_AFTER_MS = 3 * DAY_MS;

/** Leaves out the mistakes that make no puzzle. A line that was missed on several turns makes only one. */
export function* searchOwnPuzzles(
  game: Game,
  play: Play,
  mistakes: readonly Mistake[],
): Search<SavedPuzzle[]> {
  const byFirstCard = new Map<number, SavedPuzzle>();
  for (const { from: at, to, better } of mistakes) {
    const { now } = goTo(game, at)!;
    const puzzle = yield* searchTurnPuzzle(
      { table: now.table, moves: game.moves.slice(at, to) },
      better.moves,
    );
    if (!puzzle) continue;
    const { from, count } = puzzle.line[0] as CardMove;
    byFirstCard.set(now.table.columns[from]!.cards.at(-count)!.id, {
      game: gameIdOf(play),
      playedAt: dateOf(play),
      at,
      text: formatGame({ ...game, now, moves: [...game.moves.slice(0, at), ...puzzle.line] }),
      fault: puzzle.fault,
      triedAt: 0,
      isLearnt: false,
    });
  }
  return [...byFirstCard.values()];
}

export const isDue = ({ isLearnt, triedAt }: SavedPuzzle): boolean =>
  !isLearnt && Date.now() - triedAt >= RETURNS_AFTER_MS;

/** Format 3 kept lines that were not the shortest, so par is found again. Gives nothing for one that is damaged. */
export function* searchSavedPuzzle({ text, fault }: SavedPuzzle): Search<TurnPuzzle | undefined> {
  const game = parseGame(text);
  if ('problem' in game || !FAULTS.includes(fault as Fault)) return undefined;
  const { table, moveCount } = game.now;
  const saved = game.moves.slice(moveCount);
  if (withoutDeal(saved).length < saved.length) return undefined;
  const line = yield* searchTarget(sightOf(table), targetOf(table, saved));
  return typeof line !== 'string' && line[0] ? { table, line, fault: fault as Fault } : undefined;
}
