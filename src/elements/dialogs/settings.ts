import type { MessageKey } from '../../messages/english.js';
import { SETTING_CHOICES, type Settings } from '../../storage/settings.js';
import { button, html } from '../dom.js';
import type { Sentences } from '../words/sentences.js';
import { cardElement } from '../table/card-elements.js';
import { choice, more } from './controls.js';
import type { DialogContent } from './dialogs.js';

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

interface SettingsParts {
  settings: Settings;
  /** Those that the page has decided, or that do nothing on this device. */
  fixed: Partial<Record<Name, boolean>>;
  view: { showsMore: boolean };
  onChange: (changes: Partial<Settings>) => void;
}

function backChoice({ say }: Sentences, { settings, onChange }: SettingsParts): HTMLElement {
  const buttons = SETTING_CHOICES.back.map((back) => {
    const choose = (): void => {
      for (const other of buttons) other.setAttribute('aria-pressed', String(other === element));
      onChange({ back });
    };
    const attributes = {
      'data-back': back,
      'aria-label': say(`${back}Back`),
      'aria-pressed': String(back === settings.back),
    };
    const element: HTMLElement = button(attributes, choose, cardElement());
    return element;
  });
  const backs = html('div', { class: 'backs', role: 'group', 'aria-label': say('cardBack') }, ...buttons);
  return html('div', { class: 'setting' }, html('span', {}, say('cardBack')), backs);
}

export function settingsDialog(words: Sentences, parts: SettingsParts): DialogContent {
  const { say } = words;
  const { settings, fixed, onChange, view } = parts;
  const controlFor = (name: Exclude<Name, 'back'>): HTMLElement => {
    const change = (value: unknown): void => onChange({ [name]: value });
    if (name === 'theme' || name === 'motion')
      return choice(SETTING_CHOICES[name], settings[name], say, change);
    const toggle = html('input', { type: 'checkbox', role: 'switch', checked: settings[name] });
    toggle.addEventListener('change', () => change(toggle.checked));
    return toggle;
  };
  const rowFor = (name: Name): HTMLElement => {
    if (name === 'back') return backChoice(words, parts);
    const label = say(name === 'score' ? 'showScore' : name);
    return html(
      'label',
      { class: 'setting' },
      html('span', {}, label, ' ', ABOUT[name] && html('small', {}, say(ABOUT[name]))),
      controlFor(name),
    );
  };
  const rowsFor = (names: readonly Name[]): HTMLElement[] => names.filter((name) => !fixed[name]).map(rowFor);
  return {
    title: say('settings'),
    body: [html('div', { class: 'settings' }, ...rowsFor(FIRST), ...more(words, view, rowsFor(MORE)))],
  };
}
