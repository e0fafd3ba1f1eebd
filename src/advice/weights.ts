export const WEIGHTS = {
  hiddenCard: 113,
  onHidden: 116,
  offSuit: 107,
  wrongRank: 100,
  onLower: -30,
  onFloor: 91,
  breaks: -78,
  runLength: -1.6,
  emptyColumn: -200,
  finishedRun: -580,
  move: 2,
};
export type Weights = typeof WEIGHTS;
