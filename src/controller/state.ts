import { isStuck } from '../advice/stuck.js';
import type { Game } from '../engine/game.js';
import { isWon, sightOf, viewOf } from '../engine/table.js';

/** A frozen snapshot of what the player sees. */
export interface GameState {
  readonly suits: 1 | 2 | 4;
  readonly deal: number;
  /** Face-up cards as "TS" or "AH", top card last. */
  readonly columns: { hidden: number; cards: string[] }[];
  readonly dealsLeft: number;
  readonly runs: number;
  readonly score: number;
  readonly moveCount: number;
  readonly status: 'playing' | 'stuck' | 'won';
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object') Object.values(Object.freeze(value) as object).forEach(deepFreeze);
  return value;
}

export function stateOf({ suits, deal, now: { table, score, moveCount } }: Game): GameState {
  const status = isWon(table) ? 'won' : isStuck(sightOf(table)) ? 'stuck' : 'playing';
  return deepFreeze({ suits, deal, ...viewOf(table), score, moveCount, status });
}
