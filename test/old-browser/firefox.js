import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

/** The address of a driver, once it says that it is listening. */
function addressOf(driver) {
  let log = '';
  return new Promise((resolve, reject) => {
    driver.stdout.on('data', (text) => {
      log += text;
      const address = /Listening on (\S+)\s/.exec(log)?.[1];
      if (address) resolve(`http://${address}`);
    });
    driver.on('error', reject).on('exit', () => reject(new Error(`geckodriver stopped:\n${log}`)));
  });
}

async function request(method, url, parameters) {
  const response = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(parameters),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** A WebDriver session with the Firefox that `.ci/fetch-old-firefox` put in `folder`. */
export async function startFirefox(folder) {
  const driver = spawn(resolve(folder, 'bin/geckodriver'), ['--port=0'], {
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const origin = await addressOf(driver);
  // The driver and its browser are in a group of their own, which Ctrl-C does not reach.
  const kill = () => process.kill(-driver.pid, 'SIGKILL');
  process.once('exit', kill);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  async function stopDriver() {
    process.off('exit', kill);
    kill();
    await once(driver, 'exit');
  }

  const options = { binary: resolve(folder, 'bin/FirefoxApp/firefox'), args: ['-headless'] };
  const { sessionId, capabilities } = await request('POST', `${origin}/session`, {
    capabilities: { alwaysMatch: { 'moz:firefoxOptions': options } },
  }).catch(async (error) => {
    await stopDriver();
    throw error;
  });
  const session = `${origin}/session/${sessionId}`;
  return {
    version: capabilities.browserVersion,
    get: (command) => request('GET', `${session}/${command}`),
    post: (command, parameters = {}) => request('POST', `${session}/${command}`, parameters),
    stop: () => request('DELETE', session).finally(stopDriver),
  };
}
