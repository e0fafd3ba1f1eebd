import { AIDS } from '../../controller/features.js';
import type { MessageKey } from '../../messages/english.js';
import { SETTING_CHOICES } from '../../storage/settings.js';
import { button, html } from '../dom.js';
import { cardElement } from '../table/card-elements.js';
import { choice, more } from './controls.js';
import type { DialogContext } from './context.js';

const FIRST = ['theme', 'back', 'largeIndexes', 'fourColours', 'leftHanded', 'motion'] as const;
const MORE = [
  'chooseColumn',
  'dimming',
  'relatives',
  'shuffles',
  'score',
  'clock',
  'shortcuts',
  'unaided',
  'liveVerdict',
] as const;
type Name = (typeof FIRST | typeof MORE)[number];

const ABOUT: Partial<Record<Name, MessageKey>> = {
  relatives: 'relativesAbout',
  shuffles: 'shufflesAbout',
  liveVerdict: 'peeks',
};

function backChoice({ controller, snapshot, words: { say } }: DialogContext): HTMLElement {
  const buttons = SETTING_CHOICES.back.map((back) => {
    const choose = (): void => {
      for (const other of buttons) other.setAttribute('aria-pressed', String(other === element));
      controller.profile.changeSettings({ back });
    };
    const attributes = {
      'data-back': back,
      'aria-label': say(`${back}Back`),
      'aria-pressed': String(back === snapshot().settings.back),
    };
    const element: HTMLElement = button(attributes, choose, cardElement());
    return element;
  });
  const backs = html('div', { class: 'backs', role: 'group', 'aria-label': say('cardBack') }, ...buttons);
  return html('div', { class: 'setting' }, html('span', {}, say('cardBack')), backs);
}

function controlFor(
  { controller, snapshot, words }: DialogContext,
  name: Exclude<Name, 'back'>,
): HTMLElement {
  const { settings } = snapshot();
  const change = (value: unknown): void => controller.profile.changeSettings({ [name]: value });
  if (name === 'theme' || name === 'motion')
    return choice(SETTING_CHOICES[name], settings[name], words.say, change);
  const toggle = html('input', { type: 'checkbox', role: 'switch', checked: settings[name] });
  toggle.addEventListener('change', () => change(toggle.checked));
  return toggle;
}

function rowFor(context: DialogContext, name: Name): HTMLElement {
  if (name === 'back') return backChoice(context);
  const { say } = context.words;
  const about = ABOUT[name] && html('small', {}, say(ABOUT[name]));
  const label = html('span', {}, say(name === 'score' ? 'showScore' : name), ' ', about);
  return html('label', { class: 'setting' }, label, controlFor(context, name));
}

/** The settings that the page has decided, or that do nothing on this device. */
const fixedIn = ({ hasKeys, page, theming }: DialogContext): Partial<Record<Name, boolean>> => ({
  shortcuts: !hasKeys(),
  theme: !!page.choices().theme,
  back: theming.hasOwnBack,
  liveVerdict: page.choices().without.includes('solver'),
  unaided: AIDS.every((aid) => page.choices().without.includes(aid)),
});

export function openSettings(context: DialogContext): void {
  const { dialogs, words } = context;
  const rowsFor = (names: readonly Name[]): HTMLElement[] =>
    names.filter((name) => !fixedIn(context)[name]).map((name) => rowFor(context, name));
  const view = { showsMore: false };
  dialogs.open(() => ({
    title: words.say('settings'),
    body: [html('div', { class: 'settings' }, ...rowsFor(FIRST), ...more(words, view, rowsFor(MORE)))],
  }));
}
