import type { MessageKey } from '../../messages/english.js';
import { button, type Child, focusedNear, html, setChildren } from '../dom.js';
import { icon } from '../icons.js';
import type { Sentences } from '../sentences.js';

export interface DialogContent {
  title: string;
  body: Child[];
}

const FOCUSABLE = 'button, input, select, textarea, [tabindex="0"]';

/**
 * Shows one dialog at a time. It is not modal to the page: only the game behind it is made inert.
 * In a body, `data-first` marks the control that takes the focus.
 */
export class Dialogs {
  #dialog = html('dialog', { class: 'panel', part: 'dialog', 'aria-labelledby': 'title' });
  readonly element = html('div', { class: 'veil', hidden: true, tabindex: -1 }, this.#dialog);
  onOpen = (): void => undefined;
  onToggle = (): void => undefined;
  #write: (() => DialogContent) | undefined;
  #opener: HTMLElement | null = null;

  constructor(
    private readonly screen: HTMLElement,
    private readonly table: HTMLElement,
    private readonly words: Sentences,
  ) {
    // Selecting text can end outside the dialog, so the press must have begun outside it too.
    let pressed: EventTarget | null = null;
    this.element.addEventListener('pointerdown', ({ target }) => (pressed = target));
    this.element.addEventListener(
      'click',
      ({ target }) => target === this.element && pressed === target && this.close(),
    );
  }

  get isOpen(): boolean {
    return !!this.#write;
  }

  /** `write` is called again whenever the dialog must be drawn afresh. */
  open(write: () => DialogContent): void {
    if (!this.isOpen) this.#opener = focusedNear(this.screen);
    this.onOpen();
    this.#toggle(write);
    this.#draw();
    this.#focus(this.#dialog.querySelector('[data-first]') ?? this.#dialog.querySelector('.body')!);
  }

  /** Asks before something that cannot be taken back. The focus starts on Cancel. */
  confirm(title: MessageKey, body: () => Child[], act: () => void): void {
    const { say } = this.words;
    this.open(() => ({
      title: say(title),
      body: [
        ...body(),
        html(
          'div',
          { class: 'row' },
          button({ class: 'plain', 'data-first': true }, () => this.close(), say('cancel')),
          button({ class: 'primary' }, () => (this.close(), act()), say(title)),
        ),
      ],
    }));
  }

  close(): void {
    if (!this.isOpen) return;
    const hadFocus = this.element.contains(focusedNear(this.screen));
    this.#toggle(undefined);
    this.#dialog.replaceChildren();
    if (hadFocus) this.#focus(this.#opener?.isConnected ? this.#opener : this.table);
    this.#opener = null;
  }

  /** Draws the open dialog afresh, keeping the focus on the same control. */
  redraw(): void {
    if (!this.isOpen) return;
    const controls = (): Element[] => [...this.#dialog.querySelectorAll(FOCUSABLE)];
    const focused = controls().indexOf(focusedNear(this.screen)!);
    this.#draw();
    if (focused >= 0) this.#focus(controls()[focused] ?? this.element);
  }

  #toggle(write: (() => DialogContent) | undefined): void {
    this.#write = write;
    // The attribute, since show() would move the focus and scroll the page.
    this.#dialog.open = this.screen.inert = !!write;
    this.element.hidden = !write;
    this.onToggle();
  }

  #draw(): void {
    const { title, body } = this.#write!();
    const close = button(
      { class: 'close', 'aria-label': this.words.say('close') },
      () => this.close(),
      icon('close'),
    );
    // The body takes the focus so that the keyboard can scroll it.
    const content = html(
      'div',
      { class: 'body', tabindex: 0, role: 'group', 'aria-labelledby': 'title' },
      ...body,
    );
    setChildren(
      this.#dialog,
      html('div', { class: 'title' }, html('h2', { id: 'title' }, title), close),
      content,
    );
  }

  #focus(element: Element): void {
    (element as HTMLElement).focus({ preventScroll: true });
  }
}
