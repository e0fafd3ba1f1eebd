/*
 * The solver's figures, in CPU time on one core, warm:
 *
 *   node test/bench/solver.js                     openings, short lines, weak play, pauses
 *   node test/bench/solver.js --long [--suits 4]  every deal that can be a daily deal
 *   node test/bench/solver.js --ideas             what each idea is worth
 *   node --expose-gc test/bench/solver.js --memory
 *
 * --openings, --short, --weak and --pauses each print one part. It fails on a wrong verdict, never on a time.
 */
import { parseArgs } from 'node:util';
import { ideas } from './solver/ideas.js';
import { longRun, openings, shortLines } from './solver/openings.js';
import { memory, pauses } from './solver/resources.js';
import { weakPlay } from './solver/verdicts.js';

const USUAL_PARTS = { openings, short: shortLines, weak: weakPlay, pauses };
const PARTS = { ...USUAL_PARTS, long: longRun, ideas, memory };

const flags = Object.fromEntries(Object.keys(PARTS).map((name) => [name, { type: 'boolean' }]));
const { values } = parseArgs({ options: { ...flags, suits: { type: 'string' } } });
const asked = Object.keys(PARTS).filter((name) => values[name]);
const levels = values.suits ? [Number(values.suits)] : [4, 2, 1];

for (const name of asked.length ? asked : Object.keys(USUAL_PARTS)) await PARTS[name](levels);
