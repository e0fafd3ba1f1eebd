import type { Level } from '../engine/cards.js';
import { LAST_DAY } from '../engine/dates.js';
import { goTo } from '../engine/game.js';
import { parseGame } from '../engine/game-text.js';
import { BARE_RESULT, type Dailies } from './dailies.js';
import { type Fields, isFields, readLike } from './format.js';
import { type GameRecord, idOfDeal, movesOf, newRecord } from './game-record.js';
import { forEachLevel } from './totals.js';

/* Reads what format 1 wrote, in the terms of today's. */

const GAME = {
  id: '',
  game: '',
  time: 0,
  day: 0,
  begun: false,
  won: false,
  usedUndo: false,
  assisted: false,
  imported: false,
};
/** Far longer than any real streak. */
const LONGEST_STREAK = 36_500;

export function upgradeGame(value: unknown, storageKey: string): GameRecord | undefined {
  const fields = readLike(GAME, value);
  if (!fields?.id || fields.day > LAST_DAY) return undefined;
  const game = parseGame(fields.game);
  if ('problem' in game) return undefined;
  const { id, time, day, begun, won, usedUndo, assisted, imported } = fields;
  // A win that was undone is at the end of the moves that wait for redo, if it is anywhere.
  const { score, moveCount } = (goTo(game, game.moves.length) ?? game).now;
  const win = won ? { win: { score, moveCount, time, usedUndo } } : {};
  return newRecord({
    id,
    storageKey,
    time,
    day,
    begun,
    usedUndo,
    assisted,
    imported,
    ...movesOf(game),
    ...win,
  });
}

/** Format 1 kept each level's last daily win, and the length of the streak that ended there. */
export const dailiesOf = (statistics: unknown): Record<Level, Dailies> =>
  forEachLevel((suits) => {
    const level = isFields(statistics) ? statistics[suits] : undefined;
    const { dailyDay = 0, dailyStreak = 0 } = readLike({ dailyDay: 0, dailyStreak: 0 }, level) ?? {};
    const length = dailyDay > LAST_DAY ? 0 : Math.min(dailyStreak, dailyDay, LONGEST_STREAK);
    return Object.fromEntries(Array.from({ length }, (_, back) => [dailyDay - back, BARE_RESULT]));
  });

/** The fields of a backup in format 2, still to be checked. Format 1 did not say where its game was kept. */
export function upgradeBackup({ game, statistics, settings }: Fields, storageKey: string): Fields {
  const record = upgradeGame(game, storageKey);
  const games = [record?.day ? { ...record, id: idOfDeal(record.suits, record.deal) } : record];
  return { games, statistics, dailies: dailiesOf(statistics), settings };
}
