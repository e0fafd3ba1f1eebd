import type { Feature } from '../../controller/features.js';
import { KING } from '../../engine/cards.js';
import type { MessageKey } from '../../messages/english.js';
import { button, html } from '../dom.js';
import { icon } from '../icons.js';
import { cardElement } from '../table/card-elements.js';
import type { DialogContext } from './context.js';
import type { DialogContent } from './dialogs.js';

/** The keys that come and go with a feature. */
const FEATURE_OF: Partial<Record<MessageKey, Feature>> = {
  hint: 'hint',
  showMe: 'hint',
  review: 'review',
  undo: 'undo',
  redo: 'undo',
  newGame: 'new',
};

const spade = (rank: number): HTMLElement => cardElement({ rank, suit: 'S' });
const heart = (rank: number): HTMLElement => cardElement({ rank, suit: 'H' });
const column = (...cards: HTMLElement[]): HTMLElement => html('spider-column', {}, ...cards);

/** One for each of the first rules, in their order. */
const RULE_PICTURES = [
  () => [column(heart(6)), icon('later'), column(spade(7), heart(6))],
  () => [column(spade(9), spade(8), spade(7))],
  () => [column(spade(KING)), icon('later'), column()],
  () => [column(cardElement()), icon('later'), column(spade(4), heart(9))],
];

function wholeRun(): HTMLElement {
  const cards = Array.from({ length: KING }, (_, index) => html('span', {}, spade(KING - index)));
  return html('div', { class: 'whole-run', 'aria-hidden': 'true' }, ...cards);
}

const list = (points: string[]): HTMLElement =>
  html('ul', {}, ...points.map((point) => html('li', {}, point)));

function helpDialog({ run, snapshot, words: { say } }: DialogContext): DialogContent {
  const { commands, offers } = snapshot();
  const canLearn = commands.get('learn');
  const pointsOn = (topic: MessageKey): string[] => say(topic).split('\n');
  const heading = (title: MessageKey): HTMLElement => html('h3', {}, say(title));
  const [goal, ...setting] = pointsOn('goal');
  const rules = pointsOn('rules');
  const pictured = rules.splice(0, RULE_PICTURES.length).map((rule, index) => {
    const picture = html('div', { 'aria-hidden': 'true' }, ...RULE_PICTURES[index]!());
    return html('div', { class: 'lesson' }, picture, html('p', {}, rule));
  });
  const aids = (['hint', 'undo', 'review'] as const)
    .filter((aid) => offers[aid])
    .map((aid) => say(`${aid}Help`));
  return {
    title: say('help'),
    body: [
      ...[heading('goalTitle'), html('p', {}, goal), wholeRun()],
      canLearn && button({ class: 'primary' }, () => run('learn'), say('learn')),
      ...[heading('rulesTitle'), ...pictured, list([...setting, ...rules])],
      ...[heading('controlsTitle'), list([...pointsOn('controls'), ...aids])],
      ...[heading('tipsTitle'), list(pointsOn('tips'))],
      canLearn && button({ class: 'plain' }, () => run('learn', 'secondLesson'), say('secondLesson')),
    ],
  };
}

export const openHelp = (context: DialogContext): void => context.dialogs.open(() => helpDialog(context));

function keysDialog({ snapshot, words: { say } }: DialogContext): DialogContent {
  const control = /Mac|iP/.test(navigator.platform) ? '⌘' : say('keyControl');
  const keys: [MessageKey, ...string[]][] = [
    ['keysColumn', '←', '→'],
    ['keysCard', '↑', '↓'],
    ['keysEnds', say('keyHome'), say('keyEnd')],
    ['keysPick', say('keyEnter')],
    ['cancel', say('keyEscape')],
    ['keysDigits', '1 … 0'],
    ['keysDeal', say('keySpace'), 'D'],
    ['hint', 'H'],
    ['showMe', 'P'],
    ['review', 'R'],
    ['undo', `${control} Z`],
    ['redo', `${control} ⇧ Z`],
    ['newGame', 'N', 'F2'],
    ['menu', 'M'],
    ['keysTops', 'T'],
    ['keysRead', 'C'],
    ['keysWhere', 'W'],
    ['keysScore', 'S'],
    ['keysSpread', 'X'],
    ['keys', '?'],
  ];
  const offered = keys.filter(([action]) => !FEATURE_OF[action] || snapshot().offers[FEATURE_OF[action]]);
  const entries = offered.flatMap(([action, ...names]) => [
    html('dt', {}, ...names.map((name) => html('kbd', {}, name))),
    html('dd', {}, say(action)),
  ]);
  return { title: say('keys'), body: [html('dl', { class: 'keys' }, ...entries)] };
}

export const openKeys = (context: DialogContext): void => context.dialogs.open(() => keysDialog(context));
