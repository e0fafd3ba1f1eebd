import { cpuMs, mean, printTable, spread } from '../hints/figures.js';
import { source } from '../hints/self-play.js';
import { overlooking, playGame, randomFrom, sound, threeAhead } from './players.js';

/** The check plays whole games, with a wider beam and other shuffles than the review used. */
const CHECK = { pairs: 8, firstSeed: 1000, effort: { ...source.BRISK, width: 30, positions: 10000 } };
const LONG_GAME = 5000;

function timedReview({ tables, moves }) {
  const began = cpuMs();
  let chartMs;
  let pauses = 0;
  const search = source.searchReview(tables[0], moves, () => (chartMs ??= cpuMs() - began));
  let step;
  while (!(step = search.next()).done) pauses++;
  return { ...step.value, chartMs, ms: cpuMs() - began, pauses };
}

/** How much more often the hints win from where a mistake began than from its end. */
function freshDrop({ tables, moves }, { from, to, better }) {
  const wins = (table, opening, seed) =>
    +source.isWon(
      source.runToEnd(source.searchPlayout(source.reshuffled(table, seed), { effort: CHECK.effort, opening }))
        .table,
    );
  const seeds = Array.from({ length: CHECK.pairs }, (_, pair) => CHECK.firstSeed + pair);
  return mean(
    seeds.map((seed) => wins(tables[from], better.moves, seed) - wins(tables[to - 1], [moves[to - 1]], seed)),
  );
}

function lostGames(suits, first, count, playerFor) {
  const games = [];
  for (let deal = first; games.length < count; deal++) {
    const game = playGame(source.dealTable(suits, deal), playerFor(deal));
    if (!game.won) games.push(game);
  }
  return games;
}

const points = (drops) => (drops.length ? (100 * mean(drops)).toFixed(0) : '');

function row(suits, player, games) {
  const reviews = games.map(timedReview);
  const worst = reviews.flatMap(({ mistakes: [mistake] }, index) =>
    mistake ? [{ said: mistake.drop, fresh: freshDrop(games[index], mistake) }] : [],
  );
  const mistakes = reviews.flatMap((review) => review.mistakes);
  const column = (field) => reviews.map((review) => review[field]);
  return {
    suits,
    player,
    'lost games': games.length,
    'with a mistake': worst.length,
    'mistakes named': `${mistakes.filter(({ fault }) => fault).length} of ${mistakes.length}`,
    'with a mistake or slip of at most 8 moves': reviews.filter((review) =>
      [...review.mistakes, ...review.missedChances].some(({ better }) => better.moves.length <= 8),
    ).length,
    'with either, of any length': reviews.filter((review) => review.mistakes[0] ?? review.missedChances[0])
      .length,
    'points said': points(worst.map(({ said }) => said)),
    'points by fresh playouts': points(worst.map(({ fresh }) => fresh)),
    'ms to the chart': spread(column('chartMs'), 0),
    'ms in all': spread(column('ms'), 0),
    'ms between pauses': (mean(column('ms')) / mean(column('pauses'))).toFixed(2),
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
  printTable(
    levels.map((suits) =>
      row(
        suits,
        'three moves ahead',
        lostGames(suits, first, games, () => threeAhead),
      ),
    ),
  );
}

/** Whether the review blames play that is sound, and how it copes with a very long game. */
export function measureLimits({ levels, first, games }) {
  printTable(
    levels.map((suits) =>
      row(
        suits,
        'the hints',
        lostGames(suits, first, games, () => sound),
      ),
    ),
  );
  const game = playGame(source.dealTable(4, first), overlooking(randomFrom(first)));
  for (const length of [LONG_GAME / 5, LONG_GAME]) {
    const { chartMs, ms } = timedReview(drawnOut(game, length));
    console.log(`${length} moves: ${chartMs.toFixed(0)} ms to the chart, ${ms.toFixed(0)} ms in all`);
  }
}
