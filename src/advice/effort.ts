/** How the best few ways to turn a card are weighed against each other. Differences are in log-odds. */
export interface Runoff {
  /** How many lines take part, at most… */
  lines: number;
  /** …and how far behind the first they may start. */
  reach: number;
  /** In each round, every line meets one card of each unseen rank. */
  rounds: number;
  /** How far behind a line may be after the first round and go on. After the second it is half of this, and so on. */
  margin: number;
  /** The share of a line's score that comes from its worth. The rest is the network's first opinion. */
  trust: number;
  /** There is no runoff where a win or a loss is this likely. */
  decided: number;
}

/** How hard a search for hints tries. Budgets count positions, so every machine gets the same answer. */
export interface Effort {
  /** How many lines are kept at each length. */
  width: number;
  /** The same when filling empty columns for a deal, where every split is tried. */
  fillWidth: number;
  /** The search ends after this many moves with no better line… */
  patience: number;
  /** …or at the first length by which it has tried this many positions. */
  positions: number;
  /** How many of the cheapest lines the network chooses among. */
  choices: number;
  /** Whether, after a hint that turned no card, the deal competes with the lines that would lower the cost again. */
  mayRest?: boolean;
  runoff?: Runoff;
  /** Whether a way out gets the long searches, or only a glance. */
  thorough: boolean;
}

/** The most moves that a player is asked to follow. */
export const LONGEST_HINT = 30;

/** For the hints that a player is shown. */
export const FULL: Effort = {
  width: 120,
  fillWidth: 8,
  patience: 15,
  positions: 35000,
  choices: 32,
  mayRest: true,
  runoff: { lines: 6, reach: 0.5, rounds: 2, margin: 0.08, trust: 0.7, decided: 4.5 },
  thorough: true,
};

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

/** For the chance after each card that a runoff tries. */
export const GLIMPSE: Effort = { ...HASTY };
