import { cpuMs, meanPercentOf, printTable, spread } from '../hints/figures.js';
import { source } from '../hints/self-play.js';
import { freshGain } from './fresh-games.js';

/** Whole games check every so many puzzles, with this many pairs each. */
const CHECK = { every: 3, pairs: 60 };

/** In a row, as a player gets them: never two on one theme, and harder as they go. */
function puzzlesAt(suits, first, count) {
  const puzzles = [];
  while (puzzles.length < count) {
    const began = cpuMs();
    const faults = source.FAULTS.filter((fault) => fault !== puzzles.at(-1)?.fault);
    const request = { suits, seed: first + puzzles.length, par: 3 + (puzzles.length % 4), faults };
    puzzles.push({ ...source.runToEnd(source.searchPuzzle(request)), ms: cpuMs() - began });
  }
  return puzzles;
}

const obviousOn = (table) => source.runToEnd(source.searchTurn(table, source.OBVIOUS));

/** Whether puzzles are varied, whether the review and whole games agree with them, and how soon the next is ready. */
export function measurePuzzles({ levels, first, games: count }) {
  console.log(`\nPuzzles from seed ${first}, CPU time. Triples are median / 95% / most.`);
  for (const suits of levels) {
    const puzzles = puzzlesAt(suits, first, count);
    const gains = puzzles
      .filter((_, index) => index % CHECK.every === 0)
      .map(({ table, line }) => freshGain(table, line, obviousOn(table), CHECK.pairs));
    const themes = source.FAULTS.map((theme) => [
      theme,
      puzzles.filter(({ fault }) => fault === theme).length,
    ]);
    printTable([
      {
        suits,
        puzzles: count,
        ...Object.fromEntries(themes),
        par: spread(
          puzzles.map(({ line }) => line.length),
          0,
        ),
        'faulted by a review': puzzles.filter(({ table, line }) => source.review(table, line).mistakes[0])
          .length,
        'borne out by fresh games': `${gains.filter((gain) => gain > 0).length} of ${gains.length}`,
        'mean gain there': meanPercentOf(gains),
        'ms to find': spread(
          puzzles.map(({ ms }) => ms),
          0,
        ),
      },
    ]);
  }
}
