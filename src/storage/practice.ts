import { type Level, LEVELS } from '../engine/cards.js';
import { browserId } from './browser.js';
import {
  type Entry,
  entriesIn,
  listKey,
  mergeEntries,
  ENTRY_DEFAULTS,
  readEntry,
  writeEntry,
} from './entries.js';
import { isFields, isSame, readEach, readLike } from './format.js';
import { cached, groupBy, highest, highestFirst, type Rank } from './lists.js';
import type { Readable, Records } from './records.js';

const PUZZLE_DEFAULTS = {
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
export type SavedPuzzle = Readonly<typeof PUZZLE_DEFAULTS>;

const STUDY_DEFAULTS = {
  game: '',
  playedAt: 0,
  'missed-run': 0,
  'dealt-early': 0,
  'spent-space': 0,
  'missed-join': 0,
  /** 0 in a study that format 3 made, which is then made again. */
  accuracy: 0,
};
/** What the review of a game found: how often each fault was made, and its accuracy. */
export type Study = Readonly<typeof STUDY_DEFAULTS>;

const PROGRESS_DEFAULTS = { suits: 0, seen: 0, solved: 0 };
/** Through format 3's puzzles. It gives a head start in the rating. */
type Progress = Readonly<typeof PROGRESS_DEFAULTS>;

export interface Practice {
  /** Each list has its latest first. */
  readonly chances: readonly SavedPuzzle[];
  readonly studies: readonly Study[];
  readonly progress: readonly Progress[];
}

export const NO_PRACTICE: Practice = { chances: [], studies: [], progress: [] };
export const MOST = { chances: 90, studies: 100 };

export function readPractice(value: unknown): Practice | undefined {
  if (!isFields(value)) return undefined;
  const chances = readEach(value.chances, (item) => readLike(PUZZLE_DEFAULTS, item));
  const studies = readEach(value.studies, (item) => readLike(STUDY_DEFAULTS, item));
  const progress = readEach(value.progress, (item) => readLike(PROGRESS_DEFAULTS, item));
  return chances && studies && progress && { chances, studies, progress };
}

/** How many puzzles were rated in one browser, and the sums of the rating's rises and falls there. */
const TALLY_DEFAULTS = { ...ENTRY_DEFAULTS, rated: 0, gained: 0, lost: 0, lastChange: '' };

/** One browser's practice from one game, or its tally. Small entries keep what an account is sent small. */
export type PracticeEntry = Entry & Practice & Partial<typeof TALLY_DEFAULTS>;

export const PRACTICE = listKey('practice', (value): PracticeEntry | undefined => {
  const [entry, practice] = [readEntry(TALLY_DEFAULTS, value), readPractice(value)];
  return entry && practice && { ...entry, ...practice };
});

const progressAt = ({ progress }: Practice, suits: Level): Progress =>
  progress
    .filter((other) => other.suits === suits)
    .reduce((a, b) => ({ suits, seen: Math.max(a.seen, b.seen), solved: Math.max(a.solved, b.solved) }), {
      ...PROGRESS_DEFAULTS,
      suits,
    });

/** The latest, each once: of two with one name, the one that ranks higher. */
function latest<Item extends { playedAt: number }>(
  items: Item[],
  { most, nameOf, rank }: { most: number; nameOf: (item: Item) => string; rank: Rank<Item> },
): Item[] {
  return [...groupBy(items, nameOf).values()]
    .map((twins) => highest(twins, (item) => [...rank(item), JSON.stringify(item)])!)
    .sort(highestFirst((item) => [item.playedAt, nameOf(item)]))
    .slice(0, most);
}

const joinPractice = cached((parts: readonly Partial<Practice>[]): Practice => {
  const all = { ...NO_PRACTICE, progress: parts.flatMap(({ progress = [] }) => progress) };
  return {
    chances: latest(
      parts.flatMap(({ chances = [] }) => chances),
      {
        most: MOST.chances,
        nameOf: ({ game, at }) => `${game} ${at}`,
        rank: ({ isLearnt, triedAt }) => [isLearnt, triedAt],
      },
    ),
    studies: latest(
      parts.flatMap(({ studies = [] }) => studies),
      {
        most: MOST.studies,
        nameOf: ({ game }) => game,
        rank: ({ playedAt, accuracy }) => [playedAt, accuracy],
      },
    ),
    progress: LEVELS.map((suits) => progressAt(all, suits)).filter(({ seen }) => seen),
  };
});

export const practiceIn = (records: Readable): Practice => joinPractice(entriesIn(records, PRACTICE));

/** Some practice as its part for each game, by the game's id. Progress belongs to no game. */
export function byGame({
  chances = [],
  studies = [],
  progress = [],
}: Partial<Practice>): Map<string, Practice> {
  const parts = new Map(progress[0] ? [['', { ...NO_PRACTICE, progress }]] : []);
  for (const [game, some] of groupBy(chances, ({ game }) => game))
    parts.set(game, { ...NO_PRACTICE, chances: some });
  for (const study of studies)
    parts.set(study.game, { ...(parts.get(study.game) ?? NO_PRACTICE), studies: [study] });
  return parts;
}

/** Lets go of the entries of games that are too old to be among the latest chances or studies. */
export function mergePractice(records: Records, added: readonly PracticeEntry[]): void {
  const before = records.get(PRACTICE);
  mergeEntries(records, PRACTICE, added);
  const games = byGame(practiceIn(records));
  const kept = entriesIn(records, PRACTICE).filter(
    (entry) => entry.rated || [...byGame(entry).keys()].some((game) => games.has(game)),
  );
  records.set(PRACTICE, isSame(kept, before ?? []) ? before : kept);
}

export function addPractice(records: Records, added: Partial<Practice>, time: number): void {
  for (const [game, part] of byGame(added)) {
    const held = practiceIn(records);
    if (isSame(joinPractice([held, part]), held)) continue;
    const id = `${browserId(records)}/${game}`;
    writeEntry(records, PRACTICE, { id, time }, (own) => joinPractice([own ?? {}, part]));
  }
  mergePractice(records, []);
}
