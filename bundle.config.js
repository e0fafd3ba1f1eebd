// How the game's one file is made small. It is measured gzipped, so what matters is how well it compresses.
import { readdir, readFile } from 'node:fs/promises';
import { minify } from 'terser';

/**
 * Gzip finds repeats only within 32 kB, so like files go together: data, drawings, styles, and then each layer.
 * This is only a wish. A file still comes after those that it imports.
 */
const ORDER = [
  /grade-lists|network-weights/,
  /card\/(courts|ranks|spider\.ts|suits)|icons/,
  /\.css$/,
  ...'colours card solver advice coach storage controller activities messages words dialogs commands review panels table input'
    .split(' ')
    .map((folder) => new RegExp(`/${folder}/`)),
];

/** An entry point that is `src/index.ts`, with its `files` in that order. */
export function orderedEntry(files) {
  const ordered = new Set(ORDER.flatMap((pattern) => files.filter((file) => pattern.test(file)).sort()));
  const imports = [...ordered].map((file) => `import './${file}';`);
  return { contents: `${imports.join('')} export * from './src/index.ts';`, resolveDir: '.' };
}

/** Every name in these is left as it is: it may be stored, sent to an account, a message key, or part of an element's interface. */
const KEPT_FOLDERS = ['storage', 'accounts', 'messages', 'elements/game'];
const KEPT_FILES = [
  'controller/state.ts',
  'elements/card/spider-card.ts',
  'elements/column/spider-column.ts',
];

async function keptNames(script) {
  const inFolders = await Promise.all(
    KEPT_FOLDERS.map(async (folder) =>
      (await readdir(`src/${folder}`, { recursive: true })).map((file) => `${folder}/${file}`),
    ),
  );
  const files = [...inFolders.flat(), ...KEPT_FILES].filter((file) => file.endsWith('.ts'));
  const sources = await Promise.all(files.map((file) => readFile(`src/${file}`, 'utf8')));
  const code = sources.join('').replace(/\/\*.*?\*\/|^import [^;]*;/gms, '');
  // A name that is also a string may be looked up by it.
  return [...code.match(/\w+/g), ...script.match(/(?<=")\w+(?=")/g)];
}

/** Runs Terser over the module. It also shortens the properties that only our own code uses and whose names have a capital, as no attribute's has. */
export async function shrink(module, preamble) {
  const properties = { regex: /[a-z][A-Z]/, reserved: await keptNames(module) };
  const format = { preamble, comments: false, ascii_only: true };
  return (
    await minify(module, {
      module: true,
      ecma: 2022,
      compress: { passes: 2 },
      mangle: { properties },
      format,
    })
  ).code;
}
