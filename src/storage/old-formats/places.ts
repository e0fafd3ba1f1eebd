import { storageKeyOf } from '../places.js';
import type { OldGame } from './old-record.js';

export interface OldPlace {
  readonly name: string;
  /** The ids of the game on its table, and of the one that New had just replaced. */
  readonly game: string;
  readonly replaced?: string;
  readonly day: number;
  readonly isChosen?: boolean;
}

/** Old formats told one game from another by its id and its storage key. */
export const keyOfGame = (id: string, placeName: string): string => `${id}:${storageKeyOf(placeName)}`;

/** Gives each game that was on a table the name of its place. */
export function withPlaces(games: readonly OldGame[], places: readonly OldPlace[]): OldGame[] {
  const names = new Map(places.map(({ name, game }) => [keyOfGame(game, name), name]));
  return games.map((game) => ({ ...game, place: names.get(`${game.id}:${game.storageKey}`) ?? '' }));
}
