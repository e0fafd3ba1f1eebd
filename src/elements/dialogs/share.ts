import { html } from '../dom.js';
import type { Sentences } from '../sentences.js';
import { copyButton, reply, row } from './controls.js';
import type { DialogContent } from './dialogs.js';

export function shareDialog(words: Sentences, link: string): DialogContent {
  const field = html('input', { id: 'link', readonly: true, dir: 'ltr', value: link });
  const answer = reply();
  const copy = copyButton(field, answer, words);
  copy.toggleAttribute('data-first');
  return {
    title: words.say('share'),
    body: [html('label', { for: 'link' }, words.say('shareLink')), row(field, copy), answer],
  };
}
