import type { MessageKey } from '../../messages/english.js';
import { SETTING_CHOICES, type Settings } from '../../storage/settings.js';
import { html } from '../dom.js';
import type { Sentences } from '../sentences.js';
import { choice } from './controls.js';
import type { DialogContent } from './dialogs.js';

const ABOUT: Partial<Record<keyof Settings, MessageKey>> = {
  shuffles: 'shufflesAbout',
  liveVerdict: 'peeks',
};

interface SettingsParts {
  settings: Settings;
  /** The page has set the theme, so the player cannot. */
  isThemeFixed: boolean;
  onChange: (changes: Partial<Settings>) => void;
}

export function settingsDialog(
  { say }: Sentences,
  { settings, isThemeFixed, onChange }: SettingsParts,
): DialogContent {
  const controlFor = (name: keyof Settings): HTMLElement => {
    const change = (value: unknown): void => onChange({ [name]: value });
    if (name === 'theme' || name === 'motion')
      return choice(SETTING_CHOICES[name], settings[name], say, change);
    const toggle = html('input', { type: 'checkbox', role: 'switch', checked: settings[name] });
    toggle.addEventListener('change', () => change(toggle.checked));
    return toggle;
  };

  const names = (Object.keys(SETTING_CHOICES) as (keyof Settings)[]).filter(
    (name) => name !== 'theme' || !isThemeFixed,
  );
  const rows = names.map((name) =>
    html(
      'label',
      { class: 'setting' },
      html('span', {}, say(name), ' ', ABOUT[name] && html('small', {}, say(ABOUT[name]))),
      controlFor(name),
    ),
  );
  return { title: say('settings'), body: [html('div', {}, ...rows)] };
}
