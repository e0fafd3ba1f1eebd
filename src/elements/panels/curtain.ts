import { focusedNear, html, setText } from '../dom.js';

/** Shuts the player out of the game while the page has it paused, or is holding a new game back. */
export class Curtain {
  #label = html('span');
  /** Beside the frame, since nothing inside an inert one is read out. */
  readonly element = html('div', { class: 'curtain', role: 'status' }, this.#label);
  #focused: HTMLElement | null = null;

  constructor(
    private readonly frame: HTMLElement,
    private readonly table: HTMLElement,
  ) {}

  get isDown(): boolean {
    return this.frame.inert;
  }

  /** With no label, it is raised. */
  draw(label: string | undefined): void {
    setText(this.#label, label ?? '');
    if (this.isDown === !!label) return;
    if (label) this.#focused = focusedNear(this.frame);
    this.frame.inert = !!label;
    if (!label) this.#giveFocusBack();
  }

  /** The page keeps the focus if it has put it somewhere. */
  #giveFocusBack(): void {
    const { activeElement, body } = this.frame.ownerDocument;
    if (this.#focused && activeElement === body)
      (this.#focused.isConnected ? this.#focused : this.table).focus({ preventScroll: true });
    this.#focused = null;
  }
}
