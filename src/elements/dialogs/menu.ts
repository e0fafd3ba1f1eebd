import type { MessageKey } from '../../messages/english.js';
import { button, html } from '../dom.js';
import { icon, type IconName } from '../icons.js';
import type { Sentences } from '../words/sentences.js';
import { note } from './controls.js';
import type { DialogContent } from './dialogs.js';

export interface MenuItem {
  label: MessageKey;
  picture: IconName;
  /** An item with a word of explanation takes a row to itself. */
  about?: string;
  act: () => unknown;
}

export function menuDialog({ say }: Sentences, items: MenuItem[]): DialogContent {
  const buttons = items.map(({ label, picture, about, act }, index) =>
    button(
      { class: about ? 'item wide' : 'item', 'data-first': !index },
      act,
      icon(picture),
      html('span', {}, say(label), ' ', about && html('small', {}, about)),
    ),
  );
  return {
    title: say('menu'),
    body: [
      html('div', { class: 'menu' }, ...buttons),
      say('translationNote') && note(say('translationNote')),
    ],
  };
}
