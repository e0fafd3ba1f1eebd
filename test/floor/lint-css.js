import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { faultsInCss } from './css.js';

const faults = ['src', 'demo']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((path) => path.endsWith('.css'))
  .flatMap((path) => faultsInCss(readFileSync(path, 'utf8')).map((fault) => `${path}:${fault}`));

for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
