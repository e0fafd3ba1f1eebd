import { button, html, setAttributes, setText } from '../dom.js';
import { icon } from '../icons.js';
import type { Sentences } from '../words/sentences.js';
import { type Action, actionButtons, ButtonRow } from './button-row.js';
import type { Voice } from './voice.js';

export interface Notice {
  /** A notice keeps its element while its id stays the same, and is spoken when it first appears. */
  id: string;
  text: string;
  /** More to read, between the text and the buttons. */
  details?: HTMLElement;
  actions?: Action[];
  dismiss?: () => void;
  /** It is there from the start, when the reader may be elsewhere on the page, and so is not spoken. */
  isQuiet?: boolean;
  /** It is what the player is there to read. */
  isLead?: boolean;
  /** False where the thing to do is on the table, so no button stands out. */
  hasMainAction?: boolean;
}

interface NoticeBoxParts {
  voice: Pick<Voice, 'speak' | 'noticeRegion'>;
  words: Sentences;
  onResize: () => void;
  redraw: () => void;
}

/** Shows one notice at a time. It takes its room from the columns, so it never covers a card. */
export class NoticeBox {
  readonly element = html('div');
  #notice: Notice | undefined;
  #text = html('p');
  #buttons = new ButtonRow('row');
  #close = button({ class: 'close' }, () => this.#notice?.dismiss?.(), icon('close'));
  #isHeld = false;
  #isBehind = false;

  constructor(private readonly parts: NoticeBoxParts) {}

  /** While cards are in the hand no notice comes or goes, since it would shift the place that they are bound for. */
  hold(isHolding: boolean): void {
    this.#isHeld = isHolding;
    // The cards are put down first, in the same turn.
    if (!isHolding) queueMicrotask(() => this.#isBehind && this.parts.redraw());
  }

  draw(notice: Notice | undefined): void {
    const { onResize, voice, words } = this.parts;
    const before = this.element.textContent;
    const isNew = notice?.id !== this.#notice?.id;
    this.#isBehind = isNew && this.#isHeld;
    if (this.#isBehind) return;
    this.#notice = notice;
    if (isNew) this.element.replaceChildren(...(notice ? [this.#build(notice)] : []));
    if (notice) {
      if (isNew && !notice.isQuiet) voice.speak(notice.text, voice.noticeRegion);
      setText(this.#text, notice.text);
      this.#buttons.draw(actionButtons(words, notice.actions ?? [], notice.hasMainAction));
      setAttributes(this.#close, { 'aria-label': words.say('close') });
    }
    if (this.element.textContent !== before) onResize();
  }

  focusFirstButton(): void {
    this.#buttons.element.querySelector('button')?.focus({ preventScroll: true });
  }

  #build({ details, dismiss, isLead }: Notice): HTMLElement {
    return html(
      'div',
      { class: dismiss ? 'notice closable' : 'notice', part: 'notice', 'data-lead': isLead },
      details ? html('div', { class: 'ending' }, this.#text, details) : this.#text,
      this.#buttons.element,
      dismiss && this.#close,
    );
  }
}
