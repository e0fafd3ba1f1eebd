import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import * as engine from '../../dist/engine.js';
import * as dropIn from '../../dist/spider-solitaire.js';
import { example, REFERENCE, section } from '../package/reference.js';
import { loadSource } from '../support/load-source.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');

const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const names = (list = []) => list.map(({ name }) => name);
const assertSame = (actual, expected) =>
  assert.deepEqual([...new Set(actual)].sort(), [...new Set(expected)].sort());

/** Comments are left out, since the manifest is made from them. */
const code = readdirSync(join(ROOT, 'src/elements'), { recursive: true })
  .filter((name) => /\.(ts|css)$/.test(name))
  .map((name) => read('src/elements', name).replace(/\/\*.*?\*\//gs, ''))
  .join('\n');

const { COLOUR_PROPERTIES } = await loadSource('elements/colours/palette');
const { declarations } = JSON.parse(read('dist/custom-elements.json')).modules[0];
const manifestOf = (name) => declarations.find((element) => element.name === name);

/** The names in one column of a section's table, less any arguments. */
const listed = (heading, column = 0) =>
  matches(section(heading), new RegExp(`^(?:\\|[^|]*){${column}}\\| \`(?:SpiderGame\\.)?([\\w-]+)`, 'gm'));

const membersOf = (Element) =>
  [...Object.getOwnPropertyNames(Element), ...Object.getOwnPropertyNames(Element.prototype)].filter(
    (name) => !/^(length|name|prototype|constructor|observedAttributes|\w+Callback)$/.test(name),
  );

const choicesOf = (file, type) =>
  matches(read('src', file).split(`type ${type} =`)[1].split(';')[0], /'([^']+)'/g);

describe('the reference and the manifest', () => {
  const DOCUMENTED = {
    SpiderGame: {
      attributes: listed('Attributes'),
      members: [...listed('Attributes', 1), ...listed('Properties and methods')],
    },
    SpiderCard: { attributes: listed('`<spider-card>`'), members: listed('`<spider-card>`', 1) },
    SpiderColumn: { attributes: listed('`<spider-column>`'), members: listed('`<spider-column>`', 1) },
  };

  it('cover every element', () => {
    assertSame(Object.keys(DOCUMENTED), Object.keys(dropIn));
    assertSame(names(declarations), Object.keys(dropIn));
  });

  for (const [name, { attributes, members }] of Object.entries(DOCUMENTED)) {
    it(`list the attributes of ${name}`, () => {
      assertSame(attributes, dropIn[name].observedAttributes ?? []);
      assertSame(names(manifestOf(name).attributes), attributes);
    });

    it(`list the members of ${name}`, () => {
      assertSame(members, membersOf(dropIn[name]));
      assertSame(names(manifestOf(name).members), members);
    });
  }

  for (const [heading, field, used] of [
    [
      'Events',
      'events',
      matches(
        code.split('function announceStart')[1].split('\n}\n').slice(0, 2).join(),
        /'(spider-[\w-]+)'/g,
      ),
    ],
    ['Parts', 'cssParts', matches(code, /\bpart: '([^']+)'/g).flatMap((parts) => parts.split(' '))],
    [
      'CSS custom properties',
      'cssProperties',
      [...matches(code, /(--spider-[a-z][\w-]+)/g), ...COLOUR_PROPERTIES.map((name) => `--spider-${name}`)],
    ],
  ]) {
    it(`list what the code has under "${heading}"`, () => {
      assertSame(listed(heading), used);
      assertSame(names(manifestOf('SpiderGame')[field]), used);
    });
  }

  it('describe every name in the manifest', () => {
    for (const { attributes, members, events, cssParts = [], cssProperties = [] } of declarations) {
      const all = [...attributes, ...members, ...events, ...cssParts, ...cssProperties];
      assert.deepEqual(names(all.filter(({ description }) => !description)), []);
    }
  });
});

describe('the reference', () => {
  it('lists the fields of the state', async () => {
    const { startGame, stateOf, PLAY_DEFAULTS } = await loadSource(
      'engine/game',
      'controller/state',
      'storage/play',
    );
    assertSame(
      matches(example('Types', 'ts'), /^ {2}(\w+):/gm),
      Object.keys(stateOf({ game: startGame(1, 1), play: PLAY_DEFAULTS, clock: { banked: 0 } }, 'playing')),
    );
  });

  it('names every exported type', () => {
    const types = matches(
      read('dist/spider-solitaire.d.ts') + read('dist/engine.d.ts'),
      /^export (?:type|interface) (\w+)/gm,
    );
    assert.deepEqual(
      types.filter((type) => !new RegExp(`\`${type}\\b`).test(REFERENCE)),
      [],
    );
  });

  it('lists the link parameters', () => {
    assertSame(listed('Link parameters'), matches(/PARAMETERS = (.*);/.exec(code)[1], /'(\w+)'/g));
  });

  it('lists the languages', () => {
    const row = section('Files').split('| `languages/')[1].split('|')[0];
    const files = readdirSync(join(ROOT, 'dist/languages'));
    assertSame(matches(row, /(\w+)(?:\.js)?`/g), matches(files.join(), /(\w+)\.js/g));
  });

  it("lists the engine's functions, refusals and hint reasons", () => {
    assertSame(listed('Functions'), Object.keys(engine));
    assertSame(listed('Refusals'), choicesOf('engine/moves.ts', 'Refusal'));
    assertSame(listed('Hint reasons'), choicesOf('advice/reasons.ts', 'HintReason'));
  });

  it('shows text forms that the engine reads', async () => {
    const { parseGame } = await loadSource('engine/game-text');
    assert.equal(example('Table text', 'text').trim(), engine.formatTable(engine.dealTable(2, 617)));
    const { moves, now } = parseGame(example('Game text', 'text'));
    assert.equal(now.moveCount, 2);
    assert.equal(moves.length, 3);
  });
});
