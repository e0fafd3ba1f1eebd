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

/** Opens the share sheet. Resolves to false if there is none, or it refuses. Closing it is the player's answer. */
export async function share(data: ShareData): Promise<boolean> {
  try {
    // eslint-disable-next-line floor/script -- Where it is missing, the caller offers text.
    await navigator.share(data);
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError';
  }
}

/** A computer's share sheet seldom has the app that is wanted, so only a phone's is offered. */
export const offerShareSheet = async (text: string): Promise<boolean> =>
  matchMedia('(pointer: coarse)').matches && share({ text });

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
