import { BROWSER } from './browser.js';
import { hashText, isSame } from './format.js';
import { dropOldestMoves, findPlay, putPlay } from './game-records.js';
import { hasMovesBeyond } from './games.js';
import { highest } from './lists.js';
import { endingOf, gameIdOf, gradeOf, isFinished, type Play, statusOf } from './play.js';
import type { Readable, Records } from './records.js';
import { resetsIn } from './resets.js';
import { History } from './statistics.js';

/** The play that this browser may change: its own, or a new copy of another browser's. Its tabs all make the same copy. */
export function ownPlay(records: Readable, play: Play, writer: string): Play {
  if (play.writer) return play;
  const name = hashText(`${records.get(BROWSER)?.id ?? writer} ${play.id} ${play.edits}`);
  const origin = { parent: play.id, parentEdits: play.edits };
  return { ...play, ...origin, id: `${gameIdOf(play)}/${name}`, version: 1, sent: 0, balance: '', writer };
}

/**
 * The tabs of a browser share a play, and one may be behind. The moves of a win stand, or else those that have
 * changed more often. Time and help count in whichever tab they were had.
 */
function withSave(stored: Play, saved: Play): Play {
  const ahead = highest([stored, saved], ({ win, edits }) => [!!win, edits])!;
  const play = {
    ...stored,
    ...ahead,
    version: stored.version,
    sent: stored.sent,
    countedAt: stored.countedAt,
    time: Math.max(stored.time, saved.time),
    day: stored.day || saved.day,
    grade: stored.grade || saved.grade,
    usedUndo: stored.usedUndo || saved.usedUndo,
    undos: Math.max(stored.undos, saved.undos),
    hints: Math.max(stored.hints, saved.hints),
    assisted: stored.assisted || saved.assisted,
    givenLine: stored.givenLine || saved.givenLine,
    stuckUnaided: stored.stuckUnaided || saved.stuckUnaided,
  };
  // A tab that plays on without knowing of a loss takes it back.
  const loss = ahead.loss ?? (saved.edits === ahead.edits ? saved.loss : undefined);
  return { ...play, win: stored.win ?? (saved.win && endingOf(play)), loss };
}

/** Where two tabs have parted, a long stretch of the moves that gave way is kept as a game that does not count. */
function keepOvertaken(records: Records, overtaken: Play, play: Play): void {
  const id = `${hashText(overtaken.text)}/${play.writer}`;
  if (!hasMovesBeyond(overtaken, play) || findPlay(records, id)) return;
  putPlay(records, { ...overtaken, id, sent: 0, parent: '', day: 0, loss: undefined, imported: true });
}

/** Stores a play that has just begun or ended. It comes after every result that this browser knows of. */
function putCounted(records: Records, play: Play, time: number): void {
  const last = isFinished(play) ? History.in(records).latest : resetsIn(records).latest;
  const counted = { ...play, countedAt: Math.max(time, last + 1), grade: gradeOf(play) ?? '' } as const;
  putPlay(records, counted);
  if (statusOf(play) === 'won' && !play.imported) {
    const streaks = History.in(records).streaksMade(play.suits, [counted.grade]).get(gameIdOf(play));
    putPlay(records, { ...counted, win: { ...play.win!, streaks: streaks ?? '' } });
  }
  if (isFinished(play)) dropOldestMoves(records);
}

/** Stores a change to one of this browser's plays. `since` is the play's `edits` before the change. */
export function savePlay(
  records: Records,
  saved: Play,
  { since = saved.edits, time = saved.playedAt, version = 0 } = {},
): void {
  const stored = findPlay(records, saved.id);
  const joined = stored?.text ? withSave(stored, saved) : saved;
  if (stored && stored.writer !== saved.writer && stored.edits > since && saved.edits > since)
    for (const play of [stored, saved]) keepOvertaken(records, play, joined);
  if (isSame(stored, joined)) return;
  // Memory may have counted more versions than this, for saves that were then joined into one.
  const play = { ...joined, version: Math.max(version, (stored?.version ?? 0) + 1) };
  // A copy of another browser's play keeps that play's place in the order.
  const before = stored ?? findPlay(records, saved.parent);
  if (statusOf(play) === (before ? statusOf(before) : 'unplayed')) putPlay(records, play);
  else putCounted(records, play, time);
}
