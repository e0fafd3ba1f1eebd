import { parseJson, readEach, readLike } from './format.js';
import { highestFirst, type Rank } from './lists.js';
import type { Key, Readable, Records } from './records.js';

export const ENTRY_DEFAULTS = {
  id: '',
  /** Goes up with every change. */
  version: 0,
  /** The version that the player's account is known to hold. It never leaves this browser. */
  sent: 0,
};

/**
 * The unit of all that travels between browsers: a play, or one browser's settings, practice or reset.
 * Only one browser ever changes an entry, so of two copies the higher version is simply the later.
 */
export type Entry = Readonly<typeof ENTRY_DEFAULTS>;

/** Fields that a later release has added are kept. */
export function readEntry<Shape extends Entry>(defaults: Shape, value: unknown): Shape | undefined {
  const entry = readLike(defaults, value, true);
  return entry?.id && entry.version ? entry : undefined;
}

/** JSON without the fields that are 0, empty or false, which is what every field reads as when it is missing. */
export const compactJson = (value: unknown, leftOut: readonly string[] = []): string =>
  JSON.stringify(value, function (name, field: unknown) {
    return Array.isArray(this) || (field && !leftOut.includes(name)) ? field : undefined;
  });

export interface ListKey<Item> extends Key<readonly Item[]> {
  readonly readItem: (value: unknown) => Item | undefined;
}

/** A record that holds a list of entries. It is stored as one text, which a browser copies far quicker than objects. */
export const listKey = <Item extends Entry>(
  name: string,
  readItem: (value: unknown) => Item | undefined,
): ListKey<Item> => ({
  name,
  readItem,
  read: ({ entries }) => readEach(parseJson(entries), readItem),
  write: (entries) => ({ entries: compactJson(entries) }),
});

const NONE: readonly never[] = [];

export const entriesIn = <Item>(records: Readable, key: Key<readonly Item[]>): readonly Item[] =>
  records.get(key) ?? NONE;

/** The whole of merging: the higher version of each entry stands. Gives `held` itself if nothing is new. */
export function mergeLists<Item extends Entry>(
  held: readonly Item[],
  added: readonly Item[],
  rank: Rank<Item> = ({ version }) => [version],
): readonly Item[] {
  const byId = new Map(held.map((entry) => [entry.id, entry]));
  let isChanged = false;
  for (const entry of added) {
    const ours = byId.get(entry.id);
    const kept = ours && highestFirst(rank)(ours, entry) <= 0 ? ours : entry;
    const sent = entry.sent || (ours?.sent ?? 0);
    if (kept === ours && sent === ours.sent) continue;
    byId.set(entry.id, kept.sent === sent ? kept : { ...kept, sent });
    isChanged = true;
  }
  return isChanged ? [...byId.values()] : held;
}

export function mergeEntries<Item extends Entry>(
  records: Records,
  key: ListKey<Item>,
  added: readonly Item[],
): void {
  const held = entriesIn(records, key);
  const merged = mergeLists(held, added);
  if (merged !== held) records.set(key, merged);
}

/** Changes an entry of this browser's. Its version is at least the time, in case the entry has once been dropped. */
export function writeEntry<Item extends Entry>(
  records: Records,
  key: ListKey<Item>,
  { id, time }: { id: string; time: number },
  change: (held: Item | undefined) => Omit<Item, keyof Entry>,
): void {
  const held = entriesIn(records, key).find((entry) => entry.id === id);
  const version = Math.max(time, (held?.version ?? 0) + 1);
  mergeEntries(records, key, [{ ...held, ...change(held), id, version, sent: 0 } as Item]);
}
