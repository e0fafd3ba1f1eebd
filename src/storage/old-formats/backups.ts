import { LEVELS } from '../../engine/cards.js';
import type { Backup } from '../backup.js';
import { MOST_BALANCES } from '../legacy-totals.js';
import { type Fields, isFields, readEach, readLike } from '../format.js';
import { isUntouched } from '../play.js';
import { NO_PRACTICE, readPractice } from '../practice.js';
import { format1Dailies, readFormat1Game } from './format-1.js';
import {
  type OldGame,
  readOldBalance,
  readOldDailies,
  readOldGame,
  readOldResult,
  readOldSettings,
} from './old-record.js';
import { readStatistics } from '../totals.js';
import { withPlaces } from './places.js';
import { upgrade } from './upgrade.js';

interface OldBackup {
  readonly backup: Backup;
  /** The games as the file lists them, and as they were read. One that is damaged is missing. */
  readonly listed: readonly unknown[];
  readonly games: readonly (OldGame | undefined)[];
}

type Problem = 'notABackup' | 'badGame' | 'badStatistics' | 'badSettings';

/** Reads a backup of version 1, 2 or 3. Version 1 had one game, and did not say under which storage key. */
export function readOldBackup(fields: Fields, storageKey: string): OldBackup | Problem {
  const { version } = fields;
  if (version !== 1 && version !== 2 && version !== 3) return 'notABackup';
  const listed: unknown = version === 1 ? [fields.game] : fields.games;
  const places = readEach(fields.places ?? [], (place) => readLike({ name: '', game: '', day: 0 }, place));
  if (!Array.isArray(listed) || !places) return 'badGame';

  const byLevel = isFields(fields.dailies) ? fields.dailies : {};
  const dailies = readEach(LEVELS, (suits) => readOldDailies(suits as 1, byLevel[suits as 1] ?? {}))?.flat();
  const practice = readPractice(fields.practice ?? NO_PRACTICE);
  const totals = readStatistics(fields.statistics);
  const balances = version === 3 ? readEach(fields.balances, readOldBalance) : totals && [{ totals }];
  const results = version === 3 ? readEach(fields.results, readOldResult) : undefined;
  if (!dailies || !practice || !balances || balances.length > MOST_BALANCES || (version === 3 && !results))
    return 'badStatistics';
  const choices = readOldSettings(fields.settings);
  if (!choices) return 'badSettings';

  const games = listed.map((game) => (version === 1 ? readFormat1Game(game, storageKey) : readOldGame(game)));
  const backup = upgrade({
    games: withPlaces(
      games.filter((game) => !!game),
      places,
    ),
    dailies: version === 1 ? format1Dailies(fields.statistics) : dailies,
    ...{ results, balances, choices, practice, resetAt: 0 },
  });
  return { backup: { ...backup, plays: backup.plays.filter((play) => !isUntouched(play)) }, listed, games };
}
