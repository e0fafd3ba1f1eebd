/** How one search for a way out goes. Budgets count positions, so every machine gets the same answer. */
export interface WayOutPlan {
  /** How many real positions may be tried, repeats included. */
  positions: number;
  /** How many of the first are ranked. The rest cost far less, and serve as well for a proof. */
  ranked: number;
  /** What each move adds to a position's rank. More gives shorter lines, but finds fewer. */
  moveCost: number;
  /** After this many positions of the loose game, it is asked no more. */
  loosePositions: number;
  /** How long the loose game may take over one real position, in its pauses. */
  loosePauses: number;
  /** How many positions the loose game remembers: a power of two. */
  looseCapacity: number;
}

/** Cheap enough to run after every move. */
export const GLANCE: WayOutPlan = {
  positions: 3000,
  ranked: 400,
  moveCost: 20,
  loosePositions: 400,
  loosePauses: 1,
  looseCapacity: 2 ** 11,
};

/** For the few positions that a glance leaves undecided. */
export const THOROUGH: WayOutPlan = {
  positions: 120_000,
  ranked: Infinity,
  moveCost: 20,
  loosePositions: 120_000,
  loosePauses: 250,
  looseCapacity: 2 ** 17,
};

/** For a shorter line than one already found. */
export const SHORTENING: WayOutPlan = {
  positions: 30_000,
  ranked: Infinity,
  moveCost: 40,
  loosePositions: 30_000,
  loosePauses: 1,
  looseCapacity: 2 ** 15,
};
