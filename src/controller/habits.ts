import { type Fault, FAULTS } from '../coach/faults.js';
import { searchMissedChances, searchSlips } from '../coach/slips.js';
import { searchPassages } from '../coach/turns.js';
import type { Search } from '../engine/search.js';
import { dateOf, gameIdOf, gameOf, type Play, isFinished } from '../storage/play.js';
import { MOST, type Study } from '../storage/practice.js';
import { Cancellation } from './cancelling.js';
import { chancesOf } from './chances.js';
import type { Profile } from './profile.js';
import type { Slicer } from './slicer.js';

const CHANCES_KEPT_OF_A_GAME = 3;
/** Fewer games cannot show a trend, and a smaller change is none. */
const TREND = { fewestGames: 6, leastChange: 0.25 };

/** The fault that a player makes most. */
export interface Habit {
  readonly fault: Fault;
  readonly times: number;
  readonly games: number;
  /** The later half of the games, against the earlier. */
  readonly trend: 'rarer' | 'commoner' | 'steady' | undefined;
}

export function habitIn(studies: readonly Study[]): Habit | undefined {
  const timesIn = (some: readonly Study[], fault: Fault): number =>
    some.reduce((sum, study) => sum + study[fault], 0);
  const fault = [...FAULTS].sort((a, b) => timesIn(studies, b) - timesIn(studies, a))[0]!;
  const [times, games] = [timesIn(studies, fault), studies.length];
  if (!times) return undefined;
  if (games < TREND.fewestGames) return { fault, times, games, trend: undefined };
  const half = Math.floor(games / 2);
  const [later, earlier] = [timesIn(studies.slice(0, half), fault), timesIn(studies.slice(-half), fault)];
  const isSteady = Math.abs(later - earlier) <= Math.max(1, TREND.leastChange * earlier);
  return { fault, times, games, trend: isSteady ? 'steady' : later < earlier ? 'rarer' : 'commoner' };
}

/** Looks through games that have ended for the chances that they missed. It is only ever asked to while nobody plays. */
export class Habits {
  #work = new Cancellation();

  constructor(
    private readonly profile: Profile,
    private readonly slicer: Slicer,
  ) {}

  /** Studies those of the latest games that have not been. */
  async study(storageKey: string, count = MOST.studies): Promise<void> {
    this.stop();
    const { signal } = this.#work;
    const [games] = await Promise.all([this.profile.games(storageKey), this.profile.readPast()]);
    for (const record of games
      .map(({ main }) => main)
      .filter((game) => isFinished(game) && !game.imported)
      .slice(0, count)) {
      const studies = this.profile.past?.practice.studies ?? [];
      const isTooOld = dateOf(record) <= (studies[MOST.studies - 1]?.playedAt ?? -1);
      if (!isTooOld && !studies.some(({ game }) => game === gameIdOf(record)))
        await this.slicer.run(this.#search(record), signal);
    }
  }

  stop(): void {
    this.#work.cancel();
  }

  *#search(record: Play): Search<void> {
    const game = gameOf(record);
    if (!game) return;
    const passages = yield* searchPassages(game.opening, game.moves.slice(0, game.now.moveCount));
    const missed = yield* searchMissedChances(passages, yield* searchSlips(passages));
    const counts = FAULTS.map((fault) => [fault, missed.filter((slip) => slip.fault === fault).length]);
    this.profile.addPractice({
      chances: chancesOf(game, record, missed.slice(0, CHANCES_KEPT_OF_A_GAME)),
      studies: [{ game: gameIdOf(record), playedAt: dateOf(record), ...Object.fromEntries(counts) } as Study],
    });
  }
}
