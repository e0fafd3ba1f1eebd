// What a player feels, in Chromium. Name some of the groups to run only those: node test/bench/browser.js start
import { cpus } from 'node:os';
import { openVenue } from '../support/pages.js';
import { accounts } from './browser/accounts.js';
import { play, start } from './browser/against-release.js';
import { flights, idle, input } from './browser/frames.js';
import { longGame, reloads } from './browser/keeping.js';
import { games, search } from './browser/memory.js';
import { review } from './browser/review.js';
import { leaving, tabs } from './browser/tabs.js';
import { results, veteran } from './browser/veteran.js';

const GROUPS = {
  start,
  play,
  review,
  input,
  flights,
  idle,
  games,
  reloads,
  leaving,
  tabs,
  veteran,
  results,
  accounts,
  longGame,
  search,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);

const venue = await openVenue();
console.log(`Chromium ${venue.browser.version()} on ${cpus().length} cores of ${cpus()[0].model}\n`);
for (const name of names) {
  for (const [measure, result, target] of await GROUPS[name](venue)) {
    console.log(`${measure.padEnd(46)} ${result.padEnd(48)} target: ${target}`);
  }
  await venue.leave();
}
await venue.close();
