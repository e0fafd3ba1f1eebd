const DEALS = [1, 2];

/**
 * A number that changes with anything that could change a grade: the settings, and how some games go.
 * It is handed the source, since the test and the grading script load that in different ways.
 */
export function fingerprintOf(source, suits) {
  const { FULL, HASTY, NETWORK, PANELS, dealTable, runToEnd, searchEase, searchPlayout, weightsFor } = source;
  const games = DEALS.map((deal) => dealTable(suits, deal)).map((opening) => [
    runToEnd(searchEase(opening)),
    source.formatTable(runToEnd(searchPlayout(opening, { effort: FULL, dealsKept: 1 })).table),
  ]);
  const text = JSON.stringify([
    source.FIRST_GRADED,
    FULL,
    HASTY,
    NETWORK,
    PANELS[suits],
    weightsFor(suits),
    games,
  ]);
  return [...text].reduce((hash, character) => (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0, 0);
}
