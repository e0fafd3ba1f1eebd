import { SETTING_CHOICES, type Settings } from '../../storage/settings.js';
import { html } from '../dom.js';
import type { Stage } from '../game/stage.js';
import { choice } from './controls.js';
import type { DialogContent } from './dialogs.js';

export function settingsDialog({ controller, page, words: { say } }: Stage): DialogContent {
  const controlFor = (name: keyof Settings): HTMLElement => {
    const change = (value: unknown): void => controller.changeSettings({ [name]: value });
    if (name === 'theme' || name === 'motion')
      return choice(SETTING_CHOICES[name], controller.settings[name], say, change);
    const toggle = html('input', { type: 'checkbox', role: 'switch', checked: controller.settings[name] });
    toggle.addEventListener('change', () => change(toggle.checked));
    return toggle;
  };

  const names = (Object.keys(SETTING_CHOICES) as (keyof Settings)[]).filter(
    (name) => name !== 'theme' || !page.theme,
  );
  const rows = names.map((name) =>
    html(
      'label',
      { class: 'setting' },
      html('span', {}, say(name), ' ', name === 'liveVerdict' && html('small', {}, say('solverSees'))),
      controlFor(name),
    ),
  );
  return { title: say('settings'), body: [html('div', {}, ...rows)] };
}
