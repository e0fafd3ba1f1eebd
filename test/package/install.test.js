import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { compile } from 'svelte/compiler';
import { launchChromium } from '../support/chromium.js';
import { serve } from '../support/server.js';
import { dragOpeningMove, stateOf } from './play.js';
import {
  addApps,
  buildAstroSite,
  checkTypes,
  gitUrl,
  installInNewProject,
  packedFile,
  run,
} from './project.js';
import { example } from './reference.js';

const PAGE =
  '<!doctype html><link rel="icon" href="data:,"><main></main><script type="module" src="app.js"></script>';
const RESOLUTIONS = { bundler: 'esnext', nodenext: 'nodenext' };
const PUBLISHED = [
  'LICENSE',
  'dist',
  'dist/accounts.d.ts',
  'dist/accounts.js',
  'dist/custom-elements.json',
  'dist/engine.d.ts',
  'dist/engine.js',
  'dist/languages',
  ...['de', 'es', 'fr', 'ja', 'pt'].map((language) => `dist/languages/${language}.js`),
  'dist/options.d.ts',
  'dist/react.d.ts',
  'dist/script.d.ts',
  'dist/spider-solitaire.classic.js',
  'dist/spider-solitaire.d.ts',
  'dist/spider-solitaire.js',
  'dist/vue.d.ts',
  'package.json',
];

const svelte = {
  name: 'svelte',
  setup: (builder) =>
    builder.onLoad({ filter: /\.svelte$/ }, ({ path }) => ({
      contents: compile(readFileSync(path, 'utf8'), {}).js.code,
    })),
};

async function withApp(project, entry, use) {
  const options = { bundle: true, format: 'esm', jsx: 'automatic', plugins: [svelte], write: false };
  const { outputFiles, warnings } = await build({ entryPoints: [join(project, entry)], ...options });
  assert.deepEqual(warnings, []);
  const server = await serve(project);
  server.pages.set('/index.html', { body: PAGE }).set('/app.js', { body: outputFiles[0].text });
  await withSite(server, use);
}

/** Any error or warning in the page fails the test. */
async function withSite(server, use) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (line) => ['warning', 'error'].includes(line.type()) && complaints.push(line.text()));
    await page.goto(server.origin);
    await use(page, page.locator('spider-game'));
    assert.deepEqual(complaints, []);
  } finally {
    await browser.close();
    await server.stop();
  }
}

const waitForMoves = (page, count) => page.locator('output', { hasText: `${count} moves` }).waitFor();

const packagesOf = (project) =>
  readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'));

describe('the package, installed from npm pack', () => {
  let folder;
  let project;
  let installed;
  const node = (code) => run(project, process.execPath, '--input-type=module', '-e', code).trim();

  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'spider-package-'));
    project = join(folder, 'project');
    installInNewProject(project, packedFile(folder));
    installed = packagesOf(project);
    addApps(project);
  });

  after(() => rmSync(folder, { recursive: true, force: true }));

  it('brings only its built files, and no other package', () => {
    const files = readdirSync(join(project, 'node_modules/spider-solitaire'), { recursive: true });
    assert.deepEqual(files.filter((name) => name !== 'README.md').sort(), PUBLISHED);
    assert.deepEqual(installed, ['spider-solitaire']);
  });

  it('is the same, byte for byte, when installed from a git URL', () => {
    const other = join(folder, 'from-git');
    installInNewProject(other, gitUrl(folder));
    assert.deepEqual(packagesOf(other), installed);
    const copies = [project, other].map((root) => join(root, 'node_modules/spider-solitaire'));
    run(folder, 'git', 'diff', '--no-index', '--exit-code', '--stat', ...copies);
  });

  it('imports in Node, and adds no global', () => {
    const added = node(`
        const before = Object.getOwnPropertyNames(globalThis);
        await import('spider-solitaire');
        await import('spider-solitaire/languages/ja');
        console.log(Object.getOwnPropertyNames(globalThis).filter((name) => !before.includes(name)));`);
    assert.equal(added, '[]');
  });

  it('exports the manifest and the classic script', () => {
    const folder = join(project, 'node_modules/spider-solitaire/dist');
    for (const [name, file] of [
      ['custom-elements.json', 'custom-elements.json'],
      ['dist/custom-elements.json', 'custom-elements.json'],
      ['classic', 'spider-solitaire.classic.js'],
      ['dist/spider-solitaire.classic.js', 'spider-solitaire.classic.js'],
      ['languages/fr.js', 'languages/fr.js'],
    ]) {
      const resolved = node(`console.log(import.meta.resolve('spider-solitaire/${name}'))`);
      assert.equal(resolved, pathToFileURL(realpathSync(join(folder, file))).href);
    }
  });

  it('runs the engine in Node', async () => {
    await build({ entryPoints: [join(project, 'engine.ts')], outdir: project });
    assert.equal(node(`console.log(String((await import('./engine.js')).runs))`), '8');
    assert.match(node(example('The engine', 'js')), /dealsLeft/);
  });

  for (const [moduleResolution, module] of Object.entries(RESOLUTIONS)) {
    it(`has types that check with ${moduleResolution} resolution`, () => {
      const files = ['plain.ts', 'on-demand.ts', 'react-game.tsx'];
      checkTypes(project, files, { module, moduleResolution, lib: ['es2022', 'dom'], jsx: 'react-jsx' });
    });

    it(`has engine types that need no DOM with ${moduleResolution} resolution`, () => {
      checkTypes(project, ['engine.ts'], { module, moduleResolution, lib: ['es2022'] });
    });
  }

  it('has typings for Vue that check', () => {
    checkTypes(project, ['vue-props.ts'], { module: 'esnext', lib: ['esnext', 'dom'] });
  });

  it('bundles and plays, in a language that it imports', () =>
    withApp(project, 'plain.ts', async (page, game) => {
      await dragOpeningMove(game);
      await waitForMoves(page, 1);
      await game.getByRole('button', { name: 'Ein Wink' }).waitFor();
      await game.getByRole('button', { name: 'Menü' }).waitFor();
    }));

  for (const framework of ['React', 'Vue', 'Svelte']) {
    it(`takes attributes and properties from ${framework}, and gives it events`, () =>
      withApp(project, `${framework.toLowerCase()}.js`, async (page, game) => {
        const options = () =>
          game.evaluate(({ suits, deal, storageKey, theme }) => [suits, deal, storageKey, theme]);
        await waitForMoves(page, 0);
        assert.deepEqual(await options(), [2, 617, 'app', 'dark']);
        await dragOpeningMove(game);
        await waitForMoves(page, 1);
        await page.getByRole('button', { name: 'Take it back' }).click();
        await waitForMoves(page, 0);
        await page.getByRole('button', { name: 'Harder' }).click();
        await page.locator('spider-game[suits="4"]').waitFor();
        assert.deepEqual(await options(), [4, 617, 'app', 'green']);
        assert.equal((await stateOf(game)).suits, 4);
      }));
  }
});

it('is rendered on the server by Astro, and then plays', async (test) => {
  const folder = mkdtempSync(join(tmpdir(), 'spider-astro-'));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  const pages = buildAstroSite(join(folder, 'project'), packedFile(folder));
  assert.match(readFileSync(join(pages, 'index.html'), 'utf8'), /<spider-game suits="2" deal="617"/);
  await withSite(await serve(pages), async (page, game) => {
    const { columns } = await stateOf(game);
    assert.equal(await page.locator('#tops').innerText(), columns.map(({ cards }) => cards.at(-1)).join(' '));
    await dragOpeningMove(game);
  });
});
