import { execSync } from 'node:child_process';
import { findChromium, findProgram, isRoot } from './chromium.js';

if (!findChromium()) {
  const useDebian = isRoot && findProgram('apt-get');
  console.log(
    `The tests need Chrome or Chromium, and none is installed. ${useDebian ? "Installing Debian's" : 'Downloading'} Chromium.`,
  );
  execSync(
    useDebian
      ? 'apt-get update && apt-get install -y --no-install-recommends chromium fonts-dejavu-core'
      : 'npx playwright-core install --no-shell chromium',
    { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } },
  );
}
