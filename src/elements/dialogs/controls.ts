import { button, type Child, html } from '../dom.js';
import type { Sentences } from '../sentences.js';

export const row = (...children: Child[]): HTMLElement => html('div', { class: 'row' }, ...children);

export const note = (text: string): HTMLElement => html('p', { class: 'note' }, text);

/** A place for the answer to what the player has just tried, which is spoken when it is filled. */
export const reply = (): HTMLElement => html('p', { class: 'reply', role: 'alert' });

export function choice<Value extends string | number>(
  values: readonly Value[],
  chosen: Value,
  label: (value: Value) => string,
  onChange: (value: Value) => void,
): HTMLSelectElement {
  const options = values.map((value) => html('option', { selected: value === chosen }, label(value)));
  const select = html('select', {}, ...options);
  select.addEventListener('change', () => onChange(values[select.selectedIndex]!));
  return select;
}

/** A page may be refused the clipboard, so the text is left selected for the player to copy. */
export function copyButton(
  field: HTMLInputElement | HTMLTextAreaElement,
  answer: HTMLElement,
  { say }: Sentences,
): HTMLElement {
  const copy = async (): Promise<void> => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      answer.textContent = say('copied');
    } catch {
      answer.textContent = say('copyYourself');
    }
  };
  return button({ class: 'plain' }, copy, say('copy'));
}
