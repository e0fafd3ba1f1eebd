import type { Game } from '../engine/game.js';
import { viewOf } from '../engine/table.js';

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

export const stateOf = ({ suits, deal, now }: Game, status: GameState['status']): GameState =>
  deepFreeze({ suits, deal, ...viewOf(now.table), score: now.score, moveCount: now.moveCount, status });
