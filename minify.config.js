// The drop-in's second minifying pass. It takes about 5% more off the gzipped size than esbuild alone.
import { readdirSync, readFileSync } from 'node:fs';
import { minify } from 'terser';
import ts from 'typescript';

/**
 * The names that only ever stand for members of internal classes. A name is left alone if it is also a
 * string, a key of a plain object or type, or a member of an element, so nothing that is published or
 * stored is renamed. Terser leaves the platform's own names alone.
 */
function internalMemberNames() {
  const [members, others] = [new Set(), new Set()];
  for (const file of readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.ts'))) {
    const isElement = /spider-\w+\.ts$/.test(file);
    const visit = (node) => {
      const isMember = ts.isClassElement(node) || ts.isParameterPropertyDeclaration(node, node.parent);
      if (isMember) (isElement ? others : members).add(node.name?.text);
      else if (ts.isObjectLiteralElement(node) || ts.isTypeElement(node)) others.add(node.name?.text);
      else if (ts.isStringLiteralLike(node)) others.add(node.text);
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, readFileSync(`src/${file}`, 'utf8'), ts.ScriptTarget.Latest, true));
  }
  return [...members].filter((name) => !others.has(name) && /^\w+$/.test(name));
}

function shortenPrivateCssProperties(code) {
  const names = [...new Set(code.match(/--_[\w-]+/g))];
  return code.replace(/--_[\w-]+/g, (name) => `--_${names.indexOf(name).toString(36)}`);
}

const properties = { regex: new RegExp(`^(${internalMemberNames().join('|')})$`) };

export async function minifyFurther(code, isModule) {
  const options = { module: isModule, ecma: 2020, compress: { passes: 2 }, mangle: { properties } };
  return `${(await minify(shortenPrivateCssProperties(code), options)).code}\n`;
}
