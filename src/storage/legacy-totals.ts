import { type Level, LEVELS } from '../engine/cards.js';
import { listKey, ENTRY_DEFAULTS, readEntry } from './entries.js';
import { groupBy, highestFirst, largest } from './lists.js';
import { gameIdOf, isByNumber, isFinished, type Play, type Status, statusOf } from './play.js';
import {
  bestOf,
  bestsIn,
  followedBy,
  forEachLevel,
  NO_TOTALS,
  readStatistics,
  type Statistics,
  type Totals,
  withoutGame,
} from './totals.js';

/*
 * Formats 1 and 2 kept totals, which are stored as a _balance_, and the moves of only some of the games in them. Those games have become plays
 * that name their balance. The rest of a balance has no ids, so two balances may or may not be one history.
 */

export const LEGACY_TOTALS_DEFAULTS = {
  ...ENTRY_DEFAULTS,
  countedAt: 0,
  totals: {} as Statistics,
  /** The ids of the balances that format 3 had added to this one, with spaces between them. */
  addedTo: '',
};
export type LegacyTotals = Readonly<typeof LEGACY_TOTALS_DEFAULTS>;

/** Far more than the browsers that one player can have merged. Comparing balances takes the square of their number. */
export const MOST_BALANCES = 100;

export const LEGACY_TOTALS = listKey('balances', (value): LegacyTotals | undefined => {
  const balance = readEntry(LEGACY_TOTALS_DEFAULTS, value);
  const totals = readStatistics(balance?.totals);
  return balance && totals && { ...balance, totals };
});

/** A balance with its plays, and the totals of its games that cannot be told apart. */
interface Split {
  readonly balance: LegacyTotals;
  readonly plays: readonly Play[];
  readonly rest: Statistics;
}

/** Format 1 dated no game and kept few, so only a dated play can be taken out of the totals with certainty. */
function split(balance: LegacyTotals, plays: readonly Play[]): Split {
  const rest = forEachLevel((suits) => {
    const dated = plays.filter((play) => play.suits === suits && play.playedAt && isFinished(play));
    const totals = dated.map(statusOf).reduce(withoutGame, balance.totals[suits]);
    const bests = bestsIn(dated.flatMap(({ win }) => win ?? []));
    const unless = (name: keyof typeof bests): number => (totals[name] === bests[name] ? 0 : totals[name]);
    const recent = balance.totals[suits].recent.slice(0, -dated.length || undefined);
    return {
      ...totals,
      recent,
      bestScore: unless('bestScore'),
      fewestMoves: unless('fewestMoves'),
      bestTime: unless('bestTime'),
    };
  });
  return { balance, plays, rest };
}

const sizeOf = (totals: Statistics): number =>
  LEVELS.reduce((sum, suits) => sum + totals[suits].won + totals[suits].lost, 0);

/** The mark of a history's nth game, if its totals still have it. */
const markAt = ({ won, lost, recent }: Totals, index: number): string | undefined =>
  recent[index - (won + lost - recent.length)];

function couldGrowInto(earlier: Split, later: Split): boolean {
  return LEVELS.every((suits) => {
    const [from, to, whole] = [earlier.rest[suits], later.rest[suits], later.balance.totals[suits]];
    const first = from.won + from.lost - from.recent.length;
    const bests = bestOf(from, whole);
    return (
      from.won <= to.won &&
      from.lost <= to.lost &&
      (['bestScore', 'fewestMoves', 'bestTime'] as const).every((name) => bests[name] === whole[name]) &&
      [...from.recent].every((mark, index) => (markAt(whole, first + index) ?? mark) === mark)
    );
  });
}

function sharesGame(a: Split, b: Split): boolean {
  const ids = new Set(a.plays.filter((play) => !isByNumber(play)).map(gameIdOf));
  return b.plays.some((play) => ids.has(gameIdOf(play)));
}

/** The plays of an earlier state that the later one may have counted, without keeping their names. */
function countedUnnamed(earlier: Split, later: Split): Play[] {
  const named = new Set(later.plays.map(gameIdOf));
  const kept = later.plays.filter((play) => play.playedAt && isFinished(play) && !isByNumber(play));
  const keptFrom = kept.reduce((time, { playedAt }) => Math.min(time, playedAt), kept[0]?.playedAt ?? 0);
  const lastDay = forEachLevel((suits) =>
    largest(later.plays, (play) => (play.suits === suits ? play.day : 0)),
  );
  const room = forEachLevel((suits) => ({
    won: later.rest[suits].won - earlier.rest[suits].won,
    lost: later.rest[suits].lost - earlier.rest[suits].lost,
  }));
  return earlier.plays.filter((play) => {
    if (named.has(gameIdOf(play)) || !isFinished(play)) return false;
    if (!play.playedAt) return play.day <= lastDay[play.suits];
    return (
      !isByNumber(play) && play.playedAt <= keptFrom && room[play.suits][play.loss ? 'lost' : 'won']-- > 0
    );
  });
}

/** What some balances come to. */
export interface OldTotals {
  readonly totals: Record<Level, Totals>;
  /** What they have counted each game as, by its id. */
  readonly counted: ReadonlyMap<string, Status>;
  /** The balances that have games of their own, but are left out since they may be an earlier state of another. */
  readonly leftOut: readonly LegacyTotals[];
}

/** Adds two balances only if neither could be an earlier state of the other. Otherwise the larger stands. */
export function addUp(balances: readonly LegacyTotals[], plays: readonly Play[]): OldTotals {
  const playsOf = groupBy(plays, ({ balance }) => balance);
  const splits = balances
    .map((balance) => split(balance, playsOf.get(balance.id) ?? []))
    .sort(
      highestFirst(({ balance, rest }) => [
        sizeOf(rest),
        sizeOf(balance.totals),
        balance.countedAt,
        balance.id,
      ]),
    );
  /** Each is one history, its latest state first. */
  const histories: Split[][] = [];
  for (const next of splits) {
    const history = histories.find(
      (states) =>
        !states[0]!.balance.addedTo.includes(next.balance.id) &&
        (sharesGame(next, states[0]!) || couldGrowInto(next, states.at(-1)!)),
    );
    if (!history?.push(next)) histories.push([next]);
  }

  const totals = forEachLevel((): Totals => NO_TOTALS);
  const counted = new Map<string, Status>();
  histories.sort(highestFirst(([latest]) => [-latest!.balance.countedAt, latest!.balance.id]));
  for (const [latest, ...earlier] of histories) {
    for (const suits of LEVELS) {
      totals[suits] = followedBy(totals[suits], latest!.balance.totals[suits]);
      // An earlier state adds no games, but takes none of its bests away.
      for (const { balance } of earlier) {
        const { bestStreak, bestUnaidedStreak, ...bests } = balance.totals[suits];
        totals[suits] = followedBy(totals[suits], {
          ...NO_TOTALS,
          ...bestOf(bests, bests),
          bestStreak,
          bestUnaidedStreak,
        });
      }
    }
    for (const play of latest!.plays) {
      const before = counted.get(gameIdOf(play));
      const [kept, extra] = before === 'won' ? [before, statusOf(play)] : [statusOf(play), before];
      if (extra) totals[play.suits] = withoutGame(totals[play.suits], extra);
      counted.set(gameIdOf(play), kept);
    }
    for (const play of earlier.flatMap((state) => countedUnnamed(state, latest!)))
      counted.set(gameIdOf(play), statusOf(play));
  }
  const leftOut = histories.flatMap((states) => states.slice(1)).filter(({ rest }) => sizeOf(rest));
  return { totals, counted, leftOut: leftOut.map(({ balance }) => balance) };
}
