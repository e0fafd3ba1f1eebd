import { html } from '../dom.js';
import type { Saying, Sentences } from '../words/sentences.js';

const READING_MS = { least: 2500, perCharacter: 45 };

const liveRegion = (): HTMLElement => html('div', { class: 'unseen', role: 'status', 'aria-live': 'polite' });

/** What the game says: aloud, and in a caption where sighted players need it as well. */
export class Voice {
  readonly region = liveRegion();
  /** A notice may come a moment after a move. In the same region it could replace the move's words before they are read. */
  readonly noticeRegion = liveRegion();
  readonly caption = html('div', { class: 'caption', part: 'notice', 'aria-hidden': 'true', hidden: true });
  #sentences: string[] = [];
  #shown: Saying | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The caption takes its room from the columns, so `onResize` is told when it comes and goes. */
  constructor(
    private readonly words: Sentences,
    private readonly onResize: () => void,
  ) {}

  /** All that one action has to say is spoken together. */
  speak(sentence: string, region = this.region): void {
    if (this.#sentences.push(sentence) > 1) return;
    // A new node each time, so that the same words are spoken again.
    queueMicrotask(() => {
      this.noticeRegion.replaceChildren();
      region.replaceChildren(html('span', {}, this.#sentences.splice(0).join(' ')));
    });
  }

  /** Speaks a sentence, and shows it until something else is said or done. */
  keep(saying: Saying): void {
    const write = typeof saying === 'string' ? () => saying : saying;
    this.speak(write(this.words));
    this.#shown = saying;
    clearTimeout(this.#timer);
    this.caption.textContent = write(this.words.written);
    this.caption.hidden = false;
    this.onResize();
  }

  /** Speaks a sentence, and shows it for as long as it takes to read. */
  show(saying: Saying): void {
    this.keep(saying);
    const { length } = this.caption.textContent;
    this.#timer = setTimeout(() => this.hush(), READING_MS.least + READING_MS.perCharacter * length);
  }

  /** Takes a sentence down, unless another has taken its place. */
  withdraw(saying: Saying): void {
    if (this.#shown === saying) this.hush();
  }

  hush(): void {
    clearTimeout(this.#timer);
    if (this.caption.hidden) return;
    this.caption.hidden = true;
    this.onResize();
  }
}
