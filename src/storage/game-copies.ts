import { movesBeyond } from '../engine/game-text.js';
import { hashOf, higher } from './format.js';
import type { GameRecord } from './game-record.js';

/* Two tabs or two devices may each have a copy of one game. */

/** Play that another copy has overtaken is dropped, unless there is this much of it. */
const MOVES_WORTH_KEEPING = 10;

type Edits = GameRecord['edits'];

const joinEdits = (a: Edits, b: Edits): Edits =>
  Object.fromEntries(
    Object.keys({ ...a, ...b })
      .sort()
      .map((visit) => [visit, Math.max(a[visit] ?? 0, b[visit] ?? 0)]),
  );

/** A record whose moves, or whose standing, a visit has just changed. */
export const editedBy = (visit: string, record: GameRecord): GameRecord => ({
  ...record,
  edits: joinEdits(record.edits, { [visit]: (record.edits[visit] ?? 0) + 1 }),
});

const hasSeen = (a: GameRecord, b: GameRecord): boolean =>
  Object.entries(b.edits).every(([visit, count]) => (a.edits[visit] ?? 0) >= count);

/** Whether one copy was made by going on from the other, be it by moves, undo or a restart. */
export const cameFrom = (a: GameRecord, b: GameRecord): boolean => hasSeen(a, b) && !hasSeen(b, a);

const continues = (a: GameRecord, b: GameRecord): boolean =>
  !movesBeyond(b.text, a.text) && movesBeyond(a.text, b.text) > 0;

/** A win stands. Then a copy that continues the other does, and of two that have parted, the further. */
function standing(a: GameRecord, b: GameRecord): GameRecord {
  return higher(a, b, (copy) => {
    const other = copy === a ? b : a;
    const { lost, moveCount, playedAt, win } = copy;
    return [!!win, cameFrom(copy, other), !!win && !lost, continues(copy, other), moveCount, playedAt, lost];
  });
}

/** The two as one, which is the same in either order. Facts only ever add up. */
export function joinCopies(a: GameRecord, b: GameRecord): GameRecord {
  return {
    ...standing(a, b),
    time: Math.max(a.time, b.time),
    day: Math.max(a.day, b.day),
    grade: a.grade || b.grade,
    begun: a.begun || b.begun,
    usedUndo: a.usedUndo || b.usedUndo,
    undos: Math.max(a.undos, b.undos),
    hints: Math.max(a.hints, b.hints),
    assisted: a.assisted || b.assisted,
    givenLine: a.givenLine > b.givenLine ? a.givenLine : b.givenLine,
    stuckUnaided: a.stuckUnaided || b.stuckUnaided,
    edits: joinEdits(a.edits, b.edits),
  };
}

/** A copy that has lost to `joined`, as a game of its own that does not count, if it is worth keeping. */
export function leftOver(copy: GameRecord, joined: GameRecord): GameRecord | undefined {
  if (movesBeyond(copy.text, joined.text) < MOVES_WORTH_KEEPING) return undefined;
  const id = `${copy.id}-${hashOf(copy.text.split('/').at(-1)!).toString(36)}`;
  return { ...copy, id, day: 0, lost: false, imported: true };
}
