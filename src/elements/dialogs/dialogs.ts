import type { MessageKey } from '../../messages/english.js';
import { button, type Child, focusedNear, html, setAttributes, setChildren, windowOf } from '../dom.js';
import { icon } from '../icons.js';
import type { Sentences } from '../words/sentences.js';

export interface DialogContent {
  title: string;
  body: Child[];
  /** Its text is read out as it opens, before the button that has the focus. */
  isQuestion?: boolean;
}

const FOCUSABLE = 'button:not([tabindex="-1"]), input:not([hidden]), select, textarea, [tabindex="0"]';

/** Hears Android's Back, which would otherwise leave the page. Only some browsers have it. */
interface CloseWatcher extends EventTarget {
  destroy(): void;
}

interface DialogParts {
  /** Everything that a dialog makes inert. */
  screen: HTMLElement;
  /** Takes the focus back if the control that opened the dialog has gone. */
  table: HTMLElement;
  words: Sentences;
  onToggle: () => void;
}

/**
 * Shows one dialog at a time. It is not modal to the page: only the game behind it is made inert.
 * The first control in its body that has `data-first` takes the focus.
 */
export class Dialogs {
  #dialog = html('dialog', { class: 'panel', part: 'dialog', 'aria-labelledby': 'title' });
  readonly element = html('div', { class: 'veil', hidden: true, tabindex: -1 }, this.#dialog);
  #write: (() => DialogContent) | undefined;
  #opener: HTMLElement | null = null;
  #closeWatcher: CloseWatcher | undefined;

  constructor(private readonly parts: DialogParts) {
    // Selecting text can end outside the dialog, so the press must have begun outside it too.
    let pressed: EventTarget | null = null;
    this.element.addEventListener('pointerdown', ({ target }) => {
      pressed = target;
    });
    this.element.addEventListener('click', ({ target }) => {
      if (target === this.element && pressed === target) this.close();
    });
    this.element.addEventListener('keydown', (event) => this.#tab(event));
  }

  get isOpen(): boolean {
    return !!this.#write;
  }

  /** Tells one opening of a dialog from another. */
  get content(): unknown {
    return this.#write;
  }

  /** `write` is called again whenever the dialog must be drawn afresh. */
  open(write: () => DialogContent): void {
    if (!this.isOpen) this.#opener = focusedNear(this.parts.screen);
    this.#toggle(write);
    this.#draw();
    this.#focus(this.#dialog.querySelector('[data-first]') ?? this.#dialog.querySelector('.body')!);
  }

  /** Asks before something that cannot be taken back. The focus starts on Cancel. */
  confirm(title: MessageKey, body: () => Child[], act: () => unknown): void {
    const { say } = this.parts.words;
    this.open(() => ({
      title: say(title),
      isQuestion: true,
      body: [
        html('div', { id: 'question', class: 'sheet' }, ...body()),
        html(
          'div',
          { class: 'row' },
          button({ class: 'plain', 'data-first': true }, () => this.close(), say('cancel')),
          button({ class: 'primary' }, () => this.closeThen(act), say(title)),
        ),
      ],
    }));
  }

  close(): void {
    if (!this.isOpen) return;
    const hadFocus = this.element.contains(focusedNear(this.parts.screen));
    this.#toggle(undefined);
    this.#dialog.replaceChildren();
    if (hadFocus) this.#giveFocusBack();
    this.#opener = null;
  }

  closeThen(act: () => unknown): void {
    this.close();
    act();
  }

  /** Draws this dialog again once something that it shows has been read, if that has changed its words. */
  redrawAfter(read: Promise<unknown>): void {
    const write = this.#write;
    const wordsOf = ({ body }: DialogContent): string => html('div', {}, ...body).textContent;
    const before = this.#dialog.querySelector('.body')?.textContent;
    void read.then(() => {
      if (write && write === this.#write && wordsOf(write()) !== before) this.redraw();
    });
  }

  /** Draws the open dialog afresh, keeping the focus on the same control. */
  redraw(): void {
    if (!this.isOpen) return;
    const focused = this.#controls.indexOf(focusedNear(this.parts.screen)!);
    this.#draw();
    if (focused >= 0) this.#focus(this.#controls[focused] ?? this.element);
  }

  get #controls(): Element[] {
    return [...this.#dialog.querySelectorAll(FOCUSABLE)];
  }

  /** Tab goes round the dialog. Safari's Tab passes over buttons, so the steps are taken here. */
  #tab(event: KeyboardEvent): void {
    if (event.key !== 'Tab' || event.altKey || event.ctrlKey || event.metaKey) return;
    const controls = this.#controls;
    const index = controls.indexOf(event.target as Element);
    const next = event.shiftKey ? Math.max(index, 0) - 1 : index + 1;
    event.preventDefault();
    (controls.at(next % controls.length) as HTMLElement).focus();
  }

  #watchForBack(): void {
    if (this.isOpen === !!this.#closeWatcher) return;
    const { CloseWatcher } = windowOf(this.element) as { CloseWatcher?: new () => CloseWatcher };
    this.#closeWatcher?.destroy();
    this.#closeWatcher = this.isOpen && CloseWatcher ? new CloseWatcher() : undefined;
    this.#closeWatcher?.addEventListener('close', () => this.close());
  }

  #toggle(write: (() => DialogContent) | undefined): void {
    this.#write = write;
    // The attribute, since show() would move the focus and scroll the page.
    this.#dialog.open = this.parts.screen.inert = !!write;
    this.element.hidden = !write;
    this.#watchForBack();
    this.parts.onToggle();
  }

  #draw(): void {
    const { title, body, isQuestion } = this.#write!();
    setAttributes(this.#dialog, { 'aria-describedby': isQuestion && 'question' });
    const close = button(
      { class: 'close', 'aria-label': this.parts.words.say('close') },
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

  /** The opener may have gone, or be a card that the keyboard's cursor has since left. */
  #giveFocusBack(): void {
    const { table } = this.parts;
    const opener = this.#opener;
    if (opener) this.#focus(opener);
    if (opener && focusedNear(table) === opener) return;
    this.#focus(
      (opener?.matches('spider-card, spider-column') && table.querySelector('[tabindex="0"]')) || table,
    );
  }

  #focus(element: Element): void {
    (element as HTMLElement).focus({ preventScroll: true });
  }
}
