import type { ArgumentsOf, Command } from '../../controller/commands.js';
import type { MessageKey } from '../../messages/english.js';
import { type Attributes, button, html, setAttributes, setText } from '../dom.js';
import type { Sentences } from '../words/sentences.js';

export interface RowButton {
  /** A button keeps its element, and so its focus, for as long as its key is drawn. */
  key: unknown;
  label: string;
  attributes: Attributes;
  act: () => unknown;
}

export type Action = [label: MessageKey, act: () => unknown];

/** How a button or a key asks for a command. */
export interface Runner {
  readonly run: <Name extends Command>(command: Name, ...parts: ArgumentsOf<Name>) => void;
  /** A button for a command, if it applies. */
  readonly offer: (command: Command, label?: MessageKey) => Action[];
}

/** Two labels of one button. */
const SAME_BUTTON: Partial<Record<MessageKey, MessageKey>> = { play: 'pause', tryAgain: 'tryIt' };

/** The first is the main one. Each has its own element, so no press ends on another action. */
export const actionButtons = ({ say }: Sentences, actions: Action[], hasMain = true): RowButton[] =>
  actions.map(([label, act], index) => ({
    key: SAME_BUTTON[label] ?? label,
    label: say(label),
    attributes: { class: index || !hasMain ? 'plain' : 'primary', 'data-repeats': label === 'step' },
    act,
  }));

/** When each button of a row came up, by the clock of events. */
export const shownAt = new WeakMap<Element, number>();

/** Buttons that come and go while the player is among them. */
export class ButtonRow {
  readonly element: HTMLElement;
  #drawn = new Map<unknown, { element: HTMLElement; act: () => unknown }>();

  constructor(name: string) {
    this.element = html('div', { class: name });
  }

  draw(buttons: RowButton[]): void {
    const before = this.#drawn;
    this.#drawn = new Map(
      buttons.map(({ key, label, attributes, act }) => {
        const element = before.get(key)?.element ?? button({}, () => this.#drawn.get(key)?.act());
        if (!element.isConnected) shownAt.set(element, new Event('').timeStamp);
        setAttributes(element, attributes);
        setText(element, label);
        return [key, { element, act }];
      }),
    );
    for (const [key, { element }] of before) if (!this.#drawn.has(key)) element.remove();
    [...this.#drawn.values()].forEach(({ element }, index) => {
      const there = this.element.children[index] ?? null;
      if (there !== element) this.element.insertBefore(element, there);
    });
  }
}
