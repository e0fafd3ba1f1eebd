import { gameMarkup, sitAt } from './seat.js';

export { SpiderGame } from '../../dist/spider-solitaire.js';
export * from './seat.js';

/** A seat at the game that site owners download. */
export const mount = (options = {}) => sitAt(gameMarkup(options), options);
