/** The work that a search has done, in a measure that is the same on every machine. */
export interface PositionTally {
  positions: number;
}
