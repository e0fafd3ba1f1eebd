import { standStill } from '../advice/look-ahead.js';
import type { Hint } from '../advice/reasons.js';
import { weightsFor } from '../advice/weights.js';
import type { Move } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { isWon, sightOf, type Table } from '../engine/table.js';
import { endsTurn, searchBlindChance, searchPassages } from './turns.js';

export type Judgement = 'reached' | 'missed' | 'unfinished';

/** To find a line that is as good as `better`, which won `drop` more often than the one that was played. */
export interface BetterLine {
  readonly better: Hint;
  readonly drop: number;
}

/** How far a line's chance may fall short of the better line's, and still be as good. */
export const leewayFor = (drop: number): number => Math.max(0.02, drop / 5);

const costOf = (table: Table): number => standStill(sightOf(table), weightsFor(table.suits)).cost;

/**
 * Judges a player's own search for the better line, from the table where a mistake began. It is judged when new
 * cards would show, without seeing them, or sooner if it is stuck or has gained as much as the better line does.
 */
export function* judgeAttempt(
  table: Table,
  tried: readonly Move[],
  { better, drop }: BetterLine,
): Search<Judgement> {
  const passages = yield* searchPassages(table, tried);
  const end = passages.find(endsTurn) ?? passages.at(-1);
  if (!end) return 'unfinished';
  const goal = (yield* searchPassages(table, better.moves)).at(-1)!;
  const chance = yield* searchBlindChance(end);
  const isAsGood = chance >= (yield* searchBlindChance(goal)) - leewayFor(drop);
  if (endsTurn(end)) return isAsGood ? 'reached' : 'missed';
  if (!chance) return 'missed';
  const hasArrived = isWon(end.table) || (!endsTurn(goal) && costOf(end.table) <= costOf(goal.table));
  return isAsGood && hasArrived ? 'reached' : 'unfinished';
}
