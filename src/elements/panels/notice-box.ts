import type { MessageKey } from '../../messages/english.js';
import { button, html, setAttributes, setText } from '../dom.js';
import { icon } from '../icons.js';
import type { Sentences } from '../sentences.js';
import type { Voice } from './voice.js';

export interface Notice {
  /** A notice keeps its element while its id stays the same, and is spoken when it first appears. */
  id: string;
  text: string;
  actions?: [label: MessageKey, act: () => unknown][];
  dismiss?: () => void;
}

/** Shows one notice at a time. It takes its room from the columns, so it never covers a card. */
export class NoticeBox {
  readonly element = html('div');
  #notice: Notice | undefined;

  constructor(
    private readonly parts: { voice: Pick<Voice, 'speak'>; words: Sentences; onResize: () => void },
  ) {}

  draw(notice: Notice | undefined): void {
    const { onResize, voice, words } = this.parts;
    const before = this.element.textContent;
    const isNew = notice?.id !== this.#notice?.id;
    this.#notice = notice;
    if (isNew) this.element.replaceChildren(...(notice ? [this.#build(notice)] : []));
    if (notice) {
      if (isNew) voice.speak(notice.text);
      setText(this.element.querySelector('p')!, notice.text);
      this.element.querySelectorAll('button').forEach((element, index) => {
        const action = notice.actions?.[index];
        if (action) setText(element, words.say(action[0]));
        else setAttributes(element, { 'aria-label': words.say('close') });
      });
    }
    if (this.element.textContent !== before) onResize();
  }

  #build({ actions = [], dismiss }: Notice): HTMLElement {
    const buttons = actions.map(([label], index) =>
      button({ class: index ? 'plain' : 'primary', 'data-repeats': label === 'step' }, () =>
        this.#notice?.actions?.[index]?.[1](),
      ),
    );
    return html(
      'div',
      { class: dismiss ? 'notice closable' : 'notice', part: 'notice' },
      html('p'),
      html('div', { class: 'row' }, ...buttons),
      dismiss && button({ class: 'close' }, () => this.#notice?.dismiss?.(), icon('close')),
    );
  }
}
