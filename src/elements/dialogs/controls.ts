import { type Level, LEVELS } from '../../engine/cards.js';
import { button, type Child, html } from '../dom.js';
import { icon } from '../icons.js';
import type { Sentences } from '../words/sentences.js';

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

/** Buttons side by side, of which one is pressed. */
export function tabs<Value>(
  values: readonly Value[],
  {
    chosen,
    label,
    name,
    onChange,
  }: { chosen: Value; label: (value: Value) => string; name: string; onChange: (value: Value) => void },
): HTMLElement {
  const press = (pressed: Value): void =>
    buttons.forEach((tab, index) => tab.setAttribute('aria-pressed', String(values[index] === pressed)));
  const buttons = values.map((value) =>
    button(
      { class: 'tile' },
      () => {
        press(value);
        onChange(value);
      },
      label(value),
    ),
  );
  press(chosen);
  return html('div', { class: 'tiles', role: 'group', 'aria-label': name }, ...buttons);
}

export const levelTabs = (words: Sentences, chosen: Level, onChange: (suits: Level) => void): HTMLElement =>
  tabs(LEVELS, { chosen, label: (suits) => words.level(suits), name: words.say('level'), onChange });

/** Resolves to false where the page is refused the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** The text is left selected, for the player to copy if the page may not. */
export function copyButton(
  field: HTMLInputElement | HTMLTextAreaElement,
  answer: HTMLElement,
  { say }: Sentences,
): HTMLElement {
  const copy = async (): Promise<void> => {
    field.select();
    answer.textContent = say((await copyText(field.value)) ? 'copied' : 'copyYourself');
  };
  return button({ class: 'plain', 'data-first': true }, copy, say('copy'));
}

/** A button that gives way to more controls. `view` keeps them on show when the dialog is drawn afresh. */
export function more(
  { say }: Sentences,
  view: { showsMore: boolean },
  controls: HTMLElement[],
): HTMLElement[] {
  if (view.showsMore || !controls.length) return controls;
  const show = (): void => {
    view.showsMore = true;
    opener.replaceWith(...controls);
    (controls[0]!.querySelector<HTMLElement>('input, select, textarea') ?? controls[0]!).focus();
  };
  const opener = button({ class: 'item' }, show, icon('more'), html('span', {}, say('more')));
  return [opener];
}
