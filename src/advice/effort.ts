import type { Splits } from './piles.js';

/** How the best few ways to turn a card are weighed against each other. */
export interface Runoff {
  /** How many take part. */
  lines: number;
  /** There is no runoff beyond these log-odds of a win or of a loss. */
  decided: number;
  /** For the search after each card that is tried. */
  effort: Effort;
}

/** How hard a search for hints tries. Budgets count positions, so every machine gets the same answer. */
export interface Effort {
  /** How many lines that have turned no card are kept at each length. */
  width: number;
  /** The same when filling empty columns for a deal, where every split is tried. */
  fillWidth: number;
  /** The search ends after this many moves with no better line… */
  patience: number;
  /** …or at the first length by which it has tried this many positions. */
  positions: number;
  /** How many of the cheapest lines the network chooses among. */
  choices: number;
  /** A narrow beam does better with the fewest, which is the default. */
  splits?: Splits;
  /** With stock left, and with none. */
  runoffs?: { early: Runoff; late: Runoff };
  /** Whether a way out gets the long searches, or only a glance. */
  thorough: boolean;
  /** What is enough where the game is nearly sure to be won. Such positions have the most moves to try. */
  whenSafe?: Effort;
}

/** The most moves that a player is asked to follow. */
export const LONGEST_HINT = 30;

/** For judging every position of a game, and for playing many games. */
export const BRISK: Effort = {
  width: 16,
  fillWidth: 4,
  patience: 14,
  positions: 6000,
  choices: 12,
  thorough: false,
};

/** For the playouts that confirm a mistake. */
export const HASTY: Effort = {
  width: 10,
  fillWidth: 2,
  patience: 10,
  positions: 2500,
  choices: 4,
  thorough: false,
};

const RUNOFFS = {
  early: { lines: 6, decided: 4, effort: { ...HASTY, width: 8, patience: 8, positions: 1000, choices: 12 } },
  // With no deal to come, one wrong turn can leave no move at all.
  late: { lines: 12, decided: 6, effort: { ...BRISK, patience: 10, positions: 2500 } },
};

/** For the hints that a player is shown. */
export const FULL: Effort = {
  width: 400,
  fillWidth: 16,
  patience: 22,
  positions: 150_000,
  choices: 300,
  splits: 'in-suit',
  runoffs: RUNOFFS,
  thorough: true,
  whenSafe: { ...BRISK, width: 48, positions: 12_000, choices: 24, runoffs: RUNOFFS, thorough: true },
};
