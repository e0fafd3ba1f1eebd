// Fills dist/ with the same bytes on every machine.
//   --quick  leaves the types and the manifest as they are, since they take most of the time
//   --serve  then serves the site
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { build, context, transform } from 'esbuild';
import { buildSite } from './demo/build-site.js';
import { orderedEntry, shrink, withoutRegExpLiterals } from './bundle.config.js';
import { TARGETS } from './browsers.config.js';
import { zipPlugin } from './src/wordpress/zip-plugin.js';

const SLOW_FILES = ['spider-solitaire.d.ts', 'engine.d.ts', 'accounts.d.ts', 'custom-elements.json'];
const LICENCE = '/*! Spider Solitaire, MIT licence */';
const DROP_IN_LICENCE =
  '/*! Spider Solitaire, MIT licence. Includes idb-keyval, (c) 2016 Jake Archibald, apache.org/licenses/LICENSE-2.0 */';

const minifiedCss = {
  name: 'minified-css',
  setup(builder) {
    builder.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path, 'utf8'), {
        loader: 'css',
        minify: true,
        target: TARGETS,
      });
      return { contents: code.trim(), loader: 'text' };
    });
  },
};

async function bundle(banner, options) {
  const { outputFiles } = await build({
    bundle: true,
    minify: true,
    format: 'esm',
    target: TARGETS,
    banner: { js: banner },
    plugins: [minifiedCss],
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

/** Has Chromium compile the script while it downloads, off the main thread, and not a function at a time on it. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** A CMS may minify a classic script again with JSMin, which breaks on template literals and on `a+ +b`. */
const CLASSIC = {
  format: 'iife',
  minify: false,
  minifyWhitespace: true,
  minifyIdentifiers: true,
  supported: { 'template-literal': false },
};

const DROP_IN_BANNER = `${COMPILE_HINT}\n${DROP_IN_LICENCE}`;

async function bundleDropIn() {
  const { metafile } = await build({
    entryPoints: ['src/index.ts'],
    bundle: true,
    metafile: true,
    write: false,
    loader: { '.css': 'empty' },
  });
  const files = Object.keys(metafile.inputs);
  // A browser always reads a module as UTF-8.
  const module = await bundle(DROP_IN_BANNER, { stdin: orderedEntry(files), charset: 'utf8' });
  return shrink(module, files, DROP_IN_BANNER);
}

/** A language file is a page's own wording like any other, and works as a module or a classic script. */
function bundleLanguage(language) {
  const contents = `import messages from './${language}.ts';
    const add = (game) => game.addMessages('${language}', messages);
    const game = globalThis.customElements?.get('spider-game');
    // At once if it can, so that words which the page adds next are not overwritten.
    if (game) add(game);
    else globalThis.customElements?.whenDefined('spider-game').then(add);`;
  return bundle('/*! Spider Solitaire, MIT licence. A machine translation. */', {
    stdin: { contents, resolveDir: 'src/messages/languages' },
    ...CLASSIC,
  });
}

async function bundleLanguages() {
  const files = {};
  for (const file of await readdir('src/messages/languages')) {
    const language = basename(file, '.ts');
    if (language !== file) files[`languages/${language}.js`] = await bundleLanguage(language);
  }
  return files;
}

/** One file with only the declarations that the entry point reaches. */
async function bundleTypes(filePath) {
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const output = { noBanner: true, exportReferencedTypes: false, inlineDeclareGlobals: true };
  const [types] = generateDtsBundle([{ filePath, output }], { preferredConfigPath: 'tsconfig.types.json' });
  return types.replaceAll('\r\n', '\n');
}

const typingsFor = async (name) =>
  (await readFile(`src/typings/${name}.d.ts`, 'utf8')).replace('../index.js', './spider-solitaire.js');

/** Each file is swapped in whole, so that a page being served never gets half of one. */
async function writeToDist(files) {
  for (const [name, contents] of Object.entries(files)) {
    const path = join('dist', name);
    const draft = `${path}.${process.pid}.part`;
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, contents);
    await rename(draft, path);
  }
}

/** A draft may belong to another build that is running. */
async function removeFromDistAllBut(names) {
  const kept = ['site', 'languages', ...names];
  const languages = (await readdir('dist/languages')).map((file) => `languages/${file}`);
  for (const name of [...(await readdir('dist')), ...languages]) {
    if (kept.includes(name) || name.endsWith('.part')) continue;
    await rm(join('dist', name), { recursive: true, force: true });
  }
}

const [dropIn, classic, engine, accounts, languages] = await Promise.all([
  bundleDropIn(),
  bundle(DROP_IN_BANNER, { entryPoints: ['src/index.ts'], ...CLASSIC }).then(withoutRegExpLiterals),
  bundle(LICENCE, { entryPoints: ['src/engine.ts'], minify: false }),
  bundle(LICENCE, { entryPoints: ['src/accounts/index.ts'] }),
  bundleLanguages(),
]);
const scripts = {
  'spider-solitaire.js': dropIn,
  'engine.js': engine,
  'accounts.js': accounts,
  'script.d.ts': '// The types of a script that is imported for its effect alone.\nexport {};\n',
  'options.d.ts': await typingsFor('options'),
  'react.d.ts': await typingsFor('react'),
  'vue.d.ts': await typingsFor('vue'),
  'spider-solitaire.classic.js': classic,
  ...languages,
};
await writeToDist(scripts);

const PLUGIN = 'spider-solitaire-wordpress.zip';
const editor = await bundle(LICENCE, { entryPoints: ['src/wordpress/editor/block.ts'], format: 'iife' });
const reader = await bundle(LICENCE, { entryPoints: ['src/wordpress/reader.ts'], ...CLASSIC });
// Optimizer plugins leave a file alone if its name says that it is minified.
const pluginScripts = Object.entries({
  'spider-solitaire.js': classic,
  'reader.js': reader,
  ...languages,
}).map(([name, script]) => [name.replace(/js$/, 'min.js'), script]);
await writeToDist({
  [PLUGIN]: await zipPlugin({ ...Object.fromEntries(pluginScripts), 'editor.js': editor }),
});
await removeFromDistAllBut([...Object.keys(scripts), PLUGIN, ...SLOW_FILES]);
await buildSite();

if (!process.argv.includes('--quick')) {
  const { describeElements } = await import('./manifest.config.js');
  await writeToDist({
    // Apart, or the engine's types would take on the elements' globals and need the DOM.
    'spider-solitaire.d.ts': await bundleTypes('src/index.ts'),
    'engine.d.ts': await bundleTypes('src/engine.ts'),
    'accounts.d.ts': await bundleTypes('src/accounts/index.ts'),
    'custom-elements.json': `${JSON.stringify(describeElements(), null, 2)}\n`,
  });
}

if (process.argv.includes('--serve')) {
  const { port } = await (await context({})).serve({ servedir: 'dist/site', host: '127.0.0.1' });
  console.log(`Spider Solitaire is at http://127.0.0.1:${port}/`);
}
