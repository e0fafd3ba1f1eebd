import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';

const SOURCES = ['game/spider-game', 'column/spider-column', 'card/spider-card'];
/** The classes are described where a user finds them, since the sources are not in the package. */
const MODULE = 'dist/spider-solitaire.js';

function parse(name) {
  const path = `src/elements/${name}.ts`;
  const text = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
  return ts.createSourceFile(path, text, ts.ScriptTarget.ES2022, true);
}

const isPublic = ({ name }) => !/^[#[]/.test(name) && name !== 'observedAttributes';
const propertyOf = (attribute) => attribute.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

function publicFace({ members = [], attributes = [], events = [], ...element }) {
  const attributeOf = (member) => attributes.find(({ name }) => propertyOf(name) === member.name);
  return {
    ...element,
    superclass: { name: 'HTMLElement', package: 'global:' },
    attributes: attributes.map((attribute) => ({ ...attribute, fieldName: propertyOf(attribute.name) })),
    members: members.filter(isPublic).map((member) => {
      const attribute = attributeOf(member);
      return attribute
        ? { description: attribute.description, ...member, attribute: attribute.name }
        : member;
    }),
    events: events.map((event) => ({ ...event, type: { text: 'SpiderEvent' } })),
  };
}

/** The custom elements manifest, from the comments on the three classes. */
export function describeElements() {
  const { schemaVersion, modules } = create({ modules: SOURCES.map(parse) });
  const declarations = modules
    .flatMap((module) => module.declarations.filter(({ tagName }) => tagName))
    .map(publicFace);
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: MODULE } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: MODULE } },
  ]);
  return { schemaVersion, modules: [{ kind: 'javascript-module', path: MODULE, declarations, exports }] };
}
