import { LEVELS } from '../engine/cards.js';
import { PREFIX } from './format.js';
import { dateOf, type GameRecord } from './game-record.js';
import type { Key } from './records.js';
import { type Result, resultOf } from './results.js';
import type { Choices } from './settings.js';
import { readStatistics, type Statistics } from './totals.js';

/* Format 2 kept totals in place of results. Its other records are today's. */

export const TOTALS: Key<{ totals: Statistics; revision: string }> = {
  name: `${PREFIX}statistics`,
  read(fields) {
    const totals = readStatistics(fields);
    return totals && { totals, revision: String(fields.revision) };
  },
};

export const resultsOf = (games: readonly GameRecord[]): Result[] =>
  games.flatMap((game) => resultOf(game, dateOf(game)) ?? []);

/** A player who had won a game, and had chosen no grade, was dealt any. */
export const withGrade = (choices: Choices, totals: Statistics): Choices =>
  LEVELS.some((suits) => totals[suits].won) ? { grade: 'any', ...choices } : choices;
