import type { MessageKey } from '../../messages/english.js';
import { html } from '../dom.js';
import type { Sentences } from '../sentences.js';
import type { DialogContent } from './dialogs.js';

export const helpDialog = ({ say }: Sentences): DialogContent => ({
  title: say('help'),
  body: (['goal', 'rules', 'controls', 'tips'] as const).flatMap((topic) => [
    html('h3', {}, say(`${topic}Title`)),
    html(
      'ul',
      {},
      ...say(topic)
        .split('\n')
        .map((point) => html('li', {}, point)),
    ),
  ]),
});

export function keysDialog({ say }: Sentences): DialogContent {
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
  const entries = keys.flatMap(([action, ...names]) => [
    html('dt', {}, ...names.map((name) => html('kbd', {}, name))),
    html('dd', {}, say(action)),
  ]);
  return { title: say('keys'), body: [html('dl', { class: 'keys' }, ...entries)] };
}
