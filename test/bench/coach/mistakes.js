import { cpuMs, mean, meanPercentOf, printTable, spread } from '../hints/figures.js';
import { source } from '../hints/self-play.js';
import { freshGain } from './fresh-games.js';
import { overlooking, playGame, randomFrom, sound, threeAhead } from './players.js';

const PAIRS = 12;
const LONG_GAME = 5000;

function timedReview({ tables, moves }) {
  const began = cpuMs();
  let chartMs;
  const findings = source.runToEnd(
    source.searchReview(tables[0], moves, () => (chartMs ??= cpuMs() - began)),
  );
  const mistakes = source.mistakesIn(findings).map(({ mistake }) => mistake);
  return { mistakes, accuracy: findings.accuracy, chartMs, ms: cpuMs() - began };
}

function lostGames(suits, first, count) {
  const games = [];
  for (let deal = first; games.length < count; deal++) {
    const game = playGame(source.dealTable(suits, deal), threeAhead);
    if (!game.won) games.push(game);
  }
  return games;
}

function lossesRow(suits, games) {
  const reviews = games.map(timedReview);
  const checked = reviews.flatMap(({ mistakes }, index) =>
    mistakes.slice(0, 2).map(({ from, to, better, cost }) => {
      const { tables, moves } = games[index];
      return { cost, fresh: freshGain(tables[from], better.moves, moves.slice(from, to), PAIRS) };
    }),
  );
  const all = reviews.flatMap(({ mistakes }) => mistakes);
  const fresh = checked.map(({ fresh }) => fresh);
  return {
    suits,
    'lost games': games.length,
    'with a mistake': reviews.filter(({ mistakes }) => mistakes[0]).length,
    'with one that 8 moves mend': reviews.filter(({ mistakes }) =>
      mistakes.some(({ better }) => source.withoutDeal(better.moves).length <= 8),
    ).length,
    'mistakes named': `${all.filter(({ fault }) => fault).length} of ${all.length}`,
    'cost as quoted': `${(100 * mean(checked.map(({ cost }) => cost))).toFixed(1)}%`,
    'by fresh games': meanPercentOf(fresh),
    'ms to the chart': spread(
      reviews.map(({ chartMs }) => chartMs),
      0,
    ),
    'ms in all': spread(
      reviews.map(({ ms }) => ms),
      0,
    ),
  };
}

/** A game that is drawn out to some length by shuttling one run, at the last place where that can be done. */
function drawnOut({ tables, moves }, length) {
  for (let step = moves.length; step > 0; step--) {
    for (const there of source.legalMoves(tables[step]).filter(({ type }) => type === 'move')) {
      const back = source.cardMove(there.to, there.from, there.count);
      const played = source.play(tables[step], there);
      if (played.turned.length || played.finished.length || !source.play(played.table, back).ok) continue;
      const shuttling = Array.from({ length: (length - moves.length) / 2 }, () => [there, back]).flat();
      return { tables, moves: moves.toSpliced(step, 0, ...shuttling) };
    }
  }
  throw new Error('no run can be shuttled in this game');
}

/** What the review finds in lost games, whether that is true, and how long it takes. */
export function measureMistakes({ levels, first, games }) {
  console.log(`\nThe review: lost games from deal ${first}, CPU time. Triples are median / 95% / most.`);
  printTable(levels.map((suits) => lossesRow(suits, lostGames(suits, first, games))));
}

/** Whether the review blames play that is sound, and how it copes with a very long game. */
export function measureLimits({ levels, first, games }) {
  const rows = levels.map((suits) => {
    const reviews = Array.from({ length: games }, (_, index) =>
      timedReview(playGame(source.dealTable(suits, first + index), sound)),
    );
    return {
      suits,
      'games by the hints': games,
      faulted: reviews.filter(({ mistakes }) => mistakes[0]).length,
      'mean accuracy': mean(reviews.map(({ accuracy }) => accuracy)).toFixed(0),
      'ms in all': spread(
        reviews.map(({ ms }) => ms),
        0,
      ),
    };
  });
  printTable(rows);
  const game = playGame(source.dealTable(4, first), overlooking(randomFrom(first)));
  for (const length of [LONG_GAME / 5, LONG_GAME]) {
    const { chartMs, ms } = timedReview(drawnOut(game, length));
    console.log(`${length} moves: ${chartMs.toFixed(0)} ms to the chart, ${ms.toFixed(0)} ms in all`);
  }
}
