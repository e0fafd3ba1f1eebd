import { LEVELS } from '../../engine/cards.js';
import { LAST_DAY } from '../../engine/dates.js';
import { goTo } from '../../engine/game.js';
import { parseGame } from '../../engine/game-text.js';
import { type Fields, isFields, readLike } from '../format.js';
import { highestFirst } from '../lists.js';
import { idOfDeal } from '../play.js';
import { type OldGame, readOldDailies, readOldGame } from './old-record.js';
import type { OldPlace } from './places.js';

/* Puts what format 1 wrote in the terms of format 2. */

/** Far longer than any real streak. */
const LONGEST_STREAK = 36_500;

export function readFormat1Game(value: unknown, storageKey: string, isByNumber = false): OldGame | undefined {
  const fields = readLike({ game: '', won: false, time: 0, usedUndo: false }, value);
  const game = fields && parseGame(fields.game);
  if (!game || 'problem' in game) return undefined;
  // A win that was undone is at the end of the moves that wait for redo, if it is anywhere.
  const { score, moveCount } = (goTo(game, game.moves.length) ?? game).now;
  const win = fields.won ? { score, moveCount, time: fields.time, usedUndo: fields.usedUndo } : undefined;
  const old = readOldGame({ ...(value as Fields), storageKey, text: fields.game, win });
  return old && (old.day || (isByNumber && !old.imported))
    ? { ...old, id: idOfDeal(old.suits, old.deal) }
    : old;
}

/** Format 1 kept each level's last daily win, and the length of the streak that ended there. */
export const format1Dailies = (statistics: unknown): OldGame[] =>
  LEVELS.flatMap((suits) => {
    const level = isFields(statistics) ? statistics[suits] : undefined;
    const { dailyDay = 0, dailyStreak = 0 } = readLike({ dailyDay: 0, dailyStreak: 0 }, level) ?? {};
    const length = dailyDay > LAST_DAY ? 0 : Math.min(dailyStreak, dailyDay, LONGEST_STREAK);
    return readOldDailies(
      suits,
      Object.fromEntries(Array.from({ length }, (_, back) => [dailyDay - back, {}])),
    )!;
  });

/** Format 1 kept a slot for each place, and for each day of a daily's place. A slot has its table's game first. */
export function readSlots(records: ReadonlyMap<string, Fields>): {
  games: (OldGame | undefined)[];
  places: OldPlace[];
} {
  const slots = [...records].flatMap(([key, { games }]) => {
    const [, kind, suits, deal = '', storageKey = ''] = /^(game|link):(\d):([^:]*):(.*)$/s.exec(key) ?? [];
    const day = Number(/^daily-(\d+)$/.exec(deal)?.[1] ?? 0);
    const read = (game: unknown) => readFormat1Game(game, storageKey, kind === 'link' && !!deal);
    const name = `${kind}:${suits}:${day ? 'daily' : deal}:${storageKey}`;
    return kind ? { name, day, games: Array.isArray(games) ? games.map(read) : [undefined] } : [];
  });
  // Of two copies of one daily, the further keeps the daily's id. The other was a game of its own, and stays one.
  const taken = new Set<string>();
  const renamed = new Map<OldGame | undefined, OldGame>();
  const all = slots.flatMap(({ games }) => games).filter((game) => !!game);
  for (const game of all.sort(highestFirst(({ win, moveCount, begun }) => [!!win, moveCount, begun]))) {
    const isTwin = taken.has(`${game.id} ${game.storageKey}`) && game.begun;
    renamed.set(game, isTwin ? { ...game, id: `${game.id}-${renamed.size}` } : game);
    taken.add(`${game.id} ${game.storageKey}`);
  }
  return {
    games: slots.flatMap(({ games }) => games.map((game) => renamed.get(game))),
    places: slots
      .sort((a, b) => b.day - a.day)
      .flatMap(({ name, day, games }) => (games[0] ? { name, day, game: renamed.get(games[0])!.id } : [])),
  };
}
