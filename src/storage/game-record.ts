import type { Game } from '../engine/game.js';
import { formatGame, parseGame } from '../engine/game-text.js';
import { type Fields, readLike } from './format.js';

const UNPLAYED = {
  id: '',
  /** Milliseconds on the clock. */
  time: 0,
  /** The date, in days since 1970, whose daily deal this is; otherwise 0. */
  day: 0,
  /** A move has been made, so the game has been counted as played. */
  begun: false,
  /** The first win has been counted. Undo does not take this back. */
  won: false,
  usedUndo: false,
  assisted: false,
  imported: false,
};

/** A game, with the facts about it that its moves do not tell. */
export type GameRecord = Readonly<typeof UNPLAYED & { game: Game }>;

export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');

export const newRecord = (game: Game, facts?: Partial<GameRecord>): GameRecord => ({
  ...UNPLAYED,
  id: randomId(),
  game,
  ...facts,
});

export const isUnderWay = (record: GameRecord): boolean => record.begun && !record.won;

export const writeRecord = (record: GameRecord): Fields => ({ ...record, game: formatGame(record.game) });

export function readRecord(value: unknown): GameRecord | undefined {
  const fields = readLike({ ...UNPLAYED, game: '' }, value);
  if (!fields) return undefined;
  const game = parseGame(fields.game);
  return 'problem' in game ? undefined : { ...fields, game };
}
