import { formatDate } from '../engine/dates.js';
import { viewOf } from '../engine/table.js';
import { isRunning, timeOn } from './clock.js';
import type { GameInPlay } from './game-in-play.js';

/** A frozen snapshot of what the player sees. */
export interface GameState {
  readonly suits: 1 | 2 | 4;
  readonly deal: number;
  /** The daily's date, as "2027-01-14". */
  readonly date: string | null;
  /** Face-up cards as "TS" or "AH", top card last. */
  readonly columns: { hidden: number; cards: string[] }[];
  readonly dealsLeft: number;
  readonly runs: number;
  readonly score: number;
  readonly moveCount: number;
  /** Milliseconds played. */
  readonly time: number;
  readonly undos: number;
  readonly hints: number;
  /** The solver has helped. */
  readonly assisted: boolean;
  readonly status: 'playing' | 'stuck' | 'won';
}

/** A running clock makes a new state only this often, so that pages can go on comparing states by identity. */
const TIME_STEP_MS = 1000;

function deepFreeze<Value>(value: Value): Value {
  if (value && typeof value === 'object') Object.values(Object.freeze(value) as object).forEach(deepFreeze);
  return value;
}

/** The state of a game. It is `before` itself, which must be of the same position, if that still holds. */
export function stateOf(
  { game, play, clock }: GameInPlay,
  status: GameState['status'],
  before?: GameState,
): GameState {
  const time = timeOn(clock);
  const facts = {
    date: play.day ? formatDate(play.day) : null,
    undos: play.undos || Number(play.usedUndo),
    hints: play.hints,
    assisted: play.assisted,
    status,
  };
  const holds = ([name, fact]: [string, unknown]): boolean => before![name as keyof GameState] === fact;
  const isTimely = before && time - before.time < (isRunning(clock) ? TIME_STEP_MS : 1);
  if (isTimely && Object.entries(facts).every(holds)) return before;
  const { suits, deal, now } = game;
  return deepFreeze({
    suits,
    deal,
    ...viewOf(now.table),
    score: now.score,
    moveCount: now.moveCount,
    time,
    ...facts,
  });
}
