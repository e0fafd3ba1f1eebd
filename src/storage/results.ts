import type { Level } from '../engine/cards.js';
import type { Grade } from '../engine/grades.js';
import { statusOfGame } from './games.js';
import { highest } from './lists.js';
import { type Ending, gameIdOf, ENDING_DEFAULTS, type Play, type Status } from './play.js';
import type { Resets } from './resets.js';

/** What one game adds to the statistics. It is never stored, but worked out from the game's plays. */
export interface Result {
  /** The game's. */
  readonly id: string;
  readonly suits: Level;
  readonly grade: Grade | '';
  readonly status: Exclude<Status, 'unplayed'>;
  readonly countedAt: number;
  /** Of its first win with the least help, or else of its last loss. */
  readonly ending: Ending;
  /** Bests come from all of these. */
  readonly wins: readonly Ending[];
}

export const isUnaidedEnding = ({ usedUndo, usedHint, assisted }: Ending): boolean =>
  !usedUndo && !usedHint && !assisted;

const rankOf = ({ win, loss, countedAt, id }: Play) =>
  win && !loss ? [!win.assisted, isUnaidedEnding(win) && !win.stuckUnaided, -countedAt, id] : [countedAt, id];

/** Gives nothing for a game that does not count, or not yet. */
export function resultOf(plays: readonly Play[], { counts }: Resets): Result | undefined {
  const { status, deciding } = statusOfGame(plays);
  const counted = deciding.filter((play) => counts(play) && !play.imported);
  const play = highest(counted, rankOf);
  if (!play || status === 'unplayed') return undefined;
  return {
    id: gameIdOf(play),
    suits: play.suits,
    grade: highest(plays, ({ grade }) => [grade])!.grade,
    status,
    countedAt: play.countedAt,
    ending: play.loss ?? play.win ?? ENDING_DEFAULTS,
    wins: status === 'won' ? counted.map(({ win }) => win!) : [],
  };
}
