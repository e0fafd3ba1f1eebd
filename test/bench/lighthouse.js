// Lighthouse's performance score on its default slow phone: node test/bench/lighthouse.js [runs]
// It is too large to be a dependency, so npx fetches it.
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { CHROMIUM_ARGS, findChromium } from '../support/chromium.js';
import { pageOf } from '../support/pages.js';
import { serve } from '../support/server.js';
import { percentile, printTable } from './hints/figures.js';

const RUNS = Number(process.argv[2] ?? 5);
const [, PASTE] = /```html\n(.*?)```/s.exec(
  await readFile(new URL('../../README.md', import.meta.url), 'utf8'),
);
const PARAGRAPHS = `<p>${'The cards were dealt again, and the evening went by. '.repeat(12)}</p>`.repeat(8);

const server = await serve(undefined, undefined, { compresses: true });
server.pages.set('/article.html', { body: pageOf(`<h1>An article</h1>${PASTE}${PARAGRAPHS}`, '') });

async function measure(path) {
  const options = [
    '--only-categories=performance',
    '--output=json',
    '--quiet',
    '--no-enable-error-reporting',
  ];
  const flags = `--chrome-flags=--headless ${CHROMIUM_ARGS.join(' ')}`;
  const { stdout } = await promisify(execFile)(
    'npx',
    ['--yes', 'lighthouse@12', server.origin + path, flags, ...options],
    {
      env: { ...process.env, CHROME_PATH: findChromium() },
      maxBuffer: 1e8,
    },
  );
  const { categories, audits } = JSON.parse(stdout);
  return {
    performance: 100 * categories.performance.score,
    'largest paint, ms': audits['largest-contentful-paint'].numericValue,
    'blocking time, ms': audits['total-blocking-time'].numericValue,
    'layout shift': audits['cumulative-layout-shift'].numericValue,
  };
}

const rows = [];
for (const page of ['/site/', '/site/two-suits.html', '/article.html']) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await measure(page));
  const median = (name) =>
    Number(
      percentile(
        runs.map((run) => run[name]),
        50,
      ).toFixed(3),
    );
  const scores = runs.map(({ performance }) => Math.round(performance)).join(' ');
  rows.push({
    page,
    ...Object.fromEntries(Object.keys(runs[0]).map((name) => [name, median(name)])),
    scores,
  });
}
console.log(`Medians of ${RUNS}. The targets are 97 for performance, and a layout shift under 0.02.`);
printTable(rows);
await server.stop();
