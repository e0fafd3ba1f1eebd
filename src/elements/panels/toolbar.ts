import type { Snapshot } from '../../controller/snapshot.js';
import { button, html, setAttributes, setText } from '../dom.js';
import { icon } from '../icons.js';
import type { Sentences } from '../words/sentences.js';
import type { Runner } from './button-row.js';

const BUTTONS = ['menu', 'new', 'hint', 'undo', 'redo'] as const;

/** The few buttons that a player needs at every move. The rest is in the menu. */
export class Toolbar {
  readonly element: HTMLElement;
  #buttons;

  constructor(
    private readonly words: Sentences,
    { run }: Runner,
  ) {
    this.#buttons = BUTTONS.map((name) => {
      const label = html('span');
      const opensDialog = name === 'menu' || name === 'new';
      const attributes = { 'data-repeats': !opensDialog, 'aria-haspopup': opensDialog && 'dialog' };
      return { name, label, element: button(attributes, () => run(name), icon(name), label) };
    });
    this.element = html(
      'div',
      { class: 'toolbar', part: 'toolbar' },
      ...this.#buttons.map(({ element }) => element),
    );
  }

  draw({ commands }: Snapshot): void {
    for (const { name, label, element } of this.#buttons) {
      const applies = commands.get(name);
      setText(label, this.words.say(name));
      // A disabled button would drop the focus, and could not say why it does nothing.
      setAttributes(element, { 'aria-disabled': applies === false && 'true', hidden: applies === undefined });
    }
  }
}
