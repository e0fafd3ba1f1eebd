const hashOf = (value) =>
  [...JSON.stringify(value)].reduce(
    (hash, character) => (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0,
    0,
  );

/** For each part of the built engine, a function that sums up its answers as a number. */
export function digestsOf({
  chanceOf,
  dealTable,
  formatTable,
  hints,
  legalMoves,
  parseTable,
  play,
  review,
  solve,
}) {
  const openings = [1, 2, 4].map((suits) => dealTable(suits, 617));

  /** A game by the first hints, but for some careless moves. */
  function gameOn(table, mostMoves) {
    const turns = [];
    for (let offered, count = 0; count < mostMoves && (offered = hints(table))[0];) {
      const moves = turns.length % 6 === 5 ? legalMoves(table).slice(-1) : offered[0].moves;
      turns.push({ offered, moves, chance: chanceOf(table) });
      for (const move of moves) table = play(table, move).table;
      count += moves.length;
    }
    return turns;
  }

  const answers = {
    'deals and their texts': () =>
      openings.map((table) =>
        formatTable(parseTable(`\ufeff${formatTable(table).replaceAll('S ', '♠\ufe0f，').toLowerCase()}`)),
      ),
    'hints and chances': () => openings.map((table) => gameOn(table, 200)),
    'a review': () =>
      review(
        openings[1],
        gameOn(openings[1], 40).flatMap(({ moves }) => moves),
      ),
    'the solver': () => openings.map((table) => solve(table, { timeMs: Infinity })),
  };
  return Object.fromEntries(Object.entries(answers).map(([name, answer]) => [name, () => hashOf(answer())]));
}
