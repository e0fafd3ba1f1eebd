import { LEVELS } from '../../engine/cards.js';
import { DAY_MS } from '../../engine/dates.js';
import { dailyDeal } from '../../engine/deals.js';
import { GRADES } from '../../engine/grades.js';
import type { Backup } from '../backup.js';
import { type LegacyTotals, LEGACY_TOTALS_DEFAULTS } from '../legacy-totals.js';
import { ENTRY_DEFAULTS } from '../entries.js';
import { hashText } from '../format.js';
import { groupBy, highestFirst, largest } from '../lists.js';
import {
  dateOf,
  gameIdOf,
  gradeOf,
  idOfDeal,
  isFinished,
  ENDING_DEFAULTS,
  PLAY_DEFAULTS,
  type Play,
  statusOf,
} from '../play.js';
import { byGame } from '../practice.js';
import { joinResets, RESET_DEFAULTS, type Reset } from '../resets.js';
import { History } from '../statistics.js';
import { forEachLevel } from '../totals.js';
import type { OldBalance, OldGame, OldRecord } from './old-record.js';

/*
 * Turns an old record into entries. No browser writes to those again, and each is named by what it holds,
 * so the same old data gives the same entries wherever and however often it is opened.
 */

const entryFor = <Fields extends object>(fields: Fields) => ({
  ...ENTRY_DEFAULTS,
  ...fields,
  id: hashText(JSON.stringify(fields)),
  version: 1,
});

const counted = (game: OldGame): OldGame => ({
  ...game,
  countedAt: dateOf(game) || 1,
  grade: gradeOf(game) ?? '',
});

/** Format 3 kept a game and its result apart. Where they agree they are one play, and otherwise the result counts. */
function withResults(games: readonly OldGame[], results: readonly OldGame[]): OldGame[] {
  const unmatched = new Map(results.map((result) => [result.id, result]));
  const plays = games.map((game) => {
    const result = unmatched.get(game.id);
    const isSame =
      result && statusOf(result) === statusOf(game) && (game.loss ?? game.win?.time === result.win?.time);
    if (!isSame || game.imported) return game;
    unmatched.delete(game.id);
    return {
      ...game,
      countedAt: result.countedAt,
      grade: result.grade,
      win: result.win ?? game.win,
      loss: result.loss,
    };
  });
  return [...plays, ...unmatched.values()];
}

/** Adds a play for each daily win that no game or result tells of. */
function withDailies(plays: readonly OldGame[], dailies: readonly OldGame[]): OldGame[] {
  const nameOf = ({ suits, day }: OldGame): string => `${suits} ${day}`;
  const won = new Set(plays.filter(({ win }) => win).map(nameOf));
  const missing = [...groupBy(dailies, nameOf)].flatMap(([name, [daily]]) => (won.has(name) ? [] : daily!));
  return [
    ...plays,
    ...missing.map((daily) => ({
      ...daily,
      id: idOfDeal(daily.suits, dailyDeal(daily.suits, daily.day)),
      playedAt: daily.win!.moveCount ? daily.day * DAY_MS : 0,
      // With no figures, it can set no best.
      win: { ...daily.win!, assisted: daily.win!.assisted || !daily.win!.moveCount },
    })),
  ];
}

/**
 * Names a balance in the plays that it has counted. Those are the latest that there is room for: any others
 * ended before a reset, and no longer count.
 */
function nameBalance(plays: readonly OldGame[], { totals, games }: OldBalance): [OldGame[], LegacyTotals] {
  const balance = { ...LEGACY_TOTALS_DEFAULTS, ...entryFor({ totals }) };
  const room = forEachLevel((suits) => {
    const { played, won, lost } = totals[suits];
    return { won, lost, 'under-way': played - won - lost, unplayed: 0 };
  });
  const listed = games && new Map(games.map((game) => [game.id, game]));
  const seen = new Set<string>();
  const named = [...plays]
    .sort(highestFirst((play) => [listed?.get(play.id)?.playedAt ?? dateOf(play), play.countedAt]))
    .flatMap((play): OldGame[] => {
      const status = listed ? listed.get(play.id)?.standing : statusOf(play);
      if (
        !status ||
        !['won', 'lost', 'under-way'].includes(status) ||
        play.imported ||
        seen.has(play.id) ||
        (listed && !play.countedAt)
      )
        return [play];
      const isAsListed = status === statusOf(play) && !play.balance;
      seen.add(play.id);
      if (room[play.suits][status]-- <= 0)
        return [isAsListed && isFinished(play) ? { ...play, countedAt: 0 } : play];
      if (isAsListed)
        return [{ ...counted(play), ...(listed && { countedAt: play.countedAt }), balance: balance.id }];
      // The game has gone on since, or is in another balance too. A play with no moves stands for it as it was.
      const { id, suits, day, playedAt } = { ...play, ...listed!.get(play.id) };
      const ending = { ...ENDING_DEFAULTS, assisted: true };
      const ended = {
        ...(status === 'won' && { win: play.win ?? ending }),
        ...(status === 'lost' && { loss: ending }),
      };
      return [
        play,
        { ...PLAY_DEFAULTS, id, suits, day, playedAt, begun: true, balance: balance.id, ...ended },
      ];
    });
  const own = named.filter((play) => play.balance === balance.id);
  return [named, { ...balance, countedAt: largest(own, dateOf) || 1 }];
}

