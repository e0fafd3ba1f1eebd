import { html } from '../dom.js';
import { resultText } from '../words/result-words.js';
import type { Sentences } from '../words/sentences.js';
import { copyButton, copyText, reply, row } from './controls.js';
import type { DialogContext } from './context.js';
import type { DialogContent } from './dialogs.js';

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

function linkDialog(words: Sentences, link: string): DialogContent {
  const field = html('input', { id: 'link', readonly: true, dir: 'ltr', value: link });
  const answer = reply();
  return {
    title: words.say('share'),
    body: [
      html('label', { for: 'link' }, words.say('shareLink')),
      row(field, copyButton(field, answer, words)),
      answer,
    ],
  };
}

function resultDialog(words: Sentences, text: string, isCopied: boolean): DialogContent {
  const rows = text.split('\n').length + 2;
  const field = html('textarea', { class: 'shared', readonly: true, rows, 'aria-labelledby': 'title' }, text);
  const answer = reply();
  answer.textContent = isCopied ? words.say('copied') : '';
  return { title: words.say('shareResult'), body: [field, row(copyButton(field, answer, words), answer)] };
}

/** The result of a game that has ended, or else a link to its cards. */
export async function openShare({ dialogs, page, snapshot, words }: DialogContext): Promise<void> {
  const link = page.linkTo(snapshot());
  if (snapshot().outlook === 'playing') return dialogs.open(() => linkDialog(words, link!));
  const text = resultText(words, snapshot(), link);
  // A computer's share sheet seldom has the app that is wanted, so only a phone's is offered.
  if (matchMedia('(pointer: coarse)').matches && (await share({ text }))) return;
  const isCopied = await copyText(text);
  dialogs.open(() => resultDialog(words, text, isCopied));
}
