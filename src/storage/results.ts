import { isLevel, type Level } from '../engine/cards.js';
import { type Grade, isGrade } from '../engine/grades.js';
import { RUNS_TO_WIN } from '../engine/table.js';
import { hashOf, higher, PREFIX, readEach, readLike } from './format.js';
import { gameOf, type GameRecord, gradeOf, type Standing, standingOf } from './game-record.js';
import type { Family, Key, Readable, Records } from './records.js';

export const NO_RESULT = {
  /** The game's. */
  id: '',
  suits: 1 as Level,
  grade: '' as Grade | '',
  /** A daily's date. */
  day: 0,
  outcome: 'won' as Exclude<Standing, 'unplayed'>,
  score: 0,
  moveCount: 0,
  time: 0,
  runs: RUNS_TO_WIN,
  usedUndo: false,
  usedHint: false,
  assisted: false,
  stuckUnaided: false,
  endedAt: 0,
  /** How many changes the game had had, which tells the later of two results. */
  edits: 0,
};

/** What a game that counts has come to. It outlasts the game's moves. */
export type Result = Readonly<typeof NO_RESULT>;

/** Gives nothing for a game that does not count, or not yet. */
export function resultOf(record: GameRecord, endedAt: number): Result | undefined {
  const outcome = standingOf(record);
  if (outcome === 'unplayed' || record.imported) return undefined;
  const { id, suits, day, assisted, stuckUnaided } = record;
  const { score, moveCount, time, usedUndo } = outcome === 'won' ? record.win! : record;
  return {
    ...NO_RESULT,
    ...{ id, suits, day, outcome, score, moveCount, time, usedUndo, assisted, stuckUnaided, endedAt },
    grade: gradeOf(record) ?? '',
    runs: outcome === 'won' ? RUNS_TO_WIN : (gameOf(record)?.now.table.runs.length ?? 0),
    usedHint: record.hints > 0,
    edits: Object.values(record.edits).reduce((sum, count) => sum + count, 0),
  };
}

export function readResult(value: unknown): Result | undefined {
  const result = readLike(NO_RESULT, value);
  if (!result?.id || !isLevel(result.suits) || result.runs > RUNS_TO_WIN) return undefined;
  return ['won', 'lost', 'under-way'].includes(result.outcome) && (!result.grade || isGrade(result.grade))
    ? result
    : undefined;
}

/** Results are spread over this many records by their ids, so that one is quick to add and all are quick to read. */
const PAGE_COUNT = 64;

export interface ResultPage {
  readonly results: readonly Result[];
}

export const RESULTS: Family<ResultPage> = {
  name: `${PREFIX}results:`,
  read(fields) {
    const results = readEach(fields.results, readResult);
    return results && { results };
  },
};

export const RESULT_PAGES: Key<ResultPage>[] = Array.from({ length: PAGE_COUNT }, (_, page) => ({
  ...RESULTS,
  name: RESULTS.name + page,
}));

const pageOf = (id: string): Key<ResultPage> => RESULT_PAGES[hashOf(id) % PAGE_COUNT]!;

export const resultFor = (records: Readable, id: string): Result | undefined =>
  records.get(pageOf(id))?.results.find((result) => result.id === id);

/** A game's first win stands for good. Until then, its latest result does. */
const rankOf = ({ outcome, endedAt, edits, grade }: Result): (number | boolean)[] =>
  outcome === 'won' ? [true, -endedAt, !!grade] : [false, edits, outcome === 'lost', !!grade];

/** A union, so adding a result twice does no harm. */
export function addResults(records: Records, results: readonly Result[]): void {
  const pages = new Map<Key<ResultPage>, Map<string, Result>>();
  const changed = new Set<Key<ResultPage>>();
  for (const result of results) {
    const key = pageOf(result.id);
    if (!pages.has(key)) pages.set(key, new Map(records.get(key)?.results.map((held) => [held.id, held])));
    const held = pages.get(key)!.get(result.id);
    if (held && higher(held, result, rankOf) === held) continue;
    pages.get(key)!.set(result.id, result);
    changed.add(key);
  }
  for (const key of changed) records.set(key, { results: [...pages.get(key)!.values()] });
}
