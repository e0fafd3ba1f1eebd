import { html } from '../dom.js';

const READING_MS = { least: 2500, perCharacter: 45 };

/** What the game says: one polite live region, and a caption for what sighted players need as well. */
export class Voice {
  readonly region = html('div', { class: 'unseen', role: 'status', 'aria-live': 'polite' });
  readonly caption = html('div', { class: 'caption', part: 'notice', 'aria-hidden': 'true', hidden: true });
  #sentences: string[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** All that one action has to say is spoken together. */
  speak(sentence: string): void {
    if (this.#sentences.push(sentence) > 1) return;
    // A new node each time, so that the same words are spoken again.
    queueMicrotask(() => this.region.replaceChildren(html('span', {}, this.#sentences.splice(0).join(' '))));
  }

  show(sentence: string): void {
    this.speak(sentence);
    this.hush();
    this.caption.textContent = sentence;
    this.caption.hidden = false;
    this.#timer = setTimeout(() => this.hush(), READING_MS.least + READING_MS.perCharacter * sentence.length);
  }

  hush(): void {
    clearTimeout(this.#timer);
    this.caption.hidden = true;
  }
}
