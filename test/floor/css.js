import postcss from 'postcss';
import { data, lackedBy } from './support.js';

/** Properties and values that a browser may pass over and lose nothing that a player needs, or that stand beside a prefixed twin. */
const OPTIONAL = new Set([
  'accent-color',
  'content-visibility',
  'contain-intrinsic-block-size',
  'cursor',
  'forced-color-adjust',
  'print-color-adjust',
  'resize',
  'scrollbar-color',
  'scrollbar-width',
  'text-size-adjust',
  'text-wrap',
  'transition-behavior',
  'user-select',
  'word-break: auto-phrase',
]);

const { properties, selectors, types, 'at-rules': atRules } = data.css;

/** MDN files functions in a tree, under the types of value that they give. */
function functionsIn(tree, found = new Map()) {
  for (const [name, feature] of Object.entries(tree)) {
    if (feature.__compat?.description?.includes(`${name}()`) && !found.has(name)) found.set(name, feature);
    if (name !== '__compat') functionsIn(feature, found);
  }
  return found;
}

const FUNCTIONS = functionsIn(types);
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function featuresOfDeclaration({ prop, value }) {
  if (OPTIONAL.has(prop) || OPTIONAL.has(`${prop}: ${value}`) || prop.startsWith('-webkit-')) return [];
  return [
    [prop, properties[prop]],
    ...all(value, /(?<![\w-])([a-z-]+)(?![\w(-])/g).map((word) => [
      `${prop}: ${word}`,
      properties[prop]?.[word],
    ]),
    ...all(value, /([\w-]+)\(/g).map((name) => [`${name}()`, FUNCTIONS.get(name)]),
    ...all(value, /(\w+)\(\s*from\s/g).map((name) => [`${name}(from …)`, types.color[name]?.relative_syntax]),
    ...all(value, /\d([a-z]+)/g).map((unit) => [unit, types.length[unit]]),
  ];
}

function featuresOf(node) {
  if (node.type === 'decl') return featuresOfDeclaration(node);
  if (node.type === 'atrule') {
    const queries = all(node.params, /\(([a-z-]+)/g).map((name) => [name, atRules[node.name]?.[name]]);
    return [[`@${node.name}`, atRules[node.name]], ...queries];
  }
  if (node.type !== 'rule') return [];
  const pseudos = all(node.selector, /:([a-z][\w-]*)/g).map((name) => [`:${name}`, selectors[name]]);
  return node.parent.type === 'rule' ? [['nesting', selectors.nesting], ...pseudos] : pseudos;
}

/** What a stylesheet uses that a browser of the floor lacks. */
export function faultsInCss(css) {
  const faults = [];
  postcss.parse(css).walk((node) => {
    if (
      node.type === 'atrule' &&
      /\([^()]*(aspect-ratio[^()]*\d\.\d|\d\.\d[^()]*aspect-ratio)/.test(node.params)
    )
      faults.push(
        `${node.source.start.line}: Chrome 109 takes only a fraction, such as 5 / 4, as an aspect-ratio`,
      );
    for (const [name, feature] of featuresOf(node)) {
      const browsers = lackedBy(feature);
      if (browsers) faults.push(`${node.source.start.line}: ${name} is missing from ${browsers}`);
    }
  });
  return faults;
}
