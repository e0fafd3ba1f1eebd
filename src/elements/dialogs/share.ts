import { html } from '../dom.js';
import type { Sentences } from '../words/sentences.js';
import { copyButton, reply, row } from './controls.js';
import type { DialogContent } from './dialogs.js';

export function linkDialog(words: Sentences, link: string): DialogContent {
  const field = html('input', { id: 'link', readonly: true, dir: 'ltr', value: link });
  const answer = reply();
  const copy = copyButton(field, answer, words);
  copy.toggleAttribute('data-first');
  return {
    title: words.say('share'),
    body: [html('label', { for: 'link' }, words.say('shareLink')), row(field, copy), answer],
  };
}

/** Hands the text to a phone's share sheet. Resolves to false if there is none, or the page may not use it. */
export async function offerShareSheet(text: string): Promise<boolean> {
  // A computer's share sheet seldom has the app that is wanted.
  if (!matchMedia('(pointer: coarse)').matches) return false;
  try {
    // eslint-disable-next-line floor/script -- Where it is missing, the clipboard serves.
    await navigator.share({ text });
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError';
  }
}

export function resultDialog(
  words: Sentences,
  { text, isCopied }: { text: string; isCopied: boolean },
): DialogContent {
  const attributes = {
    class: 'shared',
    readonly: true,
    rows: text.split('\n').length + 2,
    'aria-labelledby': 'title',
  };
  const field = html('textarea', attributes, text);
  const answer = reply();
  answer.textContent = isCopied ? words.say('copied') : '';
  const copy = copyButton(field, answer, words);
  copy.toggleAttribute('data-first');
  return { title: words.say('shareResult'), body: [field, row(copy, answer)] };
}
