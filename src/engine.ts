export { type Hint, hints } from './advice/hints.js';
export { chanceOf } from './coach/chance.js';
export { type Mistake, type Review, review } from './coach/review.js';
export { dealTable } from './engine/deals.js';
export { legalMoves, type Move, play, type Played, type Refusal } from './engine/moves.js';
export { type Table, type View, viewOf } from './engine/table.js';
export { formatTable } from './engine/table-text.js';
export { dailyDeal, parseTable, type Replay, replayGame } from './engine-texts.js';
export { solve, type Verdict } from './solver/solve.js';
