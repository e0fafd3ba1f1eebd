import { source } from '../hints/self-play.js';
import { playCarelessOpening, playGame, randomFrom, sound } from './players.js';

/** Neighbouring positions say much the same, so only one in this many is taken. */
const STRIDE = 8;

/** What `chanceOf` said along a game that the hints finished, and whether they won. A game already over is left out. */
export function forecastsOf(suits, deal, isCareless) {
  const opening = source.dealTable(suits, deal);
  const { tables, won } = isCareless
    ? playCarelessOpening(opening, randomFrom(deal))
    : playGame(opening, sound);
  return tables
    .slice(0, -1)
    .filter((_, step) => (step + deal) % STRIDE === 0)
    .map((table) => ({ deal, said: source.chanceOf(table), dealsLeft: table.stock.length, won: +won }));
}
