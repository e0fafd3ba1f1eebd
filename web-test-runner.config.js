import { dirname } from 'node:path';
import { build } from 'esbuild';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { launcherFor } from './test/support/launchers.js';

/** Serves each test file as one bundle, which loads far quicker than its hundreds of modules. */
const bundledTests = {
  name: 'bundled-tests',
  async serve({ path }) {
    if (!path.endsWith('.test.js')) return undefined;
    const { outputFiles } = await build({
      entryPoints: [`.${path}`],
      outdir: dirname(`.${path}`),
      inject: ['test/support/reportable.js'],
      bundle: true,
      format: 'esm',
      loader: { '.css': 'text' },
      // What site owners download is loaded as it is.
      external: ['./dist/*', '/__web-dev-server*'],
      sourcemap: 'inline',
      sourcesContent: false,
      write: false,
    });
    return outputFiles[0].text;
  },
};

const BROWSER = process.env.TEST_BROWSER ?? 'chromium';

/** What no browser bears on. It runs in Chromium alone, and `engines-agree.test.js` speaks for the others. */
const LOGIC = [
  'test/{engine,advice,coach,solver,storage}/*.test.js',
  'test/controller/{activities,counting,laws,merging,practice,reviewing,solving}.test.js',
  'test/{messages/*,elements/waves}.test.js',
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
  plugins: [bundledTests, sendKeysPlugin(), sendMousePlugin()],
  // The test library brings Lit, which announces itself in every file.
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  // Only a guard against a hang: axe in WebKit can take over a minute on a busy machine.
  testFramework: { config: { timeout: 240_000 } },
};
