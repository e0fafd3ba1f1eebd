import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';
import { scriptFloor } from './test/floor/script.js';

/** Imports point one way: each layer names the layers that it may use. */
const LAYERS = {
  engine: [],
  advice: ['engine', 'solver'],
  solver: ['engine'],
  coach: ['engine', 'advice', 'solver'],
  storage: ['engine'],
  messages: [],
  controller: ['engine', 'advice', 'storage', 'messages'],
  activities: ['engine', 'advice', 'solver', 'coach', 'storage', 'messages', 'controller'],
  elements: ['engine', 'advice', 'solver', 'coach', 'storage', 'messages', 'controller', 'activities'],
};

const THROUGH_STORAGE = { name: 'idb-keyval', message: 'Go through storage/.' };

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const barred = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = barred.map((other) => ({
    regex: `\\.\\./${other}/`,
    message: `${layer}/ may not import ${other}/.`,
  }));
  const paths = layer === 'storage' ? [] : [THROUGH_STORAGE];
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns, paths }] } };
});

/** The same inside elements/: a folder may use only those before it, and the loose files beside them. */
const ELEMENT_FOLDERS = [
  'words',
  'sound',
  'colours',
  'styles',
  'card',
  'column',
  'table',
  'panels',
  'review',
  'dialogs',
  'input',
  'commands',
  'screen',
  'game',
];

const elementRules = ['', ...ELEMENT_FOLDERS].map((folder, index) => {
  const later = ELEMENT_FOLDERS.slice(index).join('|') || '$^';
  const patterns = [{ regex: `^\\.\\.?/(${later})/`, message: 'Imports inside elements/ point one way.' }];
  return {
    files: [`src/elements/${folder && `${folder}/`}*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns, paths: [THROUGH_STORAGE] }] },
  };
});

const DOM = ['window', 'document', 'navigator', 'location', 'customElements', 'HTMLElement'];

export default ts.config(
  { ignores: ['dist/', 'test/fixtures/'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['src/**/*.ts', 'demo/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { floor: { rules: { script: scriptFloor } } },
    rules: { 'floor/script': 'error', 'no-sequences': ['error', { allowInParentheses: false }] },
  },
  ...layerRules,
  ...elementRules,
  {
    files: ['src/{solver,storage,controller,activities}/**'],
    rules: { 'no-restricted-globals': ['error', ...DOM] },
  },
  {
    files: ['src/{engine,advice,coach}/**'],
    rules: {
      'no-restricted-globals': ['error', ...DOM, 'Date', 'performance', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
