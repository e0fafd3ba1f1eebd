import type { MessageKey } from '../../messages/english.js';
import { button, html } from '../dom.js';
import { icon, type IconName } from '../icons.js';
import type { Sentences } from '../words/sentences.js';
import { more, note } from './controls.js';
import type { DialogContent } from './dialogs.js';

export interface MenuItem {
  label: MessageKey;
  picture: IconName;
  /** An item with a word of explanation takes a row to itself. */
  about?: string;
  act: () => unknown;
}

interface MenuParts {
  /** Which game is on the table. */
  game: string;
  items: MenuItem[];
  moreItems: MenuItem[];
  view: { showsMore: boolean };
}

const MOST_AT_FIRST = 7;

export function menuDialog(words: Sentences, { game, items, moreItems, view }: MenuParts): DialogContent {
  const { say } = words;
  const buttons = [...items, ...moreItems].map(({ label, picture, about, act }, index) =>
    button(
      { class: about ? 'item wide' : 'item', 'data-first': !index },
      act,
      icon(picture),
      html('span', {}, say(label), ' ', about && html('small', {}, about)),
    ),
  );
  const first = buttons.splice(0, Math.min(items.length, MOST_AT_FIRST));
  return {
    title: say('menu'),
    body: [
      html('div', { class: 'menu' }, ...first, ...more(words, view, buttons)),
      note(game),
      say('translationNote') && note(say('translationNote')),
    ],
  };
}
