import { addDailies } from './dailies.js';
import { isSame } from './format.js';
import { cameFrom, joinCopies, leftOver } from './game-copies.js';
import {
  gameKey,
  type GameRecord,
  GAMES,
  isByNumber,
  isFinished,
  latestFirst,
  standingOf,
} from './game-record.js';
import { nextEnding } from './ledger.js';
import type { Records } from './records.js';
import { addResults, resultFor, resultOf } from './results.js';

/** How many finished games keep their moves, under each storage key. A daily or a link's game always does. */
export const MOST_FINISHED = 200;

export function dropOldestGames(records: Records): void {
  const kept = new Map<string, number>();
  const finished = [...records.all(GAMES).values()].filter((game) => isFinished(game) && !isByNumber(game));
  for (const game of finished.sort(latestFirst)) {
    const count = (kept.get(game.storageKey) ?? 0) + 1;
    kept.set(game.storageKey, count);
    if (count > MOST_FINISHED) records.set(gameKey(game), undefined);
  }
}

/**
 * Joins a copy of a game to the stored one, and gives what is now stored. Play that loses out is kept apart
 * if there is much of it, but what the player has taken back is kept only if asked.
 */
export function addCopy(records: Records, copy: GameRecord, { keepsTakenBack = false } = {}): GameRecord {
  const stored = records.get(gameKey(copy));
  const joined = stored ? joinCopies(stored, copy) : copy;
  if (!isSame(stored, joined)) records.set(gameKey(joined), joined);
  for (const [one, other] of stored ? [[stored, copy] as const, [copy, stored] as const] : []) {
    const rest = (keepsTakenBack || !cameFrom(other, one)) && leftOver(one, joined);
    if (rest) addCopy(records, rest);
  }
  return joined;
}

/** Stores play together with all that follows from it, so a result is there exactly when its game is saved. */
export function saveGame(records: Records, copy: GameRecord, time = copy.playedAt): void {
  const before = records.get(gameKey(copy));
  const record = addCopy(records, copy);
  const { assisted, day, grade, suits, win } = record;
  if (win && day && !(before?.win && before.day)) addDailies(records, suits, { [day]: { ...win, assisted } });

  if (standingOf(record) !== (before ? standingOf(before) : 'unplayed')) {
    const result = resultOf(record, isFinished(record) ? nextEnding(records, time) : time);
    if (result) addResults(records, [result]);
    if (isFinished(record)) dropOldestGames(records);
  } else if (grade !== (before ?? record).grade) {
    const result = resultFor(records, record.id);
    if (result) addResults(records, [{ ...result, grade }]);
  }
}
