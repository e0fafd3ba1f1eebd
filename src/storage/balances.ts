import { LEVELS } from '../engine/cards.js';
import { isFields, PREFIX, readEach, readLike } from './format.js';
import { type GameRecord, isByNumber, type Standing, standingOf } from './game-record.js';
import type { Key, Records } from './records.js';
import { readStatistics, type Statistics } from './totals.js';

const NO_GAME = { id: '', standing: 'unplayed' as Standing, playedAt: 0, time: 0 };
type NamedGame = Readonly<typeof NO_GAME>;

/** Totals that an earlier format kept in place of results, and the games that were stored beside them. */
export interface Balance {
  readonly totals: Statistics;
  readonly games: readonly NamedGame[];
}

export const balanceOf = (totals: Statistics, games: readonly GameRecord[]): Balance => ({
  totals,
  games: games
    .map(
      (game) =>
        ({
          id: game.id,
          standing: game.imported ? 'unplayed' : standingOf(game),
          playedAt: game.playedAt,
          time: game.time,
        }) as const,
    )
    .sort((a, b) => (a.id < b.id ? -1 : 1)),
});

export function readBalance(value: unknown): Balance | undefined {
  if (!isFields(value)) return undefined;
  const totals = readStatistics(value.totals);
  const games = readEach(value.games, (game) => readLike(NO_GAME, game));
  return totals && games && { totals, games };
}

export const BALANCES: Key<{ balances: readonly Balance[] }> = {
  name: `${PREFIX}balances`,
  read(fields) {
    const balances = readEach(fields.balances, readBalance);
    return balances && { balances };
  },
};

const sizeOf = ({ totals }: Balance): number =>
  LEVELS.map((suits) => totals[suits]).reduce((sum, { played, won, lost }) => sum + played + won + lost, 0);

/** A union. They are kept largest first, in the same order everywhere. */
export function addBalances(records: Records, added: readonly Balance[]): void {
  const held = records.get(BALANCES)?.balances ?? [];
  const byText = new Map(
    [...held, ...added].filter(sizeOf).map((balance) => [JSON.stringify(balance), balance]),
  );
  if (byText.size === held.length) return;
  const balances = [...byText.keys()].sort().map((text) => byText.get(text)!);
  records.set(BALANCES, { balances: balances.sort((a, b) => sizeOf(b) - sizeOf(a)) });
}

/** Anyone may play a daily or a link's game, so it marks a history only by the very moments of its play. */
const marksOf = ({ games }: Balance): string[] =>
  games.flatMap((game) => {
    if (!isByNumber(game)) return game.id;
    return game.playedAt && game.time > 1000 ? `${game.id} ${game.playedAt} ${game.time}` : [];
  });

export const hasEnded = (standing: Standing | undefined): boolean =>
  standing === 'won' || standing === 'lost';

const latestOf = ({ games }: Balance): number =>
  games.reduce((time, { playedAt }) => Math.max(time, playedAt), 0);

/**
 * Balances that share a game are one history, and the largest stands. Gives those that stand, the earliest
 * first, and what they have counted each game as.
 */
export function settle(balances: readonly Balance[]): {
  standing: Balance[];
  counted: Map<string, Standing>;
} {
  const histories = new Map<string, Balance>();
  const standing: Balance[] = [];
  const counted = new Map<string, Standing>();
  for (const balance of balances) {
    const marks = marksOf(balance);
    const larger = marks.map((mark) => histories.get(mark)).find(Boolean);
    for (const mark of marks) if (!histories.has(mark)) histories.set(mark, larger ?? balance);
    if (!larger) standing.push(balance);
    // The larger one has counted the games that it has since let go, which were its oldest.
    const kept = larger?.games.filter((game) => hasEnded(game.standing) && !isByNumber(game)) ?? [];
    const oldest = kept.reduce((time, { playedAt }) => Math.min(time, playedAt), Infinity);
    for (const { id, playedAt, standing } of balance.games) {
      const isCounted = larger ? !counted.has(id) && playedAt <= oldest : !hasEnded(counted.get(id));
      if (isCounted) counted.set(id, standing);
    }
  }
  return { standing: standing.sort((a, b) => latestOf(a) - latestOf(b)), counted };
}
