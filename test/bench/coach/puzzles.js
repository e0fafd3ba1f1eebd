import { cpuMs, mean, printTable, spread } from '../hints/figures.js';
import { source } from '../hints/self-play.js';
import { randomFrom } from './players.js';

const GOES = 10;
const SPARE_MOVES = 4;

const countEmpty = ({ columns }) => columns.filter(({ cards }) => !cards.length).length;

const reaches = (goal, start, played) =>
  ({
    'turns-card': played.turned.length > 0,
    'finishes-run': played.finished.length > 0,
    'empties-column': countEmpty(played.table) > countEmpty(start),
  })[goal];

function replays({ table, goal, line }) {
  const end = line.reduce((played, move) => played.ok && source.play(played.table, move), {
    ok: true,
    table,
  });
  return end.ok && reaches(goal, table, end);
}

/** Looks one move ahead, by the engine alone: it takes the goal if that is there, and else likes whole runs and suits. */
function hastySolves({ table: start, goal, line }, random) {
  let table = start;
  for (let count = 0; count < line.length + SPARE_MOVES; count++) {
    const options = source
      .legalMoves(table)
      .filter(({ type }) => type === 'move')
      .map((move) => {
        const played = source.play(table, move);
        const isInSuit = table.columns[move.to].cards.at(-1)?.suit === played.moved[0].suit;
        const isWhole = move.count === source.movableCount(table.columns[move.from]);
        return { played, liking: 9 * reaches(goal, start, played) + 2 * isWhole + isInSuit + 1.5 * random() };
      });
    const { played } = options.sort((a, b) => b.liking - a.liking)[0] ?? {};
    if (!played || reaches(goal, start, played)) return !!played;
    table = played.table;
  }
  return false;
}

function puzzlesAt(suits, first, count) {
  const puzzles = [];
  for (let deal = first; puzzles.length < count; deal++) {
    const opening = source.dealTable(suits, deal);
    const { moves } = source.runToEnd(source.searchPlayout(opening, { effort: source.HASTY }));
    for (const { at, goal, line } of source.puzzlesIn(opening, moves)) {
      const table = moves.slice(0, at).reduce((table, move) => source.play(table, move).table, opening);
      puzzles.push({ table, goal, line });
    }
  }
  return puzzles.slice(0, count);
}

const isBlind = ({ table, goal, line }, seed) =>
  source
    .runToEnd(source.searchPuzzlesOn(source.reshuffled(table, seed)))
    .some((other) => JSON.stringify(other) === JSON.stringify({ goal, line }));

function findingMs(suits) {
  return Array.from({ length: 30 }, (_, seen) => {
    const began = cpuMs();
    source.runToEnd(source.searchPuzzle({ suits, seen, solved: seen }));
    return cpuMs() - began;
  });
}

/** Whether puzzles are sound and blind, whether their difficulty is real, and how soon the next is ready. */
export function measurePuzzles({ levels, first, games: count }) {
  console.log(`\nPuzzles from deal ${first}, CPU time. Triples are median / 95% / most.`);
  const rows = levels.map((suits) => {
    const puzzles = puzzlesAt(suits, first, count)
      .map((puzzle) => ({ ...puzzle, difficulty: source.difficultyOf(puzzle) }))
      .sort((a, b) => a.difficulty - b.difficulty);
    const random = randomFrom(first);
    const third = Math.floor(count / 3);
    const solved = (some) =>
      `${(100 * mean(some.flatMap((puzzle) => Array.from({ length: GOES }, () => +hastySolves(puzzle, random))))).toFixed(0)}%`;
    return {
      suits,
      puzzles: count,
      'replay to their goal': puzzles.filter(replays).length,
      'the same with other hidden cards': puzzles.filter(isBlind).length,
      'easiest third solved': solved(puzzles.slice(0, third)),
      'hardest third solved': solved(puzzles.slice(-third)),
      'ms to find the next': spread(findingMs(suits), 0),
    };
  });
  printTable(rows);
}
