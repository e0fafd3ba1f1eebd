// Writes what the built engine answers in Node, which test/shipped/engines-agree.test.js holds each browser to.
import { writeFileSync } from 'node:fs';
import * as engine from '../../dist/engine.js';
import { digestsOf } from '../support/engine-digests.js';

const digests = Object.entries(digestsOf(engine)).map(([name, digest]) => [name, digest()]);
const text = JSON.stringify(Object.fromEntries(digests), null, 2);
writeFileSync(new URL('../fixtures/engine-digests.json', import.meta.url), `${text}\n`);
