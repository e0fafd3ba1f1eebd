import type { Snapshot } from '../../controller/snapshot.js';
import { button, html, setAttributes, setText } from '../dom.js';
import { icon } from '../icons.js';
import type { Sentences } from '../words/sentences.js';

const BUTTONS = ['menu', 'new', 'hint', 'undo', 'redo'] as const;

/** The few buttons that a player needs at every move. The rest is in the menu. */
export class Toolbar {
  readonly element: HTMLElement;
  #buttons;

  constructor(
    private readonly words: Sentences,
    commands: Record<(typeof BUTTONS)[number], () => unknown>,
  ) {
    this.#buttons = BUTTONS.map((name) => {
      const label = html('span');
      const opensDialog = name === 'menu' || name === 'new';
      const attributes = { 'data-repeats': !opensDialog, 'aria-haspopup': opensDialog && 'dialog' };
      return { name, label, element: button(attributes, commands[name], icon(name), label) };
    });
    this.element = html(
      'div',
      { class: 'toolbar', part: 'toolbar' },
      ...this.#buttons.map(({ element }) => element),
    );
  }

  draw({ game: { now, moves }, offers, replaced, review }: Snapshot): void {
    const idle: Record<string, boolean> = review
      ? { undo: !review.at && !review.attempt, redo: review.at === review.steps.length - 1 }
      : { undo: !now.moveCount && !replaced, redo: now.moveCount === moves.length };
    const isOffered = { ...offers, menu: true, redo: offers.undo };
    for (const { name, label, element } of this.#buttons) {
      setText(label, this.words.say(name));
      // A disabled button would drop the focus, and could not say why it does nothing.
      setAttributes(element, { 'aria-disabled': idle[name] && 'true', hidden: !isOffered[name] });
    }
  }
}
