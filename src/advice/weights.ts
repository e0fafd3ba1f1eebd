import { type Level, LEVELS } from '../engine/cards.js';

/** Each weight at one, two and four suits. Lower costs are better. `test/generators/hint-weights.js` writes the numbers. */
const WEIGHTS = {
  // What a run costs, by what it lies on.
  /** The right rank of another suit. */
  offSuit: [112, 112, 117],
  /** The wrong rank. */
  wrongRank: [88, 88, 86],
  /** Added when that rank is no higher than the run's head, which makes the two hard to sort out. */
  onLower: [57, 57, 60],
  /** Added when it is an Ace, which could take no card anyway. */
  onAce: [-45, -45, -74],
  /** A hidden card. */
  onHidden: [121, 121, 174],
  /** The floor. */
  onFloor: [220, 220, 148],

  // Added for a run headed by a King, by where it is.
  /** Anywhere over hidden cards. */
  kingOverHidden: [5, 5, -20],
  /** On a card, in a column with none hidden. */
  kingOnCard: [-212, -212, -187],
  /** On the floor. */
  kingOnFloor: [-96, -96, -59],

  /** For each face-up card, so that finishing a run is a gain. */
  card: [35, 35, 40],
  /** Times the square of a run's length, in tenths: one long run beats two short ones. */
  longRun: [-45, -45, -37],

  // The hope of emptying a column. It starts at `clearable`, and each obstacle keeps a percentage of it.
  clearable: [-1005, -1005, -674],
  /** Hidden cards, however many. */
  pastHidden: [89, 89, 90],
  /** The lowest face-up run. */
  pastFirstRun: [74, 74, 60],
  /** Each run on the right rank of another suit. */
  pastOffSuit: [83, 83, 85],
  /** Each run on the wrong rank. */
  pastWrongRank: [83, 83, 83],
  /** Each King, besides. */
  pastKing: [35, 35, 29],
  /** A column that one move onto a card would empty. */
  loneRun: [-64, -64, -46],
  /** The first empty column, beyond `clearable`. */
  firstEmpty: [-165, -165, -165],
  /** Every empty column, the first too. */
  eachEmpty: [-86, -86, 55],

  // Moves that are open, or nearly.
  /** For each top rank that a misplaced top run could go on. */
  openMove: [-71, -71, -82],
  /** The same, counting the top three runs of each column. */
  nearMove: [-49, -49, -33],
  /** For each join in suit with both ends among the top two runs of their columns. */
  nearJoin: [-53, -53, -42],
  /** For each top rank, times how common the rank below is among the unseen cards (1 on average). */
  landing: [-13, -13, -14],
  /** The same once a card has turned, since that card needs somewhere to go. */
  landingForTurned: [-92, -92, -117],

  // What a line costs, beyond the position that it ends in.
  /** Each move, so that of two equal lines the shorter wins. */
  move: [4, 4, 4],
  /** The percentage at which gains count after a card has turned. Over 100, it turns first and commits later. */
  afterTurn: [116, 116, 107],
  /** Still having an empty column when the card turns. */
  emptyAtTurn: [-132, -132, -78],

  /** What one unit of the network's log-odds is worth, in choosing among the best few lines. */
  odds: [6000, 6000, 6000],

  /** Each move that the player would have to follow, in that choice. */
  shownMove: [45, 54, 45],

  /**
   * For each empty column, in the contest for a place in the beam, so that lines which borrow one survive until
   * they give it back. It does not count in choosing the best line.
   */
  beamEmpty: [-48, -48, 98],
};

export type Weights = Record<keyof typeof WEIGHTS, number>;

const BY_LEVEL = LEVELS.map(
  (_, level) =>
    Object.fromEntries(Object.entries(WEIGHTS).map(([name, row]) => [name, row[level]])) as Weights,
);

export const weightsFor = (suits: Level): Weights => BY_LEVEL[LEVELS.indexOf(suits)]!;
