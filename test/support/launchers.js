import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromeLauncher } from '@web/test-runner';
import { CHROMIUM_ARGS, findChromium, findProgram } from './chromium.js';

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** WebKitGTK's own driver on a virtual display, which ends with the test run. */
async function webkitLauncher() {
  const { webdriverLauncher } = await import('@web/test-runner-webdriver');
  const port = await freePort();
  // With no GPU, WebKit's compositor runs on Mesa's software renderer, which crashes now and then.
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_DISABLE_DMABUF_RENDERER: '1' };
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`],
    { detached: true, stdio: 'ignore', env },
  );
  driver.unref();
  process.on('exit', () => process.kill(-driver.pid));
  for (let tries = 0; !(await fetch(`http://127.0.0.1:${port}/status`).catch(() => false)); tries++) {
    if (tries > 300)
      throw new Error('WebKitWebDriver did not start. It needs webkit2gtk-driver, xvfb and xauth.');
    await sleep(100);
  }
  const capabilities = { browserName: 'MiniBrowser', 'wdio:enforceWebDriverClassic': true };
  return webdriverLauncher({ hostname: '127.0.0.1', port, path: '/', logLevel: 'error', capabilities });
}

const LAUNCHERS = {
  chromium: () => chromeLauncher({ launchOptions: { executablePath: findChromium(), args: CHROMIUM_ARGS } }),
  firefox: () =>
    chromeLauncher({
      launchOptions: { browser: 'firefox', executablePath: findProgram('firefox-esr', 'firefox'), args: [] },
    }),
  webkit: webkitLauncher,
};

export function launcherFor(name) {
  if (!LAUNCHERS[name])
    throw new Error(`TEST_BROWSER must be one of ${Object.keys(LAUNCHERS).join(', ')}, not ${name}`);
  return LAUNCHERS[name]();
}
