import { LEVELS } from '../engine/cards.js';
import { addDailies } from './dailies.js';
import { type Fields, isFields, PREFIX } from './format.js';
import { dailiesOf, upgradeGame } from './format-1.js';
import { gameKey, type GameRecord, idOfDeal, isUntouched } from './game-record.js';
import { bookmarkKey, newBookmark } from './places.js';
import type { Key, Records } from './records.js';
import { addChoices, readSettings } from './settings.js';
import { readStatistics, type Statistics } from './totals.js';

/* Format 1's records are copied once, and never changed. */

/** All of format 1's keys sort between these. */
export const FORMAT_1_KEYS = { from: 'game:', before: PREFIX };

/** Names the revision of each slot that has been copied. */
const MIGRATED: Key<object> = { name: `${PREFIX}migration`, read: () => ({}) };

interface Slot {
  /** The name of the place that it has become. */
  place: string;
  /** The date of a daily's slot, or else 0. */
  day: number;
  isNumberedLink: boolean;
  /** The one on the table first. A damaged one is missing. */
  games: (GameRecord | undefined)[];
}

function readSlot(key: string, { games }: Fields): Slot {
  const [, kind, suits, deal = '', storageKey = ''] = /^(game|link):(\d):([^:]*):(.*)$/s.exec(key) ?? [];
  const day = Number(/^daily-(\d+)$/.exec(deal)?.[1] ?? 0);
  return {
    place: `${kind}:${suits}:${day ? 'daily' : deal}:${storageKey}`,
    day,
    isNumberedLink: kind === 'link' && !!deal,
    games: Array.isArray(games) ? games.map((game) => upgradeGame(game, storageKey)) : [undefined],
  };
}

/** Of two copies of one daily, the further takes the daily's id. The other is kept beside it. */
const furthestFirst = (a: GameRecord, b: GameRecord): number =>
  Number(!!b.win) - Number(!!a.win) || b.moveCount - a.moveCount;

/** A game's id in today's format. An untouched copy of a daily is not new: the daily stands for it. */
function claimId(records: Records, slot: Slot, game: GameRecord): { id: string; isNew: boolean } {
  const holder = (id: string): GameRecord | undefined => records.get(gameKey({ ...game, id }));
  const isByNumber = !!game.day || (slot.isNumberedLink && !game.imported);
  const wanted = isByNumber ? idOfDeal(game.suits, game.deal) : game.id;
  const held = holder(wanted);
  if (!held || isUntouched(held)) return { id: wanted, isNew: true };
  if (isUntouched(game)) return { id: wanted, isNew: false };
  let copy = 1;
  while (holder(`${game.id}-${copy}`)) copy++;
  return { id: `${game.id}-${copy}`, isNew: true };
}

/** A place that today's format has used keeps its game. Of a daily's many slots, the latest has the place. */
function takeInGames(records: Records, slots: Slot[]): void {
  const ids = new Map<GameRecord | undefined, string>();
  const all = slots.flatMap((slot) => slot.games.flatMap((game) => (game ? { slot, game } : [])));
  for (const { slot, game } of all.sort((a, b) => furthestFirst(a.game, b.game))) {
    const { id, isNew } = claimId(records, slot, game);
    if (isNew) records.set(gameKey({ ...game, id }), { ...game, id });
    if (isNew && game.day && game.win)
      addDailies(records, game.suits, { [game.day]: { ...game.win, assisted: game.assisted } });
    ids.set(game, id);
  }
  for (const { place, day, games } of slots.sort((a, b) => b.day - a.day)) {
    const game = ids.get(games[0]);
    if (game && !records.get(bookmarkKey(place))) records.set(bookmarkKey(place), newBookmark({ game, day }));
  }
}

/** Brings format 1's records into today's, but for its totals, which it gives. */
export function migrateFormat1(
  records: Records,
  found: ReadonlyMap<string, unknown>,
): { totals?: Statistics | undefined; isDamaged?: boolean } {
  const old = new Map<string, Fields>();
  // Format 1 saved under "v1:" beside a record that it took for a newer release's. Those keys come last.
  for (const [key, value] of found)
    if (isFields(value) && value.version === 1) old.set(key.replace(/^v1:/, ''), value);
  if (!old.size || records.get(MIGRATED)) return {};
  const revisions = Object.fromEntries([...old].map(([key, { revision }]) => [key, revision]));
  records.set(MIGRATED, { revisions, games: {} });

  const slots = [...old].filter(([key]) => /^(game|link):/.test(key)).map((slot) => readSlot(...slot));
  takeInGames(records, slots);
  const dailies = dailiesOf(old.get('statistics'));
  for (const suits of LEVELS) addDailies(records, suits, dailies[suits]);
  const totals = readStatistics(old.get('statistics'));
  const settings = readSettings(old.get('settings') ?? {});
  addChoices(records, settings ?? {});
  const isDamaged =
    (!totals && old.has('statistics')) || !settings || slots.some(({ games }) => games.includes(undefined));
  return { totals, isDamaged };
}
