import { button, html, setAttributes, setText } from '../dom.js';
import type { Commands } from '../game/commands.js';
import type { Stage } from '../game/stage.js';
import { icon } from '../icons.js';

const BUTTONS = ['menu', 'new', 'hint', 'undo', 'redo'] as const;

/** The few buttons that a player needs at every move. The rest is in the menu. */
export class Toolbar {
  readonly element: HTMLElement;
  #buttons;

  constructor(
    private readonly stage: Stage,
    commands: Commands,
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

  draw(): void {
    const { now, moves } = this.stage.controller.record!.game;
    for (const { name, label, element } of this.#buttons) {
      setText(label, this.stage.words.say(name));
      // A disabled button would drop the focus, and could not say why it does nothing.
      const isIdle = name === 'undo' ? !now.moveCount : name === 'redo' && now.moveCount === moves.length;
      setAttributes(element, { 'aria-disabled': isIdle && 'true' });
    }
  }
}
