import { html } from '../dom.js';
import { linkTo } from '../game/address.js';
import type { Stage } from '../game/stage.js';
import { copyButton, reply, row } from './controls.js';
import type { DialogContent } from './dialogs.js';

export function shareDialog({ controller, words }: Stage): DialogContent {
  const { suits, deal } = controller.state!;
  const field = html('input', { id: 'link', readonly: true, dir: 'ltr', value: linkTo(suits, deal) });
  const answer = reply();
  const copy = copyButton(field, answer, words);
  copy.toggleAttribute('data-first');
  return {
    title: words.say('share'),
    body: [html('label', { for: 'link' }, words.say('shareLink')), row(field, copy), answer],
  };
}
