// Grades deals until each level has enough of every grade, and writes src/engine/grade-lists.ts as it goes.
// It takes up where it stopped, unless the hints or the grading have changed since.
// node test/generators/grade-lists.js [--suits 1,2,4] [--bounds]
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { fingerprintOf } from '../coach/fingerprint.js';
import { percentile } from '../bench/hints/figures.js';
import { source } from '../bench/hints/self-play.js';

const LISTS_FILE = new URL('../../src/engine/grade-lists.ts', import.meta.url);
const FINGERPRINTS_FILE = new URL('../coach/fingerprints.json', import.meta.url);
const OF_EACH_GRADE = 1000;
const CHARACTERS_PER_SAVE = 25;
const DEALS_FOR_BOUNDS = 3000;
/** A few more than a third pass as easy, since the hints lose some of those. */
const BOUND_CENTILES = { 1: [34, 66], 2: [33, 66], 4: [33, 55] };

const { GRADE_LISTS, GRADES, PACKING } = source;
const { values } = parseArgs({
  options: { suits: { type: 'string', default: '1,2,4' }, bounds: { type: 'boolean' } },
});
const fingerprints = JSON.parse(readFileSync(FINGERPRINTS_FILE, 'utf8'));

function printBounds(suits) {
  const eases = Array.from({ length: DEALS_FOR_BOUNDS }, (_, index) =>
    source.runToEnd(source.searchEase(source.dealTable(suits, source.FIRST_GRADED + index))),
  );
  const [fair, gentle] = BOUND_CENTILES[suits].map((centile) => percentile(eases, centile));
  console.log(`${suits} suits: gentle: ${gentle}, fair: ${fair}`);
}

function digitOf(suits, deal) {
  const { outcome } = source.solve(source.dealTable(suits, deal), { timeMs: Infinity });
  if (outcome !== 'winnable')
    throw new Error(`${suits}-suit deal ${deal} is ${outcome}: move FIRST_GRADED past it`);
  return GRADES.indexOf(source.runToEnd(source.searchGrade(suits, deal)));
}

function nextCharacter(suits) {
  const first = source.FIRST_GRADED + PACKING.grades * GRADE_LISTS[suits].length;
  let code = PACKING.firstCode;
  for (let place = 0; place < PACKING.grades; place++)
    code += digitOf(suits, first + place) * GRADES.length ** place;
  return String.fromCharCode(code);
}

function save() {
  const rows = Object.entries(GRADE_LISTS).map(
    ([suits, list]) => `  ${suits}: '${list.replaceAll('\\', '\\\\')}',\n`,
  );
  const heading = '// Written by `test/generators/grade-lists.js`. `grades.ts` says how to read it.';
  writeFileSync(LISTS_FILE, `${heading}\nexport const GRADE_LISTS = {\n${rows.join('')}};\n`);
  writeFileSync(FINGERPRINTS_FILE, `${JSON.stringify(fingerprints, null, 2)}\n`);
}

function extendList(suits) {
  const fingerprint = fingerprintOf(source, suits);
  if (fingerprints[suits] !== fingerprint) GRADE_LISTS[suits] = '';
  fingerprints[suits] = fingerprint;
  const counts = () => GRADES.map((grade) => source.gradedDeals(suits, grade).length);
  while (Math.min(...counts()) < OF_EACH_GRADE) {
    GRADE_LISTS[suits] += nextCharacter(suits);
    if (GRADE_LISTS[suits].length % CHARACTERS_PER_SAVE) continue;
    save();
    console.log(`${suits} suits: ${counts().join(', ')}`);
  }
  save();
}

for (const suits of values.suits.split(',').map(Number)) (values.bounds ? printBounds : extendList)(suits);
