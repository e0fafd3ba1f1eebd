import { LEVELS } from '../engine/cards.js';
import { addDailies } from './dailies.js';
import { type Fields, isFields, PREFIX } from './format.js';
import { dailiesOf, upgradeGame } from './format-1.js';
import { gameKey, type GameRecord, idOfDeal, isUntouched, standingOf } from './game-record.js';
import { mergeGame, putGame } from './games.js';
import { bookmarkKey, newBookmark } from './places.js';
import type { Key, Records } from './records.js';
import { readSettings, SETTINGS } from './settings.js';
import { combined, NO_STATISTICS, readStatistics, STATISTICS } from './statistics.js';

/*
 * Format 1's records are copied and never changed, so a page that still runs the old script works on.
 * What it plays later is taken in at each visit, game by game.
 */

/** All of format 1's keys sort between these. */
export const FORMAT_1_KEYS = { from: 'game:', before: PREFIX };

/** What has been taken in: each slot's revision, and what each of its games became. */
interface Intake {
  readonly revisions: Readonly<Record<string, unknown>>;
  readonly games: Readonly<Record<string, { id: string; text: string }>>;
}

const INTAKE: Key<Intake> = {
  name: `${PREFIX}migration`,
  read: ({ revisions, games }) =>
    isFields(revisions) && isFields(games) ? ({ revisions, games } as Intake) : undefined,
};

interface Slot {
  key: string;
  revision: unknown;
  /** The name of the place that it has become. */
  place: string;
  /** The date of a daily's slot, or else 0. */
  day: number;
  isNumberedLink: boolean;
  /** The one on the table first. A damaged one is missing. */
  games: (GameRecord | undefined)[];
}

function readSlot(key: string, { revision, games }: Fields): Slot {
  const [, kind, suits, deal = '', storageKey = ''] = /^(game|link):(\d):([^:]*):(.*)$/s.exec(key) ?? [];
  const day = Number(/^daily-(\d+)$/.exec(deal)?.[1] ?? 0);
  return {
    key,
    revision,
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

function takeInGames(records: Records, slots: Slot[], intake: Intake | undefined): Intake['games'] {
  const taken = { ...intake?.games };
  const all = slots.flatMap((slot) => slot.games.flatMap((game) => (game ? { slot, game } : [])));
  for (const { slot, game } of all.sort((a, b) => furthestFirst(a.game, b.game))) {
    const name = `${slot.key} ${game.id}`;
    const earlier = taken[name];
    if (earlier) {
      const record = { ...game, id: earlier.id };
      const basedOn = { text: earlier.text, standing: standingOf(record) };
      const wasDiscarded = !records.get(gameKey(record)) && earlier.text.endsWith('/0/');
      mergeGame(records, {
        record,
        basedOn: wasDiscarded ? { ...basedOn, standing: 'unplayed' } : basedOn,
        writer: 'old',
      });
      taken[name] = { id: earlier.id, text: game.text };
    } else {
      const { id, isNew } = claimId(records, slot, game);
      // The first time, format 1's statistics come too, and they have counted it.
      if (isNew) putGame(records, { ...game, id }, intake ? 'unplayed' : standingOf(game));
      taken[name] = { id, text: game.text };
    }
  }
  return taken;
}

/** A place that today's format has used keeps its game. Of a daily's many slots, the latest has the place. */
function pointPlaces(records: Records, slots: Slot[], taken: Intake['games']): void {
  for (const { key, place, day, games } of [...slots].sort((a, b) => b.day - a.day)) {
    const id = games[0] && taken[`${key} ${games[0].id}`]?.id;
    if (id && !records.get(bookmarkKey(place)))
      records.set(bookmarkKey(place), newBookmark({ game: id, day }));
  }
}

/** Brings format 1's records into today's. `onDamage` is told of any that cannot be read, the first time. */
export function migrate(records: Records, found: ReadonlyMap<string, unknown>, onDamage: () => void): void {
  const old = new Map<string, Fields>();
  // Format 1 saved under "v1:" beside a record that it took for a newer release's. Those keys come last.
  for (const [key, value] of found)
    if (isFields(value) && value.version === 1) old.set(key.replace(/^v1:/, ''), value);
  if (!old.size) return;
  const intake = records.get(INTAKE);
  const slots = [...old]
    .filter(
      ([key, { revision }]) => /^(game|link):/.test(key) && (!intake || intake.revisions[key] !== revision),
    )
    .map(([key, fields]) => readSlot(key, fields));
  if (intake && !slots.length) return;

  const games = takeInGames(records, slots, intake);
  pointPlaces(records, slots, games);
  const dailies = dailiesOf(old.get('statistics'));
  for (const suits of LEVELS) addDailies(records, suits, dailies[suits]);
  if (slots.some((slot) => slot.games.includes(undefined))) onDamage();
  const revisions = Object.fromEntries(slots.map(({ key, revision }) => [key, revision]));
  records.set(INTAKE, { revisions: { ...intake?.revisions, ...revisions }, games });
  if (intake) return;

  const statistics = readStatistics(old.get('statistics') ?? NO_STATISTICS);
  const settings = readSettings(old.get('settings') ?? {});
  if (statistics) records.set(STATISTICS, combined(statistics, records.get(STATISTICS) ?? NO_STATISTICS));
  if (settings) records.set(SETTINGS, { ...settings, ...records.get(SETTINGS) });
  if (!statistics || !settings) onDamage();
}
