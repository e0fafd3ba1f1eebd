import { readFile } from 'node:fs/promises';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';

/** Serves stylesheets and fixtures as modules, as the build does. */
const filesAsModules = {
  name: 'files-as-modules',
  resolveMimeType: ({ path }) => (/\.(css|json)$/.test(path) ? 'js' : undefined),
  async transform({ path }) {
    if (!/\.(css|json)$/.test(path)) return undefined;
    const text = await readFile(`.${path}`, 'utf8');
    return `export default ${path.endsWith('.css') ? JSON.stringify(text) : text};`;
  },
};

const args = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];
if (process.getuid?.() === 0) args.push('--no-sandbox');

export default {
  files: ['test/**/*.test.js', '!test/e2e/**'],
  nodeResolve: true,
  // Tests with real input need the one focused window.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: { args } })],
  plugins: [
    filesAsModules,
    esbuildPlugin({ ts: true, target: 'es2022' }),
    sendKeysPlugin(),
    sendMousePlugin(),
  ],
  testFramework: { config: { timeout: 30_000 } },
};
