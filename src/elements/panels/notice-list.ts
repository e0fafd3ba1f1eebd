import type { MessageKey } from '../../messages/english.js';
import { button, html, setAttributes, setText } from '../dom.js';
import type { Stage } from '../game/stage.js';
import { icon } from '../icons.js';

export interface Notice {
  /** A notice keeps its element while its id stays the same, and is spoken when it first appears. */
  id: string;
  text: string;
  actions?: [label: MessageKey, act: () => unknown][];
  dismiss?: () => void;
}

interface Shown {
  element: HTMLElement;
  notice: Notice;
}

/** Shows notices in a row of their own, so that they never cover a card. */
export class NoticeList {
  readonly element = html('div', { class: 'notices' });
  #shown = new Map<string, Shown>();

  constructor(private readonly stage: Stage) {}

  draw(notices: Notice[]): void {
    const { board, controller, words } = this.stage;
    const { say } = words;
    const before = this.element.textContent;
    for (const [id, { element }] of this.#shown) {
      if (notices.some((notice) => notice.id === id)) continue;
      element.remove();
      this.#shown.delete(id);
    }
    for (const notice of notices) {
      const shown = this.#shown.get(notice.id) ?? this.#add(notice);
      shown.notice = notice;
      setText(shown.element.firstElementChild!, notice.text);
      shown.element.querySelectorAll('button').forEach((element, index) => {
        const action = notice.actions?.[index];
        if (action) setText(element, say(action[0]));
        else setAttributes(element, { 'aria-label': say('close') });
      });
    }
    // Notices take their room from the columns.
    if (this.element.textContent !== before) board.measure(controller.settings.largeIndexes);
  }

  #add(notice: Notice): Shown {
    const buttons = (notice.actions ?? []).map(([label], index) =>
      button({ class: index ? 'plain' : 'primary', 'data-repeats': label === 'step' }, () =>
        shown.notice.actions![index]![1](),
      ),
    );
    const close = notice.dismiss && button({ class: 'close' }, () => shown.notice.dismiss!(), icon('close'));
    const element = html(
      'div',
      { class: 'notice', part: 'notice' },
      html('p'),
      html('div', { class: 'row' }, ...buttons),
      close,
    );
    const shown: Shown = { element, notice };
    this.#shown.set(notice.id, shown);
    this.element.append(element);
    this.stage.voice.speak(notice.text);
    return shown;
  }
}
