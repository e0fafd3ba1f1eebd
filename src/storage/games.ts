import { movesBeyond } from '../engine/game-text.js';
import { groupBy, highest, highestFirst } from './lists.js';
import { dateOf, isUnderWay, type Play, type Status, statusOf } from './play.js';

/* What the plays of one game come to. Statistics and Your games both go by this. */

/** A play that has parted from another is worth keeping, and listing, once it has this many moves of its own. */
export const MOVES_WORTH_KEEPING = 10;

export const hasMovesBeyond = (play: Play, other: Play): boolean =>
  movesBeyond(play.text, other.text) >= MOVES_WORTH_KEEPING;

/** A copy that has made no move of its own, as when another browser's play is only asked for a hint. */
const isIdle = ({ parent, parentEdits, edits }: Play): boolean => !!parent && edits === parentEdits;

/** Whether a play has changed since a copy was made of it. */
const hasGoneOn = (play: Play, copy: Play): boolean =>
  play.edits > copy.parentEdits || (isIdle(copy) && !!play.loss && !copy.loss);

/**
 * Gives, for each play that is continued, the play that goes on from it: a copy of it as it now is. An idle
 * copy gives way in turn, to its parent or to another copy that is further.
 */
export function successorsIn(plays: readonly Play[]): Map<Play, Play> {
  const successors = new Map<Play, Play>();
  if (plays.length < 2) return successors;
  const byId = new Map(plays.map((play) => [play.id, play]));
  const furthestCopies = new Map<string, Play>();
  for (const [parent, copies] of groupBy(plays, ({ parent }) => parent)) {
    const rank = (copy: Play) => [copy.parentEdits, copy.edits, !!copy.loss, !!copy.text, copy.id];
    furthestCopies.set(parent, highest(copies, rank)!);
  }
  for (const play of plays) {
    const [copy, parent] = [furthestCopies.get(play.id), byId.get(play.parent)];
    let next = copy && !hasGoneOn(play, copy) ? copy : undefined;
    if (isIdle(play)) next ??= parent && hasGoneOn(parent, play) ? parent : furthestCopies.get(play.parent);
    if (next && next !== play) successors.set(play, next);
  }
  return successors;
}

export interface GameStatus {
  readonly status: Status;
  /** The plays that make it so. */
  readonly deciding: readonly Play[];
}

/** A game is won if any play won it, and lost only when every play that is not continued has been given up. */
export function statusOfGame(plays: readonly Play[]): GameStatus {
  if (plays.length === 1) return { status: statusOf(plays[0]!), deciding: plays };
  const successors = successorsIn(plays);
  for (const status of ['won', 'under-way', 'lost'] as const) {
    const deciding = plays.filter(
      (play) => statusOf(play) === status && !(isUnderWay(play) && successors.has(play)),
    );
    if (deciding[0]) return { status, deciding };
  }
  return { status: 'unplayed', deciding: plays };
}

/** The play that stands for a game: its best win, or else its latest play. Only one that has its moves can. */
export function mainPlay(plays: readonly Play[]): Play | undefined {
  const withMoves = plays.filter(({ text }) => text);
  if (!withMoves[1]) return withMoves[0];
  const successors = successorsIn(withMoves);
  return highest(statusOfGame(withMoves).deciding, (play) => [
    !play.win?.assisted,
    play.win?.score ?? 0,
    -(play.win?.time ?? 0),
    !successors.has(play),
    play.playedAt,
    play.id,
  ]);
}

/**
 * What a table that had this play should show now. A win stays on show, and a bare deal gives way to any play of it.
 * A table does not follow a play that was given up, so that a player who plays on there can still win.
 */
export function latestFrom(play: Play, plays: readonly Play[]): Play {
  if (!play.begun) {
    const begun = plays.filter((other) => other.begun && isSameSeries(other, play));
    if (begun[0]) return mainPlay(begun) ?? play;
  }
  const successors = successorsIn(plays);
  for (;;) {
    const next = successors.get(play);
    const isInReach = next?.text && (next.parent === play.id || next.storageKey === play.storageKey);
    if (!isInReach || (play.win && !next.win) || (next.loss && !play.loss)) return play;
    // A made-up backup could have plays that continue each other in a ring.
    successors.delete(play);
    play = next;
  }
}

/** A daily is apart under each storage key, and dailies that are many years apart can share a number. */
export const isSameSeries = (a: Play, b: Play): boolean =>
  a.storageKey === b.storageKey && (a.day === b.day || !a.day || !b.day);

/** A row of Your games. */
export interface ListedGame {
  readonly main: Play;
  /** Plays that have parted from it, and have enough moves of their own. */
  readonly others: readonly Play[];
}

export function listingOf(plays: readonly Play[]): ListedGame | undefined {
  const main = mainPlay(plays);
  if (!main || !(main.begun || main.imported)) return undefined;
  const successors = successorsIn(plays);
  const others = plays.filter((play) => {
    const next = successors.get(play);
    return hasMovesBeyond(play, main) && (!next || (next.parent !== play.id && hasMovesBeyond(play, next)));
  });
  return { main, others: others.sort(latestFirst) };
}

/** A finished play keeps its place in the order of results, whatever the clock has said. */
export const latestFirst = highestFirst((play: Play) => [
  Math.max(dateOf(play), isUnderWay(play) ? 0 : play.countedAt),
  play.id,
]);
