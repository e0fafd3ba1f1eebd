// How true the chance is, and what the review finds. With no flag for a part, it measures every part.
// node test/bench/coach.js [--chance] [--mistakes] [--limits] [--puzzles] [--accuracy] [--grades] [--games N] [--first 10001] [--suits 2,4]
import { parseArgs } from 'node:util';
import { measureAccuracy } from './coach/accuracy.js';
import { measureChance } from './coach/chance.js';
import { measureGrades } from './coach/grades.js';
import { measureLimits, measureMistakes } from './coach/mistakes.js';
import { measurePuzzles } from './coach/puzzles.js';

const PARTS = {
  chance: { measure: measureChance, games: 600, suits: '1,2,4' },
  mistakes: { measure: measureMistakes, games: 100, suits: '2,4' },
  limits: { measure: measureLimits, games: 20, suits: '2,4' },
  puzzles: { measure: measurePuzzles, games: 100, suits: '2,4' },
  accuracy: { measure: measureAccuracy, games: 100, suits: '2,4' },
  grades: { measure: measureGrades, games: 200, suits: '1,2,4' },
};

const { values } = parseArgs({
  options: {
    ...Object.fromEntries(Object.keys(PARTS).map((name) => [name, { type: 'boolean' }])),
    games: { type: 'string' },
    first: { type: 'string', default: '10001' },
    suits: { type: 'string' },
  },
});

const asked = Object.keys(PARTS).filter((name) => values[name]);
for (const name of asked.length ? asked : Object.keys(PARTS)) {
  const { measure, games, suits } = { ...PARTS[name], ...values };
  measure({ levels: suits.split(',').map(Number), first: Number(values.first), games: Number(games) });
}