/** Format 3 added two balances unless they listed the same game, or the very same play of a daily. */
function keepAdded(old: readonly OldBalance[], balances: readonly LegacyTotals[]): LegacyTotals[] {
  const marks = old.map(({ games = [] }) =>
    games
      .map(({ id, playedAt, time }) =>
        id.startsWith('deal-') ? playedAt && time > 1000 && `${id} ${playedAt} ${time}` : id,
      )
      .filter(Boolean),
  );
  return balances.map((balance, index) => {
    const own = new Set(marks[index]);
    const added = balances.filter(
      (_, other) => other !== index && !marks[other]!.some((mark) => own.has(mark)),
    );
    return { ...balance, addedTo: added.map(({ id }) => id).join(' '), version: 1 + added.length };
  });
}

/** Format 3's reset erased for good, so whatever is still here from before it had been brought back. */
function resetOf(resetAt: number, results: readonly { countedAt: number }[]): Reset[] {
  const back = results.filter(({ countedAt }) => countedAt && countedAt <= resetAt);
  const to = largest(back, ({ countedAt }) => countedAt);
  const restored = to
    ? [{ at: resetAt + 1, from: to - largest(back, ({ countedAt }) => to - countedAt), to }]
    : [];
  return resetAt ? [{ ...RESET_DEFAULTS, ...entryFor({ erasedTo: resetAt, restored }) }] : [];
}

/**
 * The old states of a game are made copies of one parent that does not exist, with the time of their last move as
 * `edits`. So `successorsIn` takes the latest to continue the others. More time or help only makes a new version.
 */
function asPlay(game: OldGame): Play {
  const { id, storageKey, text, playedAt, countedAt, day, balance, win, loss, time, hints, assisted } = game;
  const edits = playedAt || time;
  const name = hashText(JSON.stringify([storageKey, text, edits, countedAt, day, balance, win, loss]));
  const version = 1 + time + hints + Number(assisted);
  return { ...game, id: `${id}/${name}`, version, parent: `${id}/old`, parentEdits: edits, edits };
}

function withStreaks(games: readonly OldGame[], balances: LegacyTotals[]): OldGame[] {
  const plays = games.map(asPlay);
  const history = new History([plays], [], balances, joinResets([]));
  const made = forEachLevel((suits) => history.streaksMade(suits, GRADES));
  return games.map((game, index) => {
    const streaks = game.countedAt && made[game.suits].get(gameIdOf(plays[index]!));
    return game.win && streaks ? { ...game, win: { ...game.win, streaks } } : game;
  });
}

/** The plays include games that are only dealt, which are in no backup. */
export function upgrade(old: OldRecord): Backup {
  let games = withDailies(withResults(old.games, old.results ?? []), old.dailies);
  const kept = old.balances.filter(({ totals }) => LEVELS.some((suits) => totals[suits].played));
  const balances = keepAdded(
    kept,
    kept.map((oldBalance) => {
      const [named, balance] = nameBalance(games, oldBalance);
      games = named;
      return balance;
    }),
  );
  // Before format 3, a player who had won a game, and had chosen no grade, was dealt any.
  const dealsAny = !old.results && kept.some(({ totals }) => LEVELS.some((suits) => totals[suits].won));
  const choices = { ...(dealsAny && { grade: ['any', 0] as const }), ...old.choices };
  return {
    plays: withStreaks(games, balances).map(asPlay),
    settings: Object.keys(choices).length ? [entryFor({ choices })] : [],
    practice: [...byGame(old.practice).values()].map(entryFor),
    resets: resetOf(old.resetAt, [...games, ...balances]),
    balances,
  };
}
