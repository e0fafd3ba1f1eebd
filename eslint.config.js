import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Imports point one way: each layer names the layers that it may use. */
const LAYERS = {
  engine: [],
  advice: ['engine', 'solver'],
  solver: ['engine'],
  storage: ['engine'],
  messages: [],
  controller: ['engine', 'advice', 'solver', 'storage'],
  elements: ['engine', 'advice', 'solver', 'storage', 'controller', 'messages'],
};

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const barred = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = barred.map((other) => ({
    regex: `\\.\\./${other}/`,
    message: `${layer}/ may not import ${other}/.`,
  }));
  const paths = layer === 'storage' ? [] : [{ name: 'idb-keyval', message: 'Go through storage/.' }];
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns, paths }] } };
});

const DOM = ['window', 'document', 'navigator', 'location', 'customElements', 'HTMLElement'];

export default ts.config(
  { ignores: ['dist/'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['src/**/*.ts', 'demo/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  ...layerRules,
  {
    files: ['src/{solver,storage,controller}/**'],
    rules: { 'no-restricted-globals': ['error', ...DOM] },
  },
  {
    files: ['src/{engine,advice}/**'],
    rules: {
      'no-restricted-globals': ['error', ...DOM, 'Date', 'performance', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
