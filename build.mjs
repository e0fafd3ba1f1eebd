import { readdir, readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { build, context, transform } from 'esbuild';
import { buildSite } from './demo/build-site.js';

const minifiedCss = {
  name: 'minified-css',
  setup(builder) {
    builder.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path, 'utf8'), { loader: 'css', minify: true });
      return { contents: code.trim(), loader: 'text' };
    });
  },
};

const bundle = (outfile, options) =>
  build({ outfile, bundle: true, minify: true, format: 'esm', target: 'es2022', plugins: [minifiedCss], ...options });

/** A language file is a page's own wording like any other, and works as a module or a classic script. */
function bundleLanguage(file) {
  const language = basename(file, '.ts');
  const contents = `import messages from './${file}';
    globalThis.customElements?.whenDefined('spider-game').then((game) => game.addMessages('${language}', messages));`;
  return bundle(`dist/languages/${language}.js`, {
    stdin: { contents, resolveDir: 'src/messages/languages' },
    format: 'iife',
    banner: { js: '/* Spider Solitaire: a machine translation. */' },
  });
}

await Promise.all([
  bundle('dist/spider-solitaire.js', { entryPoints: ['src/index.ts'] }),
  bundle('dist/spider-solitaire.classic.js', { entryPoints: ['src/index.ts'], format: 'iife' }),
  bundle('dist/engine.js', { entryPoints: ['src/engine.ts'], minify: false }),
  ...(await readdir('src/messages/languages')).map(bundleLanguage),
]);
await buildSite();

if (process.argv.includes('--serve')) {
  const { port } = await (await context({})).serve({ servedir: 'dist/site', host: '127.0.0.1' });
  console.log(`Spider Solitaire is at http://127.0.0.1:${port}/`);
}
