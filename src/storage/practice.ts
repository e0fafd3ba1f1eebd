import { type Level, LEVELS } from '../engine/cards.js';
import { higher, isFields, isSame, PREFIX, readEach, readLike } from './format.js';
import type { Key, Records } from './records.js';

const NO_CHANCE = {
  /** The id of its game, and when that was last played. */
  game: '',
  playedAt: 0,
  /** How many moves lead to it. */
  at: 0,
  /** A game text of those moves, with the better line as the moves that are undone. */
  text: '',
  fault: '',
  triedAt: 0,
  /** It has been solved at the first try. */
  isLearnt: false,
};
/** A chance that the player missed, kept as a puzzle. */
export type Chance = Readonly<typeof NO_CHANCE>;

const NO_STUDY = {
  game: '',
  playedAt: 0,
  'missed-run': 0,
  'dealt-early': 0,
  'spent-space': 0,
  'missed-join': 0,
};
/** How often each fault was made in a game. */
export type Study = Readonly<typeof NO_STUDY>;

const NO_PROGRESS = { suits: 0, seen: 0, solved: 0 };
/** Through the puzzles that are found on the device. */
export type Progress = Readonly<typeof NO_PROGRESS>;

export interface Practice {
  /** Each list has its latest first. */
  readonly chances: readonly Chance[];
  readonly studies: readonly Study[];
  readonly progress: readonly Progress[];
}

export const NO_PRACTICE: Practice = { chances: [], studies: [], progress: [] };
export const MOST = { chances: 90, studies: 20 };

export function readPractice(value: unknown): Practice | undefined {
  if (!isFields(value)) return undefined;
  const chances = readEach(value.chances, (item) => readLike(NO_CHANCE, item));
  const studies = readEach(value.studies, (item) => readLike(NO_STUDY, item));
  const progress = readEach(value.progress, (item) => readLike(NO_PROGRESS, item));
  return chances && studies && progress && { chances, studies, progress };
}

export const PRACTICE: Key<Practice> = { name: `${PREFIX}practice`, read: readPractice };

export const progressAt = ({ progress }: Practice, suits: Level): Progress =>
  progress
    .filter((other) => other.suits === suits)
    .reduce((a, b) => ({ suits, seen: Math.max(a.seen, b.seen), solved: Math.max(a.solved, b.solved) }), {
      ...NO_PROGRESS,
      suits,
    });

/** The latest, each once: of two with one name, the one that ranks higher. */
function latest<Item extends { playedAt: number }>(
  items: Item[],
  {
    most,
    nameOf,
    rank,
  }: { most: number; nameOf: (item: Item) => string; rank: (item: Item) => (number | boolean)[] },
): Item[] {
  const named = new Map<string, Item>();
  for (const item of items) named.set(nameOf(item), higher(named.get(nameOf(item)) ?? item, item, rank));
  return [...named.values()]
    .sort((a, b) => b.playedAt - a.playedAt || (nameOf(a) < nameOf(b) ? -1 : 1))
    .slice(0, most);
}

/** A union, like every merge. Gives whether it brought anything new. */
export function addPractice(records: Records, added: Partial<Practice>): boolean {
  const held = records.get(PRACTICE) ?? NO_PRACTICE;
  const both = { ...held, progress: [...held.progress, ...(added.progress ?? [])] };
  const joined = {
    chances: latest([...held.chances, ...(added.chances ?? [])], {
      most: MOST.chances,
      nameOf: ({ game, at }) => `${game} ${at}`,
      rank: ({ isLearnt, triedAt }) => [isLearnt, triedAt],
    }),
    studies: latest([...held.studies, ...(added.studies ?? [])], {
      most: MOST.studies,
      nameOf: ({ game }) => game,
      rank: ({ playedAt }) => [playedAt],
    }),
    progress: LEVELS.map((suits) => progressAt(both, suits)).filter(({ seen }) => seen),
  };
  if (isSame(joined, held)) return false;
  records.set(PRACTICE, joined);
  return true;
}
