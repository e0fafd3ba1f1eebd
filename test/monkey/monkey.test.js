import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runMonkey } from './monkey.js';
import { venue } from '../support/venue.js';

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 600);

test(`${ACTIONS} random actions leave every card in its place, with no error`, async (context) => {
  const { faults, seen } = await runMonkey(venue, SEED, ACTIONS);
  context.diagnostic(JSON.stringify(seen));
  assert.deepEqual(faults, []);
  assert.ok(seen.change > 0, 'the monkey never moved a card');
  assert.ok(seen.hintsFollowed > 0, 'the monkey never followed a hint');
});
