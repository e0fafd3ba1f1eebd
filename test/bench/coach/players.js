// Blind players for the coach's benchmarks. Each plays without undo, and gives every table and move of its game.
import { source } from '../hints/self-play.js';

const MOST_CARELESS_DECISIONS = 50;
const SLIP_RATE = 0.15;

/** A seeded stream of numbers from 0 up to 1. */
export function randomFrom(seed) {
  let count = source.scramble(seed);
  return () => (source.scramble(++count) >>> 0) / 2 ** 32;
}

/** `choose(table, trail)` gives the next moves, or nothing to stop. */
export function playGame(opening, choose) {
  const tables = [opening];
  const moves = [];
  let trail = [];
  for (let line; (line = choose(tables.at(-1), trail));) {
    for (const move of line) {
      const played = source.play(tables.at(-1), move);
      const endsStretch = source.endsTurn(played) || played.finished.length;
      trail = endsStretch ? [] : [...trail, source.sightOf(tables.at(-1))];
      tables.push(played.table);
      moves.push(move);
    }
  }
  return { tables, moves, won: source.isWon(tables.at(-1)) };
}

const firstHint = (effort, table, trail) =>
  source.runToEnd(source.searchAdvice(source.questionOf(source.sightOf(table), trail, effort), 1))[0]?.hint
    .moves;

/** Follows the first hint. */
export const sound = (table, trail) => firstHint(source.FULL, table, trail);

/** Sees one move ahead, and takes the move that looks best. */
const SHORT_SIGHT = { width: 1, fillWidth: 1, patience: 1, positions: 1, choices: 1, thorough: false };
export const shortSighted = (table, trail) => firstHint(SHORT_SIGHT, table, trail);

const NEAR_SIGHT = { ...SHORT_SIGHT, width: 60, patience: 3, positions: 3000 };

/** Plays the best line of up to three moves. With none, it deals, or else is shown a way on. */
export function threeAhead(table, trail) {
  const { sight, start, barred } = source.questionOf(source.sightOf(table), trail, NEAR_SIGHT);
  const weights = source.weightsFor(table.suits);
  const line = source
    .runToEnd(source.lookAhead(sight, { weights, effort: NEAR_SIGHT, barred, most: NEAR_SIGHT.positions }))
    .map((line) => source.movesOf(line))
    .filter((moves) => moves.length <= 3)
    .map((moves) => source.explain(start, moves))
    .find(({ reason }) => reason !== 'shuttles');
  return line?.moves ?? shortSighted(table, trail);
}

/** Overlooks half of the hints that take three moves or more, and plays short-sightedly until new cards show. */
export function overlooking(random) {
  let isBlind = false;
  return (table, trail) => {
    if (!trail.length) isBlind = false;
    const hinted = isBlind ? undefined : sound(table, trail);
    isBlind ||= hinted?.length >= 3 && random() < 0.5;
    return isBlind ? (shortSighted(table, trail) ?? hinted ?? sound(table, trail)) : hinted;
  };
}

/** Makes its first decisions short-sightedly, now and then at random, and leaves the rest to the hints. */
export function playCarelessOpening(opening, random) {
  let decisions = Math.floor(random() * MOST_CARELESS_DECISIONS);
  const careless = playGame(opening, (table, trail) => {
    if (decisions-- <= 0) return undefined;
    const moves = source.legalMoves(table);
    const slips = moves.length && random() < SLIP_RATE;
    return slips ? [moves[Math.floor(random() * moves.length)]] : shortSighted(table, trail);
  });
  return playGame(careless.tables.at(-1), sound);
}
