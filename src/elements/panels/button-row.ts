import { type Attributes, button, html, setAttributes, setText } from '../dom.js';

export interface RowButton {
  /** A button keeps its element, and so its focus, for as long as its key is drawn. */
  key: unknown;
  label: string;
  attributes: Attributes;
  act: () => unknown;
}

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
