// How the game's one file is made small. It is measured gzipped, so what matters is how well it compresses.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { minify } from 'terser';
import ts from 'typescript';

/**
 * Gzip finds repeats only within 32 kB, so like files go together: data, drawings, styles, and then each layer.
 * This is only a wish. A file still comes after those that it imports.
 */
const ORDER = String.raw`
  grade-lists|network-weights card/(courts|ranks|spider\.ts|suits)|icons
  /advice/ /solver/ /coach/ /storage/ /controller/ /activities/ \.css$ /messages/ /colours/ /words/ /commands/
  /sound/ /table/ /card/ /review/ /panels/ /dialogs/ /input/ /screen/ /engine/ /game/
`.match(/\S+/g);

/** An entry point that is `src/index.ts`, with its `files` in that order. */
export function orderedEntry(files) {
  const ordered = new Set(ORDER.flatMap((pattern) => files.filter((file) => file.match(pattern)).sort()));
  const imports = [...ordered].map((file) => `import './${file}';`);
  return { contents: `${imports.join('')} export * from './src/index.ts';`, resolveDir: '.' };
}

/** The files whose types are public, or are shared with `accounts.js`. */
const PUBLIC_FILES =
  /spider-(game|card|column)\.ts|game\/events|public-statistics|controller\/state|engine\/moves|solver\/solve|storage\/account/;

/** Nothing in these is handed to the browser, so the keys of their plain objects are private too. */
const SEALED_FILES = /src\/(advice|solver|coach|activities|controller)\//;

/** Common names that the browser or a class in the styles has too, but which the script uses only as its own members. */
const OURS_ALONE = 'actions commands controller element frame notices screen'.split(' ');

/** What page tests and benchmarks reach for, by way of the controller's symbol. */
const TEST_HOOKS = 'settled profile refresh history totals practice games main changeSettings run'.split(' ');

const isDeclaration = (node) =>
  ts.isClassElement(node) || ts.isTypeElement(node) || ts.isParameterPropertyDeclaration(node, node.parent);
/** A cast is how the script reaches a member of the browser's that has no typings, such as `CloseWatcher`. */
const isInCast = (node) => ts.isAsExpression(node.parent.parent);
const isKey = (node) => ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node);

/** Every member in TypeScript's declarations of the browser and the language. One of ours may be passed to those, as `easing` is. */
function platformNames() {
  const folder = dirname(ts.getDefaultLibFilePath({}));
  const libraries = readdirSync(folder).filter((name) => /^lib\.(dom|es)/.test(name));
  return libraries.flatMap(
    (name) => readFileSync(join(folder, name), 'utf8').match(/(?<=^ +(readonly )?)\w+(?=\??[:(<])/gm) ?? [],
  );
}

/**
 * The names of the members of our own classes and interfaces, less any that matter outside the script: those that
 * are public, the platform's too, a key in anything that storage/ or messages/ builds, or a string, by which a name can be looked up.
 */
function privateNames(files, script) {
  const [declared, kept] = [new Set(), new Set([...TEST_HOOKS, ...platformNames()])];
  for (const file of files.filter((file) => file.endsWith('.ts'))) {
    const visit = (node) => {
      const name = node.name && ts.isIdentifier(node.name) && node.name.text;
      if (name && isDeclaration(node))
        (PUBLIC_FILES.test(file) || isInCast(node) ? kept : declared).add(name);
      if (name && isKey(node) && /src\/(storage|messages)\//.test(file)) kept.add(name);
      if (name && isKey(node) && SEALED_FILES.test(file)) declared.add(name);
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  }
  // Whole strings, the placeholders of messages, and the names of private CSS properties.
  for (const word of script.match(/(?<=")\w+(?=")|(?<=\{)\w+(?=\}[^"]*")|(?<=--spider-_)\w+/g))
    kept.add(word);
  return [...declared].filter((name) => !kept.has(name) || OURS_ALONE.includes(name));
}

/** Numbers the private CSS properties. One whose name is also a key may be put together by the script, and stays. */
function withShortProperties(script) {
  const numbers = new Map();
  return script.replace(/(?<=--spider-_)[a-z][\w-]*/g, (name) => {
    if (new RegExp(`[{,]"?${name}"?:`).test(script)) return name;
    if (!numbers.has(name)) numbers.set(name, numbers.size.toString(36));
    return numbers.get(name);
  });
}

/** Runs Terser over the module, and has it shorten the private names as well. */
export async function shrink(module, files, preamble) {
  const mangle = {
    properties: { builtins: true, regex: new RegExp(`^(${privateNames(files, module).join('|')})$`) },
  };
  const format = { preamble, comments: false };
  const compress = { passes: 3 };
  return withShortProperties(
    (await minify(module, { module: true, ecma: 2022, compress, mangle, format })).code,
  );
}

/** Writes each regular expression as a call. JSMin often takes a literal for a division, and then cuts into it. */
export function withoutRegExpLiterals(script) {
  const source = ts.createSourceFile('script.js', script, ts.ScriptTarget.Latest);
  let [result, done] = ['', 0];
  const visit = (node) => {
    if (!ts.isRegularExpressionLiteral(node)) return void ts.forEachChild(node, visit);
    const [, pattern, flags] = /^\/(.*)\/(\w*)$/s.exec(node.text);
    result += `${script.slice(done, node.getStart(source))}(RegExp(${JSON.stringify(pattern)},"${flags}"))`;
    done = node.end;
  };
  visit(source);
  return result + script.slice(done);
}
