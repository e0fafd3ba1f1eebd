import { dealTable, play, type Refusal, solve, type Table, viewOf } from 'spider-solitaire/engine';

function solvedRuns(table: Table): number | Refusal {
  const verdict = solve(table, { timeMs: 600_000 });
  for (const move of verdict.outcome === 'winnable' ? verdict.moves : []) {
    const played = play(table, move);
    if (!played.ok) return played.reason;
    table = played.table;
  }
  return viewOf(table).runs;
}

export const runs = solvedRuns(dealTable(1, 1));

// @ts-expect-error There is no three-suit game.
export const refused = () => dealTable(3, 1);
