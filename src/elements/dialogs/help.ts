import type { Feature, Offers } from '../../controller/features.js';
import type { MessageKey } from '../../messages/english.js';
import { html } from '../dom.js';
import type { Sentences } from '../words/sentences.js';
import type { DialogContent } from './dialogs.js';

const TOPICS = ['goal', 'rules', 'controls', 'tips'] as const;

/** The keys that come and go with a feature. */
const FEATURE_OF: Partial<Record<MessageKey, Feature>> = {
  hint: 'hint',
  showMe: 'hint',
  review: 'review',
  undo: 'undo',
  redo: 'undo',
  newGame: 'new',
};

export function helpDialog({ say }: Sentences, offers: Offers): DialogContent {
  const aids = (['hint', 'undo', 'review'] as const)
    .filter((aid) => offers[aid])
    .map((aid) => say(`${aid}Help`));
  const pointsOn = (topic: (typeof TOPICS)[number]): string[] => [
    ...say(topic).split('\n'),
    ...(topic === 'controls' ? aids : []),
  ];
  return {
    title: say('help'),
    body: TOPICS.flatMap((topic) => [
      html('h3', {}, say(`${topic}Title`)),
      html('ul', {}, ...pointsOn(topic).map((point) => html('li', {}, point))),
    ]),
  };
}

export function keysDialog({ say }: Sentences, offers: Offers): DialogContent {
  const control = /Mac|iP/.test(navigator.platform) ? '⌘' : say('keyControl');
  const keys: [MessageKey, ...string[]][] = [
    ['keysColumn', '←', '→'],
    ['keysCard', '↑', '↓'],
    ['keysEnds', say('keyHome'), say('keyEnd')],
    ['keysPick', say('keyEnter')],
    ['cancel', say('keyEscape')],
    ['keysDigits', '1 … 0'],
    ['keysDeal', say('keySpace')],
    ['hint', 'H'],
    ['showMe', 'P'],
    ['review', 'R'],
    ['undo', `${control} Z`],
    ['redo', `${control} ⇧ Z`],
    ['newGame', 'N'],
    ['menu', 'M'],
    ['keysTops', 'T'],
    ['keysRead', 'C'],
    ['keysWhere', 'W'],
    ['keysScore', 'S'],
    ['keysSpread', 'X'],
    ['keys', '?'],
  ];
  const offered = keys.filter(([action]) => !FEATURE_OF[action] || offers[FEATURE_OF[action]]);
  const entries = offered.flatMap(([action, ...names]) => [
    html('dt', {}, ...names.map((name) => html('kbd', {}, name))),
    html('dd', {}, say(action)),
  ]);
  return { title: say('keys'), body: [html('dl', { class: 'keys' }, ...entries)] };
}
