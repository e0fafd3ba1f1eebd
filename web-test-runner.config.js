import { readFile } from 'node:fs/promises';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { launcherFor } from './test/support/launchers.js';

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

const BROWSER = process.env.TEST_BROWSER ?? 'chromium';

/** What no browser bears on. It runs in Chromium alone, and `engines-agree.test.js` speaks for the others. */
const LOGIC = [
  'test/{engine,advice,coach,solver,storage}/*.test.js',
  'test/controller/{counting,modes,reviewing,solving}.test.js',
];

export default {
  files: [
    'test/{engine,advice,coach,solver,storage,controller,messages,elements,shipped}/*.test.js',
    ...(BROWSER === 'chromium' ? [] : LOGIC.map((files) => `!${files}`)),
  ],
  nodeResolve: true,
  // Tests with real input need the one focused window.
  concurrency: 1,
  browsers: [await launcherFor(BROWSER)],
  plugins: [
    filesAsModules,
    esbuildPlugin({ ts: true, target: 'es2022' }),
    sendKeysPlugin(),
    sendMousePlugin(),
  ],
  // The test library brings Lit, which announces itself in every file.
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000 } },
};
